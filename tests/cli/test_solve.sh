# shellcheck shell=bash

# The output, with commas for tabs and semicolons between lines.
get_solutions() {
    sprouts solve "$@" | tr '\t' , | paste -s -d ';'
}

test_starts_have_their_known_outcomes() {
    assert_equal "$(seq -f %g+ 12 | get_solutions)" 'loss;loss;win;win;win;loss;loss;loss;win;win;win;loss'
    assert_equal "$(seq -f %g- 11 | get_solutions)" 'win;loss;loss;loss;win;win;loss;loss;loss;win;win'
    assert_equal "$(get_solutions --misere -e 1+)" win
}

test_fields_come_in_order() {
    assert_equal "$(get_solutions --trees --length --moves --nimber -e '1+ 1(2)1')" 'win,1,1(3)2,1,1,2'
    assert_equal "$(get_solutions --moves --nimber --length -e 2-)" 'loss,-,,4,5'
    assert_equal "$(get_solutions --nimber -e '1+ 1(2)1 1(3)2' -e '1- 1(2)1 1(3)2')" 'loss,0;win,-'
}

test_winning_moves_are_exact_and_leave_a_loss() {
    local record move
    for record in '4+ 1(5)2' 5- '6+ 1(7)1[2,3] 2(8)3'; do
        for move in $(sprouts solve --moves -e "$record" | cut -f 2 | tr '[]' '<>'); do
            echo "$record $move" | tr '<>' '[]'
        done
    done >after.txt
    (($(wc -l <after.txt) > 5))
    assert_equal "$(sprouts solve --strict after.txt | sort -u)" loss
}

test_brussels_is_answered_with_its_reason() {
    expect_status 0 sprouts solve --nimber --length -e 301x -e '2x- 1a(3)2a'
    assert_equal "$(tr '\t' , <stdout)" $'win,1,1503,1503\nloss,-,7,7'
    assert_contains stderr '5n - 2 moves; here that is 8, with 7 left'
}

test_positions_are_read_from_gzip_with_comments_and_extra_fields() {
    printf '\xef\xbb\xbf# mine\r\n\r\n0*3\t9 lives\r\n  0.0.AB.}AB.}]! old\r\n0*3 + 22 (a sum)\r\n!' |
        gzip >positions.gz
    assert_equal "$(get_solutions --positions --nimber positions.gz)" 'win,1;win,2;loss,0;loss,0'
    assert_equal "$(get_solutions --positions --misere -e 0 -e 22)" 'win;loss'
}

test_a_bad_position_has_its_column_and_does_not_stop_the_others() {
    printf '0\n  0*2.AB|A\n22\n' >positions.txt
    expect_status 1 sprouts solve --positions missing.txt positions.txt
    assert_contains stderr 'missing.txt: error:'
    assert_contains stderr 'positions.txt:2:8: error: B appears only once'
    assert_equal "$(cat stdout)" $'loss\nwin'
    head -c 2000000 /dev/zero | tr '\0' 2 >long.txt
    expect_status 1 sprouts solve --positions long.txt
    assert_contains stderr 'line of more than'
    expect_status 2 sprouts solve --positions --moves -e 0
}

test_positions_are_read_as_tables_write_them() {
    assert_equal "$(get_solutions --positions --nimber -e '0.0.AB.}AB.}!' -e 'ZZ(26).}Z(26)Z.}]!')" 'win,2;win,1'
    assert_equal "$(printf '0\n# skipped\n22\n0\n' | get_solutions --positions --game 2)" win
}

test_a_string_without_a_planar_map_is_refused() {
    expect_status 1 sprouts solve --positions -e 'ABCD|ACBD' -e 'A.B|A.B' -e abab -e 'ABCD|DCBA'
    assert_equal "$(count_matches 'no planar map' stderr)" 3
    assert_contains stderr 'forces lines to cross'
    assert_contains stderr 'A and B are on separate boundaries'
    assert_equal "$(cat stdout)" loss
}

test_an_option_without_effect_gets_a_warning() {
    expect_status 0 sprouts solve --misere --nimber -e 2+
    assert_contains stderr '--nimber has no effect with --misere'
    expect_status 0 sprouts solve --positions --strict -e 0
    assert_contains stderr '--strict has no effect'
}

test_the_budget_bounds_every_field() {
    local limit
    for limit in '--nodes 100' '--timeout 0.001'; do
        # shellcheck disable=SC2086 # an option and its value
        assert_equal "$(get_solutions $limit --moves -e 21x)" 'win,unknown'
        # shellcheck disable=SC2086
        assert_equal "$(get_solutions $limit --length --trees -e '0*9+0*9' --positions)" \
            'loss,unknown,unknown,unknown'
    done
}

test_check_gives_strings_that_have_the_values_of_their_records() {
    sprouts play --spots 6 --moves 6 --count 40 --seed 1 >games.txt
    echo '1+ 1(2)1 1(3)2' >>games.txt
    sprouts check --json games.txt | grep -o '"position":"[^"]*' | cut -d '"' -f 4 >positions.txt
    sprouts solve --positions --nimber --length -o strings.txt positions.txt
    sprouts solve --nimber --length -o records.txt games.txt
    assert_same_bytes strings.txt records.txt
    assert_equal "$(grep -cE '^(win|loss)' strings.txt)" 41
}

test_an_interrupted_search_reports_unknown() {
    assert_equal "$(get_solutions --timeout 0.2 --nimber --moves -e 60+ -e 2+ -e 60-)" \
        'unknown,unknown,unknown;loss,0,;unknown,-,unknown'
    expect_status 0 sprouts solve -e 512+
    assert_equal "$(cat stdout)" unknown
    assert_contains stderr 'too large for the solver'
}

test_answers_under_a_budget_are_the_same_on_any_threads() {
    sprouts play --spots 9 --moves 5 --count 40 --seed 2 >games.txt
    sprouts solve --nodes 5000 -j1 games.txt >one.txt
    tac games.txt | sprouts solve --nodes 5000 -j3 | tac >three.txt
    assert_same_bytes one.txt three.txt
    assert_contains one.txt unknown
    assert_contains one.txt win
}

test_threads_that_share_proofs_give_the_same_answers() {
    sprouts play --spots 7 --moves 9 --count 200 --seed 3 >games.txt
    sprouts solve --nimber --moves -j4 --memory 1 -o shared.txt games.txt
    sprouts solve --nimber --moves -j1 -o alone.txt games.txt
    assert_same_bytes shared.txt alone.txt
    assert_equal "$(grep -cE $'^(win\t[1-9][0-9]*\t[0-9].*|loss\t0\t)$' shared.txt)" 200
    assert_contains shared.txt win
    assert_contains shared.txt loss
}

test_a_small_table_gives_the_same_answers() {
    assert_equal "$(run_with_memory_limit 400 sprouts solve --memory 1 -j1 -e 12+ -e 9-)" $'loss\nloss'
}

test_perfect_play_never_loses_a_won_game() {
    sprouts play --perfect --spots 5 --count 10 --seed 1 -j1 >games.txt
    sprouts play --perfect --spots 5 --count 10 --seed 1 -j3 >again.txt
    assert_same_bytes games.txt again.txt
    (($(sort -u games.txt | wc -l) > 5))
    assert_equal "$(sprouts check games.txt | grep -c 'over, I won')" 10
    assert_equal "$(sprouts play --perfect --misere --spots 4 --count 10 --seed 1 | sprouts check |
        grep -c 'over, II won')" 10
    expect_status 1 sprouts play --perfect --spots 60 --timeout 0.1 --seed 1
    assert_contains stderr 'could not prove move 1'
}
