# Whatever goes wrong, inputs and old results stay, and no partial file appears.

GAME='2+ 1(3)2 1(4)2 3(5)4'

# Root may write anywhere, so it runs these commands as the user nobody.
run_unprivileged() {
    if ((EUID == 0)); then
        setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
    else
        "$@"
    fi
}

# A limit on the size of files fails a write half way, as a full disk does.
run_with_full_disk() (
    ulimit -f 1
    "$@"
)

test_an_output_never_replaces_an_input() {
    echo "$GAME" | tee game.svg >original
    ln -s game.svg link.svg
    ln game.svg twin.svg
    for output in game.svg ./game.svg link.svg twin.svg; do
        expect_status 1 sprouts draw game.svg -o "$output"
        assert_contains stderr "cannot write $output: it is also an input"
    done
    expect_status 1 sprouts draw -o game.svg <twin.svg
    expect_status 1 sprouts check --tidy game.svg -o game.svg
    expect_status 1 sprouts solve game.svg -o game.svg
    ln game.svg twin.json
    expect_status 1 sprouts puzzles --kind count --count 1 --from game.svg -o twin.json
    assert_contains stderr "also an input"
    expect_status 1 sh -c 'sprouts check --tidy game.svg >>game.svg'
    assert_same_bytes game.svg original
}

test_a_file_in_an_output_folder_never_replaces_an_input() {
    echo "$GAME" | tee game.txt game-000001.svg >original
    expect_status 1 sprouts draw game.txt game-000001.svg -o ./
    assert_contains stderr "cannot write ./game-000001.svg: it is also an input"
    assert_same_bytes game-000001.svg original
}

test_an_output_never_replaces_a_theme_or_a_template() {
    expect_status 0 sprouts templates own
    cp -r own original
    ln -s own/themes/print.json theme.svg
    expect_status 1 sprouts draw -e "$GAME" --theme own/themes/print.json -o theme.svg
    assert_contains stderr "also an input"
    expect_status 1 sprouts sheet --kind blank --count 1 --key none \
        --template own/pages/worksheet.svg -o own/pages/worksheet.svg
    assert_contains stderr "also an input"
    assert_same_bytes own original
}

test_inputs_with_one_name_keep_their_own_pictures() {
    mkdir monday tuesday
    echo "$GAME" >monday/games.txt
    echo '3+ 1(4)2' >tuesday/games.txt
    expect_status 0 sprouts draw monday/games.txt tuesday/games.txt -o out/
    assert_equal "$(list_files out)" "monday-games-000001.svg tuesday-games-000001.svg"
    assert_contains out/tuesday-games-000001.svg '3+ 1(4)2'
}

test_a_full_disk_keeps_the_old_files() {
    sprouts play --spots 6 --count 100 --seed 1 >games.txt
    mkdir out
    echo old | tee out/{games-000001.svg,book.pdf,games.html,tidy.txt} >/dev/null
    cp -r out original
    expect_status 1 run_with_full_disk sprouts draw --game 1 games.txt -o out/
    assert_contains stderr "cannot write out/games-000001.svg"
    expect_status 1 run_with_full_disk sprouts draw games.txt -o out/book.pdf
    expect_status 1 run_with_full_disk sprouts draw games.txt -o out/games.html
    expect_status 1 run_with_full_disk sprouts check --tidy games.txt -o out/tidy.txt
    expect_status 1 run_with_full_disk sprouts sheet --seed 1 -o out/book.pdf
    assert_contains stderr "cannot write out/book.pdf"
    assert_same_bytes out original
}

test_a_full_standard_output_is_an_error() {
    for command in "draw -e 2+" "check -e 2+" "solve -e 2+" play "puzzles --count 1" --help; do
        expect_status 1 sh -c "sprouts $command >/dev/full"
        assert_equal "$(count_matches 'standard output: No space left' stderr)" 1
    done
}

test_a_closed_pipe_ends_an_endless_batch() {
    # shellcheck disable=SC2016 # the inner shell expands these
    expect_status 1 bash -c 'yes "$0" | sprouts check --tidy | head -n 1; exit "${PIPESTATUS[1]}"' "$GAME"
    assert_equal "$(count_matches 'standard output: Broken pipe' stderr)" 1
}

test_unwritable_paths_are_refused() {
    mkdir -m 555 locked
    mkdir -m 777 open
    echo old >open/kept.svg
    chmod 444 open/kept.svg
    for output in locked/ locked/new/ locked/game.svg open/kept.svg; do
        expect_status 1 run_unprivileged sprouts draw -e "$GAME" -o "$output"
        assert_contains stderr "$output: Permission denied"
    done
    assert_equal "$(list_files locked) $(list_files open) $(<open/kept.svg)" " kept.svg old"
}

test_bad_input_keeps_the_old_file() {
    echo old | tee game.{svg,pdf,html,txt} >/dev/null
    for output in game.svg game.pdf game.html; do
        expect_status 1 sprouts draw -e '2+ 1(3)9' -o $output
        assert_equal "$(<$output)" old
    done
    expect_status 1 sprouts check --tidy missing.txt -o game.txt
    assert_contains stderr missing.txt
    assert_equal "$(<game.txt)" old
}

test_a_replaced_file_keeps_its_links_and_permissions() {
    echo old >private.svg
    chmod 600 private.svg
    ln -s private.svg link.svg
    expect_status 0 sprouts draw -e "$GAME" -o link.svg
    [[ -L link.svg ]]
    assert_contains private.svg '<svg'
    assert_equal "$(stat -c %a private.svg)" 600
}

# interrupt_batch SIGNAL PATTERN ARGUMENT...: signals an endless batch once out/ has a matching file.
interrupt_batch() {
    local status=0
    env --default-signal sprouts "${@:3}" < <(yes "$GAME") 2>stderr &
    until [[ $(find out -name "$2") ]]; do
        kill -0 $!
        sleep 0.02
    done
    kill -s "$1" $!
    wait $! || status=$?
    assert_equal $status $((128 + $(kill -l "$1")))
    assert_contains stderr interrupted
}

test_an_interrupt_keeps_the_old_file() {
    mkdir out
    echo old >out/tidy.txt
    for signal in INT TERM HUP; do
        interrupt_batch $signal '.sprouts-*' check --tidy -o out/tidy.txt
        assert_equal "$(list_files out) $(<out/tidy.txt)" "tidy.txt old"
    done
}

test_an_interrupt_leaves_only_whole_pictures() {
    mkdir out
    interrupt_batch INT '*-000020.svg' draw -j4 -o out/
    assert_equal "$(find out -type f ! -name 'stdin-*.svg')" ""
    assert_equal "$(grep -L '</svg>' out/*)" ""
}
