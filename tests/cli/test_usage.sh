# The command line as a whole: commands, help and wrong usage.

test_version() {
    expect_status 0 sprouts --version
    grep -qE '^sprouts [0-9]+\.[0-9]+\.[0-9]+$' stdout
}

test_a_missing_or_unknown_command_is_wrong_usage() {
    expect_status 2 sprouts
    expect_status 2 sprouts paint
    assert_contains stderr "'paint' is not a command"
    assert_contains stderr "sprouts --help"
}

test_wrong_values_are_named() {
    expect_status 2 sprouts play --spots 3x
    assert_contains stderr "--spots: '3x' is not a whole number from 1 to"
    assert_contains stderr "sprouts play --help"
    expect_status 2 sprouts play --seed -1
    expect_status 2 sprouts play --seed 18446744073709551616
    expect_status 2 sprouts play -j0
    expect_status 2 sprouts play --spots
    expect_status 2 sprouts play --colour
    expect_status 2 sprouts play games.txt
    expect_status 2 sprouts draw -e 2+ --width 84
    assert_contains stderr 84mm
    expect_status 2 sprouts draw -e 2+ --format bmp
    assert_contains stderr "svg, "
    expect_status 2 sprouts draw -e 2+ -o ''
}

test_each_way_of_writing_a_value_means_the_same() {
    sprouts play --spots 10 --seed 1 -j 2 -o expected
    sprouts play --spots=010 --seed=1 -j2 -oactual
    assert_same_bytes actual expected
}

test_a_file_name_may_look_like_an_option() {
    sprouts play --seed 1 -o -j2
    expect_status 0 sprouts check --tidy -- -j2
    assert_same_bytes stdout ./-j2
}

test_text_in_messages_cannot_control_the_terminal() {
    printf '2+ {\033[2J} 1(3)9\n' >$'\033]0;title\a.txt'
    expect_status 1 sprouts check ./*.txt
    assert_lacks stderr $'\033'
    expect_status 2 sprouts check $'--\033[2J'
    assert_lacks stderr $'\033'
}
