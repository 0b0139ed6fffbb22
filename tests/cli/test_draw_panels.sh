# Position strings, panels, variations and marks.
# shellcheck shell=bash

# shellcheck source=tests/cli/draw_lib.sh
source "$ROOT/tests/cli/draw_lib.sh"

VARIED='3+ 1(4)2 3(5)3 {3(5)4 1(6)2 was better} 1(6)2 {or 4(6)1} 4(7)6'

test_a_position_string_is_drawn_in_every_format() {
    expect_status 0 sprouts draw --positions -e '0.AB.}AB.}]!'
    assert_equal "$(list_attribute data-position stdout) $(count_matches 'class="spot"' stdout)" '0.AB|AB 3'
    assert_equal "$(get_text stdout)$(count_matches data-game stdout)" 0
    expect_status 0 sprouts draw --positions -e '0.AB|AB' --spot-letters --string
    assert_equal "$(get_text stdout)" 'A B 0.AB|AB'
    for format in svgz pdf png eps tikz html; do
        expect_status 0 sprouts draw --positions -e 0.1a1a --lives --legend -o "position.$format"
        [[ -s position.$format && ! -s stderr ]]
    done
    printf '%s\n' '# header' '22 extra field' 'ABCD|ACBD' 1 >list.txt
    expect_status 1 sprouts draw --positions list.txt -o out/
    assert_equal "$(list_files out)" "list-000001.svg list-000003.svg"
}

test_a_position_string_is_analysed_under_either_rule() {
    expect_status 0 sprouts draw --positions --panels -e 0 -e 22 --analysis
    assert_equal "$(list_attribute data-outcome stdout)" 'loss;win'
    expect_status 0 sprouts draw --positions --panels -e 0 -e 22 --analysis --misere
    assert_equal "$(list_attribute data-outcome stdout)" 'win;loss'
}

test_a_record_that_is_also_a_position_string_points_to_the_option() {
    expect_status 0 sprouts draw -e 22
    assert_contains stderr --positions
    expect_status 1 sprouts draw -e 0.1a1a
    assert_contains stderr --positions
    expect_status 0 sprouts draw -e 22+
    assert_lacks stderr --positions
}

test_panels_have_letters_captions_and_signs_in_order() {
    expect_status 0 sprouts draw --panels --numbers none -e 1+ -e 2+ "$ANNOTATED" --signs '->,+' \
        --caption One --title All
    assert_equal "$(get_text stdout)" 'All (a) One → (b) + (c) A win changes hands twice'
    assert_equal "$(count_rows caption stdout)" 1
    expect_status 0 sprouts draw --panels --positions -e 0 -e 1 -e 22 --columns 2 --signs = --unlettered
    assert_equal "$(get_text stdout) $(count_rows caption stdout)" '0 = 1 = 22 2'
    yes 0 | head -n 28 >many.txt || true
    expect_status 0 sprouts draw --panels --positions many.txt
    assert_contains <(get_text stdout) '(z) 0 (aa) 0 (ab) 0'
    expect_status 0 sprouts draw --panels --positions many.txt --lang ru -o out/
    assert_contains out/many.svg 'б) 0'
}

test_panels_are_all_or_nothing() {
    while IFS='|' read -r options expected_message; do
        # shellcheck disable=SC2086
        expect_status 1 sprouts draw --panels -e 1+ -e 2+ $options -o panels.svg
        assert_contains stderr "$expected_message"
    done <<'END'
-e 1(9)9|1(9)9
--signs =,=|--signs has 2
--caption A --caption B --caption C|--caption is given 3
--mark=c:circle|no panel 'c'
--move 1|no move 1
--height 5mm --title Title|no room
END
    yes 1+ | head -n 1200 >many.txt || true
    expect_status 1 sprouts draw --panels many.txt -o panels.svg
    assert_contains stderr 'limit of 1000 panels'
    assert_equal "$(list_files .)" "many.txt stderr stdout"
}

test_panels_pick_frames_and_run_over_pages() {
    expect_status 0 sprouts draw "$ANNOTATED" --panels --moves 0,2,4
    assert_equal "$(count_matches 'class="diagram"' stdout) $(count_matches 'class="move"' stdout)" "3 6"
    sprouts play --spots 5 --count 12 --seed 1 >games.txt
    expect_status 0 sprouts draw games.txt --panels --paper a6 -o pages/
    assert_equal "$(list_attribute data-game <(cat pages/*))" "$(seq -s ';' 12)"
    assert_contains pages/games-02.svg 'width="105mm" height="148mm"'
}

test_variations_are_panels_with_their_records() {
    expect_status 0 sprouts draw -e "$VARIED" --variations
    assert_equal "$(count_matches 'class="diagram"' stdout)" 3
    assert_equal "$(list_attribute data-record stdout)" \
        "$(sprouts check --tidy -e '3+ 1(4)2 3(5)4 1(6)2' -e '3+ 1(4)2 3(5)3 4(6)1' | paste -s -d ';')"
    assert_equal "$(list_attribute data-move <(grep highlight stdout))" '2;3;3'
    assert_contains <(get_text stdout) '(b) Instead of 2. 3(5)3: 2. 3(5)4, 3. 1(6)2'
    expect_status 0 sprouts draw -e "$VARIED" --variations --move 2
    assert_equal "$(count_matches 'class="diagram"' stdout)" 2
    # A comment may anticipate a move that is not laid out.
    record='3+ 1(4)2 {later 4(6)1} 3(5)3 1(6)2'
    expect_status 0 sprouts draw -e "$record" --variations
    assert_equal "$(count_matches 'class="diagram"' stdout)" 2
    expect_status 0 sprouts draw -e "$record" --variations --move 1 --alone
    assert_equal "$(count_matches 'class="diagram"' stdout)" 1
}

test_marks_from_comments_and_options_show_in_every_view() {
    record='3+ {[%name 3 A]} 1(4)2 {Two [%circle 1] [%try 1(5)3]} 1(5)2'
    while read -r expected options; do
        # shellcheck disable=SC2086
        expect_status 0 sprouts draw -e "$record" --commentary --mark 'arrow 4 here' $options
        assert_equal "$(grep -o 'data-mark="[a-z]*"' stdout | cut -d '"' -f 2 | sort -u | paste -s -d ,)" \
            "$expected"
        assert_lacks stdout '[%'
    done <<'END'
arrow,name
arrow,circle,name,try --move 1
arrow,circle,name,try --storyboard
arrow,name --storyboard --moves 0,2
arrow,circle,name,try --animate
arrow,circle,name,try --panels --moves 1,2
END
    expect_status 1 sprouts draw -e "$record" --move 1 --mark 'circle 5'
    assert_contains stderr '--mark: '
}

test_a_mark_names_a_panel_or_a_letter() {
    expect_status 0 sprouts draw --panels -e 3+ -e 1+ --mark 'a: circle 3' --mark 'name 1 X'
    assert_equal "$(grep -oE 'class="diagram"|data-mark="[a-z]*"' stdout | cut -d '"' -f 2 | xargs)" \
        "diagram circle diagram name"
    sprouts draw --positions -e '0.AB|AB' --mark 'circle B' >letter.svg
    sprouts draw --positions -e '0.AB|AB' --mark 'circle 3' >number.svg
    assert_contains letter.svg 'data-mark="circle"'
    assert_same_bytes letter.svg number.svg
    expect_status 1 sprouts draw --positions -e 1a1a.1a1a --mark 'circle a'
    assert_contains stderr 'several spots have the letter a'
}

test_the_legend_covers_the_marks_of_all_panels() {
    expect_status 0 sprouts draw --panels --legend -e '2+ {[%try 1(3)2]}' -e '1+ 1(2)1 1(3)2 {[%illegal 1-3]}'
    assert_contains stdout 'Possible move'
    assert_contains stdout 'Illegal move'
    assert_lacks stdout 'Marked spot'
}

# shellcheck disable=SC2016 # TeX's dollar signs
test_dollar_signs_are_mathematics_only_on_request() {
    read -ra draw <<<'sprouts draw --panels -e 1+ --caption $G_1$ --title $T$ --format tikz'
    expect_status 0 "${draw[@]}" --mark 'name 1 $v$' --tex-math
    assert_equal "$(count_matches '$G_1$' stdout) $(count_matches '{$T$}' stdout) $(count_matches '{$v$}' stdout)" "1 1 1"
    expect_status 0 "${draw[@]}"
    assert_contains stdout '\$G\_1\$'
}

test_junctions_are_shown_where_they_are_counted() {
    expect_status 0 sprouts draw --positions -e 1a2a
    assert_equal "$(count_matches 'class="spot"' stdout) $(count_matches 'class="junction"' stdout)" "3 0"
    for option in --dead-spots --euler; do
        expect_status 0 sprouts draw --positions -e 1a2a $option
        assert_equal "$(count_matches 'class="spot"' stdout) $(count_matches 'class="junction"' stdout)" "3 1"
    done
    assert_contains <(get_text stdout) '4 spots − 4 lines + 2 regions = 2'
}
