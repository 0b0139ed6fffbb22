# shellcheck shell=bash

draw_sample() {
    sprouts draw "$ROOT/samples/russian.txt" --captions --legend --regions all --players "$@"
}

test_copies_give_what_the_built_in_templates_give() {
    expect_status 0 sprouts templates own
    assert_same_bytes own "$ROOT/templates"
    for theme in own/themes/*.json; do
        assert_same_bytes <(draw_sample --theme "$theme") <(draw_sample --theme "$(basename "$theme" .json)")
    done
    draw_sample --lang ru -o built-in.html
    draw_sample --lang own/wording/ru.json --viewer own/viewer/viewer.html -o copied.html
    assert_same_bytes built-in.html copied.html
    assert_contains copied.html 'Следующий ход'
}

test_an_edited_copy_is_kept() {
    sprouts templates own
    expect_status 0 sprouts templates own
    echo '{}' >own/themes/print.json
    expect_status 1 sprouts templates own
    assert_contains stderr 'own/themes/print.json has been edited'
    assert_equal "$(<own/themes/print.json)" '{}'
    expect_status 0 sprouts templates own --force
    assert_same_bytes own "$ROOT/templates"
}

test_a_theme_as_people_save_it() {
    printf '{\n  "line": {"colour": "#a00", "width": "0.5 mm"},\n  "gap": 30\n}\n' >clean.json
    draw_sample --theme clean.json >clean.svg
    assert_contains clean.svg 'stroke-width="1.417"'
    { printf '\xef\xbb\xbf' && sed 's/$/\r/; s/^  /\t/' clean.json; } >notepad.json
    sed 's/$/\r/' clean.json | iconv -t UTF-16 >'широкая тема.JSON'
    tr '\n' '\r' <clean.json >old-mac.json
    sed 's/ /\xc2\xa0/g' clean.json >web.json
    sed 's/"\([^"]*\)"/“\1”/g' clean.json >word.json
    for theme in notepad.json 'широкая тема.JSON' old-mac.json web.json word.json; do
        expect_status 0 draw_sample --theme "$theme"
        assert_same_bytes stdout clean.svg
    done
}

test_a_bad_template_is_named_with_its_fault() {
    echo '{"spot": {"size": 3}}' >theme.json
    expect_status 1 draw_sample --theme theme.json
    assert_contains stderr 'theme.json: unknown key "spot.size"'
    echo '{"figure": {"start": "Начало"}}' | iconv -t CP1251 >words.json
    expect_status 1 draw_sample --lang words.json
    assert_contains stderr 'unknown encoding'
    echo '<p>{{games}} {{colour}}</p>' >page.html
    expect_status 1 draw_sample --viewer page.html -o a.html
    assert_contains stderr 'page.html: unknown placeholder {{colour}}'
    expect_status 1 draw_sample --theme missing.json
    assert_contains stderr missing.json
}

test_templates_over_the_limits_are_refused() {
    head -c 50000000 /dev/zero | tr '\0' ' ' | gzip >packed.json
    expect_status 1 run_with_memory_limit 500 draw_sample --theme packed.json
    assert_contains stderr limit
    head -c 100000 /dev/zero | tr '\0' '[' >deep.json
    expect_status 1 run_with_memory_limit 500 draw_sample --lang deep.json
    assert_contains stderr 'nested deeper'
}
