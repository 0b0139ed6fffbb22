# Results and messages do not depend on -j. `make test-threads` runs this under ThreadSanitizer.

# Games of both kinds, with bad ones among them.
write_games() {
    for seed in 1 2 3; do
        sprouts play --spots 3 --count 12 --seed $seed
        echo "2+ 1(3)$((seed + 6))"
        sprouts play --brussels --spots 2 --count 3 --seed $seed
    done >games.txt
}

# compare_thread_counts STATUS PATH TEXT COUNT ARGUMENT...: the command writes the same on one thread
# and on five, and TEXT occurs COUNT times under PATH.
compare_thread_counts() {
    for threads in 1 5; do
        mkdir $threads
        (cd $threads && expect_status "$1" sprouts "${@:5}" -j$threads)
    done
    assert_same_bytes 1 5
    assert_equal "$(grep -roaF -- "$3" "1/$2" | wc -l)" "$4"
    rm -r 1 5
}

test_records_do_not_depend_on_the_thread_count() {
    write_games
    compare_thread_counts 0 stdout 4+ 2000 play --spots 4 --count 2000 --seed 1
    compare_thread_counts 1 stdout '"record"' 45 check --json ../games.txt
    compare_thread_counts 1 stdout loss 45 solve --nimber ../games.txt
}

test_pictures_do_not_depend_on_the_thread_count() {
    write_games
    compare_thread_counts 1 out 'class="diagram"' 45 draw ../games.txt -o out/
    compare_thread_counts 1 all.html '<article' 45 draw ../games.txt -o all.html
}

test_puzzles_do_not_depend_on_the_thread_count() {
    compare_thread_counts 0 stdout '"kind"' 8 puzzles --count 8 --seed 1
}

test_a_bad_game_does_not_stop_the_others() {
    write_games
    expect_status 1 sprouts draw games.txt missing.txt games.txt/ -o out/ -j3
    assert_equal "$(find out -name '*.svg' | wc -l)" 45
    assert_equal "$(sed -n 's/^games.txt:\([0-9]*\):.*error.*/\1/p' stderr | paste -s -d ' ')" \
        "$(grep -n '^2+ 1(3)[789]$' games.txt | cut -d : -f 1 | paste -s -d ' ')"
    assert_contains stderr missing.txt
}
