# shellcheck shell=bash

test_check_states_facts() {
    expect_status 0 sprouts check -e '2- (A - B) 1(3)2 1(4)2 3(5)4 1(6)2' -e '1x 1a(2)1b II'
    assert_contains stdout 'game 1 (A - B): 2 spots, misère play, 4 moves, 2 lives, 4 regions; over, I won; survivors 5, 6'
    assert_contains stdout '1 cross, normal play, 1 move, 4 lives, 2 regions; II to move, but the record says that II won'
}

test_samples_are_legal_and_unambiguous() {
    expect_status 0 sprouts check --strict "$ROOT"/samples/*.txt
    assert_equal "$(cat stderr)" ''
}

test_a_bad_game_is_shown_and_the_rest_go_on() {
    printf '1+\n3+ Ход\t1(4)1[2] 2(5)3\n2-\n' >games.txt
    expect_status 1 sprouts check --tidy games.txt
    assert_equal "$(cat stdout)" $'1+\n2-'
    assert_equal "$(cat stderr)" 'games.txt:2:17: error: move 2, 2(5)3, cannot be played: 2 and 3 are in different regions since move 1
3+ Ход 1(4)1[2] 2(5)3
                ^'
}

test_strict_refuses_an_ambiguity() {
    expect_status 0 sprouts check -e '3+ 1(4)1[2] 1(5)4'
    assert_contains stderr ':1:13: warning: move 2, 1(5)4, is ambiguous'
    expect_status 1 sprouts check --strict -e '3+ 1(4)1[2] 1(5)4'
    assert_contains stderr ':1:13: error: move 2, 1(5)4, is ambiguous'
    assert_equal "$(cat stdout)" ''
}

test_json_reads_back_whole() {
    for sample in "$ROOT"/samples/*.txt; do
        cat "$sample" && echo
    done >games.txt
    printf 'A "title" \\ ]\n1+ {a {nested} # 1(2)1 I}\n' >>games.txt
    sprouts play --count 300 --spots 8 --seed 1 >>games.txt
    sprouts check games.txt -o first.json
    gzip <first.json | sprouts check --json >second.json
    assert_same_bytes first.json second.json
    assert_contains second.json '"comment":"Only 2(7)6 keeps the win."'
    assert_contains second.json '"title":"Рассада: игра в поддавки"'
    assert_equal "$(count_matches '"start_spots"' second.json)" "$(sprouts check games.txt | wc -l)"
}

test_records_as_people_save_them() {
    local sample=$ROOT/samples/russian.txt
    sprouts check --json "$sample" >clean.json
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$sample"; } >notepad.txt
    tr '\n ' '\r\t' <"$sample" >old-mac.txt
    iconv -f UTF-8 -t UTF-16LE notepad.txt >'wide text.txt'
    iconv -f UTF-8 -t UTF-16BE notepad.txt | gzip >партия.txt.gz
    { head -n 5 "$sample" | gzip && tail -n +6 "$sample" | gzip; } >joined.gz
    for file in notepad.txt old-mac.txt 'wide text.txt' партия.txt.gz joined.gz; do
        sprouts check --json "$file" >saved.json
        assert_same_bytes clean.json saved.json
    done
}

test_an_unknown_encoding_is_named() {
    iconv -f UTF-8 -t CP1251 "$ROOT/samples/russian.txt" >legacy.txt
    echo '2+ 1(3)2' | iconv -t UTF-16LE >unmarked.txt
    for file in legacy.txt unmarked.txt; do
        expect_status 1 sprouts check "$file"
        assert_contains stderr 'unknown encoding'
    done
}

test_a_truncated_gzip_file_gives_no_part_of_a_game() {
    sprouts play --count 2000 --spots 6 --seed 1 >whole.txt
    gzip <whole.txt | head -c 30000 >cut.gz || true
    expect_status 1 sprouts check --tidy cut.gz
    assert_contains stderr 'cut.gz: error: the gzip data is cut off'
    [[ -s stdout ]] || fail_test 'the games before the cut are lost'
    head -n "$(wc -l <stdout)" whole.txt >expected
    assert_same_bytes stdout expected
}

test_gzip_errors_are_reported() {
    printf '1+\n2+ 1(3)2\n' | gzip >whole.gz
    for missing in 1 4 8 12; do
        expect_status 1 sprouts check <(head -c "-$missing" whole.gz)
        assert_contains stderr 'the gzip data is cut off'
    done
    expect_status 1 sprouts check <(cat whole.gz && echo '3+')
    assert_contains stderr 'other data follows the end of the gzip stream'
    expect_status 1 sprouts check <(head -c -8 whole.gz && printf 'checksum')
    assert_contains stderr 'the gzip data is damaged'
    expect_status 0 sprouts check --tidy <(cat whole.gz && head -c 100 /dev/zero)
    assert_equal "$(cat stdout)" $'1+\n2+ 1(3)2'
}

test_a_record_over_the_limit_leaves_the_next_game() {
    { printf '1+\n2+ {' && head -c 4200000 /dev/zero | tr '\0' a && printf '}\n3- 1(4)2\n'; } >long.txt
    expect_status 1 sprouts check long.txt
    assert_contains stderr 'long.txt:2:1: error: this record is longer than the limit of 4 MiB'
    assert_contains stdout 'long.txt:3: game 3: 3 spots, misère'
}

test_numbers_past_a_limit_are_refused_in_little_memory() {
    for record in 99999999999+ '1(99999999999)2' '3+ 1(4)1[1-99999999999]' \
        "3+ 1(4)1[$(printf '1-3000,%.0s' {1..1000})2]" "3+ $(printf '{%.0s' {1..10000})"; do
        expect_status 1 run_with_memory_limit 400 sprouts check -e "$record"
        assert_contains stderr 'limit of'
    done
    awk 'BEGIN { print "3+"; for (i = 0; i < 200000; i++) print "1(4)1[1-3000]" }' >lists.txt
    expect_status 1 run_with_memory_limit 400 sprouts check lists.txt
    assert_contains stderr 'move 1,'
}

test_an_endless_record_is_refused() {
    expect_status 1 run_with_memory_limit 400 sprouts check -j1 <(echo '3+' && yes 'and so on')
    assert_contains stderr 'longer than the limit of 4 MiB'
    expect_status 1 run_with_memory_limit 400 sprouts check -j1 <(echo '{"record": [' && yes '[')
    assert_contains stderr 'longer than the limit of 8 MiB'
    expect_status 1 sprouts check -e "{\"record\": $(printf '[%.0s' {1..70})$(printf ']%.0s' {1..70})}"
    assert_contains stderr 'deeper than the limit of 64'
}

test_json_lists_variations_and_marks() {
    sprouts check -e '4+ 1(5)2 {[%circle 5]} 3(6)4 {3(6)3 1(7)2 {4(7)4}}' -o game.json.gz
    gunzip game.json.gz
    assert_contains game.json '"marks":[{"move":1,"mark":"[%circle 5]"}]'
    assert_contains game.json '{"record":"4+ 1(5)2 3(6)3 4(7)4","first_move":3,"parent":1,"note":2}'
}

test_an_illegal_mark_may_join_two_regions_of_a_position_string() {
    sprouts draw --positions -e '0.AB|0.AB' --mark 'illegal 1-2' -o regions.svg
    expect_status 1 sprouts draw --positions -e '0*2' --mark 'illegal 1-2' -o start.svg
    assert_contains stderr 'breaks no rule'
}

test_a_comment_that_is_one_move_is_a_variation_and_no_list() {
    for comment in '{3(5)4}' '(3(5)4)'; do
        expect_status 0 sprouts check --json -e "3+ 1(4)2 3(5)3 $comment"
        assert_contains stdout '3+ 1(4)2 3(5)4'
    done
}
