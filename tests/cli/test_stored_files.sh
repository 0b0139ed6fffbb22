# Files that a release wrote, and that users then edited, open whole. ../stored/ is never updated.

STORED=$ROOT/tests/stored/1.0

test_record_json_of_1_0_keeps_its_moves_and_text() {
    expect_status 0 sprouts check --tidy "$STORED/records.json"
    assert_equal "$(<stdout)" '4+ 1(5)1[2] 1(6@2)5 3(7)4 3(8)4 2(9)6 7(10)8[4] 3(11)4 2(12)9 2(13)12
2x+ 1b(3)2d 1a(4)2a 1c(5)2c 3b(6)4d 3d(7)5b 1d(8)4b 2b(9)5d 8b(10)9b'
    expect_status 0 sprouts check --json "$STORED/records.json"
    grep -oE '"(title|comment|event)": ?"[^"]*"' "$STORED/records.json" >texts
    (($(wc -l <texts) >= 4))
    while read -r text; do
        assert_contains stdout "$text"
    done <texts
}

test_a_theme_and_wording_of_1_0_keep_their_edits() {
    expect_status 0 sprouts draw "$STORED/records.json" --game 1 --storyboard --analysis --legend \
        --theme "$STORED/theme.json" --lang "$STORED/wording.json"
    assert_equal "$(<stderr)" ""
    assert_contains stdout '#006633'
    assert_contains stdout '>Opening<'
}

test_a_set_of_1_0_prints_with_a_page_and_wording_of_1_0() {
    expect_status 0 sprouts sheet "$STORED/set.json" --template "$STORED/page.svg" \
        --lang "$STORED/wording.json" --theme "$STORED/theme.json" -o pages/
    assert_equal "$(<stderr)" ""
    assert_contains pages/set-01.svg 'Puzzle club'
    assert_contains pages/set-01.svg 'Club puzzles'
    assert_equal "$(grep -oh 'data-game="[0-9]*"' pages/* | sort -u | wc -l)" 5
}
