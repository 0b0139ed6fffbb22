# A run never leaves files that do not match each other, and removes only its own.

GAME='2+ 1(3)2 1(4)2 3(5)4'

print_sheet() {
    sprouts sheet --kind count --count 2 "$@"
}

require_extended_attributes() {
    print_sheet --seed 1 --key separate -o probe.pdf
    print_sheet --seed 1 --key none -o probe.pdf 2>/dev/null ||
        skip_test "this file system has no extended attributes"
    rm probe.pdf
}

test_a_sheet_removes_the_key_of_an_earlier_run() {
    require_extended_attributes
    expect_status 0 print_sheet --seed 1 --key separate -o pages/
    [[ -f pages/sheet-key-01.svg ]]
    expect_status 0 print_sheet --seed 2 --key none -o pages/
    expect_status 0 print_sheet --seed 2 --key none -o fresh/
    assert_same_bytes pages fresh

    mkdir out
    expect_status 0 print_sheet --seed 1 --key separate -o out/lesson.pdf
    assert_equal "$(list_files out)" "lesson-key.pdf lesson.pdf"
    expect_status 0 print_sheet --seed 2 -o out/lesson.pdf
    assert_equal "$(list_files out)" lesson.pdf
}

test_a_shorter_sheet_removes_surplus_pages() {
    require_extended_attributes
    expect_status 0 sprouts sheet --kind count --count 5 --per-page 1 --seed 1 -o pages/
    expect_status 0 print_sheet --seed 2 -o pages/
    expect_status 0 print_sheet --seed 2 -o fresh/
    assert_same_bytes pages fresh
}

test_a_stale_file_of_unknown_origin_stops_the_run() {
    print_sheet --seed 1 --key separate -o other.pdf
    for origin in foreign edited renamed worksheet; do
        rm -rf out before
        mkdir out
        print_sheet --seed 1 --key separate -o out/lesson.pdf
        case $origin in
        foreign) echo mine >mine && mv mine out/lesson-key.pdf ;;
        edited) echo '% edited' >>out/lesson-key.pdf ;;
        renamed) mv other-key.pdf out/lesson-key.pdf ;;
        worksheet) print_sheet --seed 3 -o out/lesson-key.pdf ;;
        esac
        cp -r out before
        expect_status 1 print_sheet --seed 2 --key none -o out/lesson.pdf
        assert_contains stderr out/lesson-key.pdf
        assert_same_bytes out before
    done
}

test_a_key_that_cannot_be_written_keeps_the_old_sheet() {
    mkdir -p out/lesson-key.pdf
    echo old >out/lesson.pdf
    expect_status 1 print_sheet --seed 1 --key separate -o out/lesson.pdf
    assert_contains stderr "cannot write out/lesson-key.pdf"
    assert_equal "$(list_files out) $(<out/lesson.pdf)" "lesson-key.pdf lesson.pdf old"
}

test_a_separate_key_needs_a_file() {
    mkfifo pipe.pdf
    for path in /dev/null pipe.pdf; do
        expect_status 2 print_sheet --seed 1 --key separate -o $path
    done
    [[ ! -e /dev/null-key && ! -e pipe-key.pdf ]]
}

test_surplus_pictures_of_an_earlier_run_are_removed() {
    require_extended_attributes
    for view in --each-move --numbers=beside; do
        rm -rf out fresh
        printf '%s\n' "$GAME" '3+ 1(4)2' '1+' >games.txt
        expect_status 0 sprouts draw games.txt $view -o out/
        echo '2+ 1(3)1' >games.txt
        expect_status 0 sprouts draw games.txt $view -o out/
        expect_status 0 sprouts draw games.txt $view -o fresh/
        assert_same_bytes out fresh
    done
}

test_selected_pictures_leave_the_others() {
    printf '%s\n' "$GAME" "$GAME" >games.txt
    expect_status 0 sprouts draw games.txt --move 2 -o out/
    expect_status 0 sprouts draw games.txt --game 1 --move 1 -o out/
    expect_status 0 sprouts draw games.txt --game 1 -o out/
    assert_equal "$(list_files out)" \
        "games-000001-01.svg games-000001-02.svg games-000001.svg games-000002-02.svg"
}

test_a_bad_input_removes_no_picture_and_names_the_stale_one() {
    printf '%s\n' "$GAME" "$GAME" "$GAME" >games.txt
    expect_status 0 sprouts draw games.txt -o out/
    printf '%s\n' "$GAME" '2+ 1(3)9' >games.txt
    expect_status 1 sprouts draw games.txt -o out/
    assert_contains stderr "out/games-000002.svg is left from an earlier run"
    assert_equal "$(list_files out)" "games-000001.svg games-000002.svg games-000003.svg"
}

test_a_foreign_surplus_picture_is_named_and_kept() {
    mkdir out
    echo "$GAME" >games.txt
    echo mine >out/games-000002.svg
    expect_status 1 sprouts draw games.txt -o out/
    assert_contains stderr out/games-000002.svg
    assert_equal "$(<out/games-000002.svg)" mine
}

test_a_path_that_ends_in_gz_is_compressed() {
    expect_status 0 sprouts play --seed 1 --count 3 -o games.txt.gz
    assert_equal "$(gzip -dc games.txt.gz)" "$(sprouts play --seed 1 --count 3)"
    expect_status 0 sprouts draw -e "$GAME" -o game.svg.gz
    assert_equal "$(gzip -dc game.svg.gz)" "$(sprouts draw -e "$GAME")"
}

test_a_dangling_link_is_written_through() {
    mkdir links figures
    ln -s ../figures/real.svg links/game.svg
    expect_status 0 sprouts draw -e "$GAME" -o links/game.svg
    [[ -L links/game.svg ]]
    assert_contains figures/real.svg '<svg'
    ln -s loop.svg loop.svg
    expect_status 1 sprouts draw -e "$GAME" -o loop.svg
}

test_no_option_is_dropped_in_silence() {
    expect_status 2 sprouts draw -e "$GAME" -o first.svg -o second.svg
    assert_contains stderr "--output is given twice"
    [[ ! -e first.svg && ! -e second.svg ]]
    echo "$GAME" | tee first.txt >second.txt
    expect_status 2 sprouts puzzles --from first.txt --from second.txt
    expect_status 0 sprouts draw -e "$GAME" --dpi 600 -o game.svg
    assert_contains stderr "warning: --dpi has no effect"
    expect_status 0 sprouts draw -e "$GAME" --dpi 60 -o game.png
    assert_equal "$(<stderr)" ""
}

test_help_on_a_full_disk_fails() {
    expect_status 1 sh -c 'sprouts draw --help >/dev/full'
    assert_contains stderr "No space left"
}
