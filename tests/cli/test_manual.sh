# The documentation and the completion agree with the program.

list_commands() {
    sprouts --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

# A manual page with its escapes for plain characters undone.
unescape_manual() {
    sed -e 's/\\f[BIRP]//g; s/\\-/-/g; s/\\[&%:]//g' -e "s/\\\\(aq/'/g" \
        -e 's/\\(dq/"/g; s/\\(ha/^/g; s/\\(ti/~/g; s/\\e/\\/g' "$1"
}

# Runs the lines of standard input that call sprouts, as a reader with some records would.
run_examples() {
    mkdir example
    cd example || exit
    ln -s "$ROOT/samples" samples
    sprouts play --spots 3 --count 6 --seed 1 >games.txt
    sprouts play --spots 4 --seed 1 >game.txt
    while IFS= read -r line; do
        while [[ $line == *[\\\|] ]] && IFS= read -r more; do
            line+=$'\n'$more
        done
        line=${line#"${line%%[! $]*}"}
        if [[ $line =~ ^(build/)?sprouts\ |^mkdir\ |^for\ .*done$|^(echo|printf)\ .*\|\ sprouts ]]; then
            expect_status 0 bash -e -o pipefail -c "${line//build\/sprouts/sprouts}" </dev/null
            echo "$line" >>../ran
        fi
    done
    cd .. && rm -r example
}

test_the_examples_in_the_help_run() {
    for command in "" $(list_commands); do
        sprouts ${command:+"$command"} --help | sed -n '/^Examples:/,$p' | run_examples
        assert_contains ran "sprouts $command"
    done
}

test_the_examples_in_the_readme_run() {
    # shellcheck disable=SC2016 # Markdown's fences
    sed -n '/^```sh/,/^```/p' "$ROOT/README.md" | run_examples
    assert_contains ran "sprouts draw"
}

test_the_examples_in_the_manual_run() {
    for page in "$ROOT"/man/*.[15]; do
        unescape_manual "$page" | sed -n '/^\.\(EX\|nf\)/,/^\.\(EE\|fi\)/p' | run_examples
    done
    assert_contains ran "sprouts draw"
}

test_the_rule_for_a_book_works() {
    unescape_manual "$ROOT/man/sprouts.1" | sed -n '/^FIGURES/,/^\.EE/p' | sed '$d' >Makefile
    mkdir games
    sprouts play --seed 1 >games/opening.txt
    expect_status 0 env -u MAKEFLAGS make
    assert_contains figures/opening.pdf %PDF
}

test_help_and_manual_list_the_same_options() {
    for command in $(list_commands); do
        sprouts "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' |
            grep -vx -e --help | sort -u >in-help || true
        unescape_manual "$ROOT/man/sprouts-$command".[15] | sed -n '/^\.T[PQ]/{n;p}' |
            grep -oE -- '--[a-z][a-z-]*' | grep -vx -e --help | sort -u >in-manual || true
        diff in-help in-manual || fail_test "sprouts $command --help (<) and its page (>) differ"
        cat in-help >>all
        assert_contains <(unescape_manual "$ROOT/man/sprouts.1") "sprouts-$command"
    done
    assert_contains all --each-move
}

# list_completions WORD...: the completions of the last word.
list_completions() {
    COMP_WORDS=(sprouts "$@")
    COMP_CWORD=$#
    _sprouts sprouts "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    echo "${COMPREPLY[*]}"
}

test_completion() {
    source "$ROOT/src/packaging/completion.bash"
    assert_equal "$(list_completions p)" "play puzzles"
    assert_equal "$(list_completions draw --each)" --each-move
    assert_equal "$(list_completions draw --outp)" --output
    assert_equal "$(list_completions puzzles --level e)" "easy expert"
    assert_equal "$(list_completions puzzles --level = h)" hard
    assert_equal "$(list_completions draw -o '')" ""
}
