# What command-line tests may call. A test is a function named test_* in a file test_*.sh. It
# runs under `set -e` in an empty directory, with `sprouts` on the PATH and the checkout in $ROOT.
# shellcheck shell=bash

# A title that every format has to keep as text.
# shellcheck disable=SC2034
HOSTILE_TITLE='Tom & Jerry <b> 50% _x_ \input{a} </script>'

fail_test() {
    echo "$*" >&2
    exit 1
}

# Ends the test as neither passed nor failed.
skip_test() {
    echo "$*" >&2
    exit 77
}

# expect_status STATUS COMMAND...: runs the command, with its output in the files stdout and stderr.
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    [[ $status == "$expected" ]] || fail_test "status $status, not $expected, from: $*"$'\n'"$(head -n 40 stderr)"
}

# assert_contains FILE TEXT and assert_lacks FILE TEXT: the text is literal.
assert_contains() {
    grep -qaF -- "$2" "$1" || fail_test "$1 lacks '$2':"$'\n'"$(head -c 600 "$1")"
}

assert_lacks() {
    [[ -f $1 ]] || fail_test "there is no file $1"
    ! grep -qaF -- "$2" "$1" || fail_test "$1 contains '$2'"
}

# assert_equal ACTUAL EXPECTED
assert_equal() {
    [[ $1 == "$2" ]] || fail_test "got '$1', expected '$2'"
}

# assert_same_bytes PATH PATH: two files, or two directories, hold the same bytes.
assert_same_bytes() {
    diff -r -q -- "$1" "$2" >&2 || fail_test "$1 and $2 differ"
}

# count_matches TEXT FILE: how often the literal text occurs.
count_matches() {
    { grep -oaF -- "$1" "$2" || true; } | wc -l
}

# list_files DIRECTORY: its names, hidden ones too, in order on one line.
list_files() {
    find "$1" -mindepth 1 -maxdepth 1 -printf '%f\n' | sort | paste -s -d ' '
}

# run_with_memory_limit MEGABYTES COMMAND...: sanitizers reserve terabytes, so they run without the limit.
run_with_memory_limit() (
    [[ ${SANITIZED-} ]] || ulimit -v $(($1 * 1024))
    "${@:2}"
)
