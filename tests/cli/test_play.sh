# shellcheck shell=bash

test_played_games_are_finished_and_exactly_spelled() {
    sprouts play --spots 7 --count 100 --seed 1 --misere >games.txt
    sprouts play --spots 3 --count 100 --seed 1 --brussels >>games.txt
    expect_status 0 sprouts check --strict --tidy games.txt
    assert_same_bytes stdout games.txt
    expect_status 0 sprouts check games.txt
    assert_equal "$(grep -c '7 spots, misère play.*over' stdout)" 100
    assert_equal "$(grep -c '3 crosses, normal play, 13 moves.*over, I won' stdout)" 100
    assert_equal "$(sort -u games.txt | wc -l)" 200
}

test_a_seed_repeats_its_games_on_any_threads() {
    expect_status 0 sprouts play --spots 9 --count 50 -j1
    mv stdout first.txt
    sprouts play --spots 9 --count 60 -j3 --seed "$(grep -o '[0-9]\+' stderr)" >more.txt
    head -n 50 more.txt >second.txt
    assert_same_bytes first.txt second.txt
    assert_equal "$(sort -u first.txt | grep -c '^9+ [1-9](10)')" 50
    sprouts play --spots 9 --count 50 --seed 1 >other.txt
    assert_equal "$(sort -u first.txt other.txt | wc -l)" 100
}

test_play_stops_after_the_given_moves() {
    assert_equal "$(sprouts play --spots 5 --moves 4 --seed 1 | wc -w)" 5
}

test_solver_limits_need_perfect_play() {
    expect_status 0 sprouts play --seed 1 --timeout 5
    assert_contains stderr '--timeout has no effect without --perfect'
    expect_status 0 sprouts play --seed 1 --timeout 5 --perfect
    assert_equal "$(cat stderr)" ''
}
