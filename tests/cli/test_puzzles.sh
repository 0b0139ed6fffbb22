# shellcheck shell=bash

test_the_printed_seed_makes_the_set_again() {
    expect_status 0 sprouts puzzles --count 4 --level medium
    mv stdout first.json
    sprouts puzzles --count 4 --level medium --seed "$(grep -o '[0-9]\+' stderr)" -o again.json
    assert_same_bytes first.json again.json
    expect_status 0 sprouts puzzles --count 4 --level medium
    ! cmp -s stdout first.json || fail_test "two runs gave one set"
}

test_kinds_level_and_rules_are_as_asked() {
    sprouts puzzles --kind who,count --level hard --count 6 --brussels --misere --seed 1 >set.json
    assert_equal "$(count_matches '"who"' set.json) $(count_matches '"count"' set.json)" "3 3"
    assert_equal "$(count_matches '"hard"' set.json) $(count_matches 'x- ' set.json)" "6 6"
}

test_puzzles_come_from_the_given_games() {
    sprouts play --spots 7 --count 20 --seed 1 >games.txt
    echo '3+ 1(4)9' >>games.txt
    expect_status 1 sprouts puzzles --from games.txt --kind win --count 5 --seed 1
    assert_contains stderr games.txt:21
    assert_equal "$(count_matches '"7+ ' stdout)" 5
}

test_few_games_give_a_short_set_unless_a_count_is_given() {
    echo '2+ 1(3)2 1(4)2 3(5)4' >game.txt
    expect_status 0 sprouts puzzles --from game.txt --seed 1
    assert_contains stderr "these games give only"
    expect_status 1 sprouts puzzles --from game.txt --seed 1 --count 10 -o set.json
    assert_contains stderr "could be found in these games"
    [[ ! -e set.json ]]
}

test_impossible_requests_are_refused() {
    expect_status 2 sprouts puzzles --brussels --kind win
    assert_contains stderr "no 'win' puzzles"
    expect_status 2 sprouts puzzles --kind win,maze
    assert_contains stderr "blank, count, playable, finish"
    expect_status 2 sprouts puzzles --brussels --kind who,finish
    assert_contains stderr "no 'finish' puzzles"
    expect_status 2 sprouts puzzles --variants 501
    assert_contains stderr "501 variants of 10 puzzles"
    expect_status 2 sprouts puzzles --count 5001
    expect_status 2 sprouts puzzles -o worksheet.pdf
    assert_contains stderr "'sprouts sheet' makes pages"
    expect_status 1 sprouts puzzles --from "$ROOT/samples/two-spots.txt" --brussels
    assert_contains stderr "no such puzzle could be found in these games"
    expect_status 1 sprouts puzzles --kind origin --level beginner --count 5000 --seed 1
    assert_contains stderr "of the 5000 beginner puzzles"
}

test_variants_do_not_depend_on_the_thread_count() {
    sprouts puzzles --variants 3 --count 4 --kind win,choice --level easy --seed 1 -j1 >one.json
    sprouts puzzles --variants 3 --count 4 --kind win,choice --level easy --seed 1 -j3 >three.json
    assert_same_bytes one.json three.json
    assert_equal "$(grep -c '"variant":.3' one.json) $(count_matches '"kind"' one.json)" "4 12"
}

test_exclude_leaves_out_each_given_set() {
    local options=(--kind "who,count" --level easy --count 6 --seed 1)
    sprouts puzzles "${options[@]}" -o first.json
    sprouts puzzles "${options[@]}" --exclude first.json -o second.json
    sprouts puzzles "${options[@]}" --exclude first.json --exclude second.json -o third.json
    assert_equal "$(grep -h '"record"' first.json second.json third.json | sort -u | wc -l)" 18
    expect_status 1 sprouts puzzles --exclude "$ROOT/samples/two-spots.txt"
    assert_contains stderr two-spots.txt
    cp first.json copy.json
    expect_status 1 sprouts puzzles "${options[@]}" --exclude first.json -o first.json
    assert_same_bytes first.json copy.json
}
