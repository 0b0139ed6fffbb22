# shellcheck shell=bash

get_svg_width_mm() {
    grep -o -m1 ' width="[0-9]*' "$1" | head -n 1 | tr -dc 0-9
}

test_the_two_spot_tree_fits_a_page() {
    expect_status 0 sprouts tree -e 2+ --nimber -o tree.svg
    [[ ! -s stderr ]]
    assert_equal "$(count_matches 'data-node=' tree.svg) $(count_matches 'data-nimber=' tree.svg)" "17 17"
    assert_contains tree.svg 'data-position="0*2" data-node="1" data-outcome="loss" data-nimber="0"'
    assert_equal "$(count_matches 'data-game=' tree.svg)" 0
    (($(get_svg_width_mm tree.svg) <= 180))
}

test_winning_edges_are_heavier() {
    sprouts tree -e 1+ -o tree.svg
    local widths
    mapfile -t widths < <(grep 'tree-edge' tree.svg | grep -o 'stroke-width="[0-9.]*' | tr -dc '0-9.\n')
    assert_equal "${widths[*]}" "0.55 2"
}

test_the_rule_comes_from_the_record_or_from_misere() {
    sprouts tree -e 1- -o record.svg
    sprouts tree --positions -e 0 --misere -o string.svg
    assert_contains record.svg 'data-node="1" data-outcome="win"'
    assert_contains string.svg 'data-node="1" data-outcome="win"'
    assert_contains string.svg "loses."
    expect_status 2 sprouts tree -e 1+ --misere
    assert_contains stderr "--positions"
}

test_a_cut_node_says_so() {
    sprouts tree -e 3+ --depth 1 --lang ru -o tree.svg
    assert_equal "$(count_matches 'data-node=' tree.svg) $(count_matches 'и так далее' tree.svg)" "4 3"
}

test_brussels_nodes_have_no_position_string() {
    sprouts tree -e 1x --strategy -o tree.svg
    assert_equal "$(count_matches 'data-node=' tree.svg) $(count_matches 'data-position=' tree.svg)" "4 0"
    expect_status 1 sprouts tree -e 1x --string
}

test_the_size_options_apply() {
    sprouts tree -e 2+ --width 120mm -o narrow.svg
    sprouts tree -e 2+ --max-width 120mm -o limited.svg
    assert_equal "$(get_svg_width_mm narrow.svg) $(get_svg_width_mm limited.svg)" "120 120"
    sprouts tree -e 1+ --max-width 120mm -o small.svg
    (($(get_svg_width_mm small.svg) < 100))
    expect_status 0 sprouts tree -e 2+ --width 50mm -o tiny.svg
    assert_contains stderr "too small"
}

test_unproved_values_are_reported() {
    expect_status 0 sprouts tree -e 9- --depth 0 --nodes 100 -o tree.svg
    assert_contains stderr "not proved"
    assert_contains tree.svg 'data-outcome="unknown"'
    expect_status 1 sprouts tree -e 9- --strategy --nodes 100 -o strategy.svg
    assert_contains stderr "no winning strategy was proved"
}

test_a_tree_over_a_limit_is_refused_with_its_size() {
    expect_status 1 sprouts tree -e 4+ -o tree.svg
    grep -qE 'the tree has 1[0-9]{3} nodes, and at most 500' stderr || fail_test "no count"
    expect_status 1 sprouts tree -e 21+ --depth 1 -o tree.svg
    assert_contains stderr "63 lives"
    expect_status 2 sprouts tree -e 2+ -o tree.html
    [[ ! -e tree.svg && ! -e tree.html ]]
}

test_a_dashed_reply_does_not_inflate_its_node() {
    sprouts tree -e 2x --strategy -o tree.svg
    assert_contains tree.svg winning-move
    local widths
    # A frame's path has its left side as field 4 and its right side as field 21.
    mapfile -t widths < <(awk '/"tree-node/ { print int($21 - $4) }' tree.svg | sort -n)
    ((${#widths[@]} > 20 && 2 * widths[-1] < 5 * widths[${#widths[@]} / 2]))
}
