# The same bytes come out in every locale, whatever the files are called.

assert_results() {
    mkdir "$1"
    cd "$1" || exit
    export LC_ALL=$1 LANG=$1 LANGUAGE=${1%%[_.]*}
    expect_status 0 sprouts draw '../мои партии.txt' --width 84.5mm -o 'мои рисунки/'
    for format in pdf png eps tikz; do
        expect_status 0 sprouts draw '../мои партии.txt' --storyboard -o "рисунок.$format"
    done
    expect_status 0 sprouts draw '../мои партии.txt' -o рисунок.html
    expect_status 0 sprouts sheet --seed 1 --count 2 --title 'Рассада' -o sheet.pdf
    expect_status 0 sprouts check --json '../мои партии.txt' -o facts.json
    expect_status 1 sprouts check 'нет.txt'
    assert_contains stderr 'нет.txt'
}

test_results_do_not_depend_on_the_locale() {
    printf '%s\n' 'Партия' '2+ (Игрок А - Игрок Б) 1(3)2 {первый ход} 1(4)2' >'мои партии.txt'
    (assert_results C)
    assert_equal "$(list_files 'C/мои рисунки')" 'мои партии-000001.svg'
    # These have a decimal comma, and the second is not UTF-8.
    mkdir locales
    for locale in ru_RU.UTF-8 tr_TR.ISO-8859-9; do
        localedef -i ${locale%.*} -f ${locale#*.} locales/$locale || skip_test "cannot build $locale"
        assert_equal "$(LOCPATH=$PWD/locales env LC_ALL=$locale locale decimal_point)" ,
        (LOCPATH=$PWD/locales assert_results $locale)
        assert_same_bytes C $locale
    done
}

test_a_file_name_need_not_be_utf8() {
    echo '2+ 1(3)2' >$'caf\xe9.txt'
    expect_status 0 sprouts draw $'caf\xe9.txt' -o $'r\xe9sultat/'
    assert_contains $'r\xe9sultat'/caf*-000001.svg '</svg>'
}
