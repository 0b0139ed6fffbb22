# Class sets, two-sided printing, books and lessons.
# shellcheck shell=bash

# write_authored_set: four puzzles whose second chapter is split, with a question, hints and a mark.
write_authored_set() {
    cat >set.json <<'END'
{"format": 1, "title": "Garden", "puzzles": [
  {"kind": "win", "record": "2+ 1(3)2 {[%circle 3]}", "chapter": "Roots", "hint": "Close <it>"},
  {"kind": "who", "record": "2+", "chapter": "Shoots", "question": "Who is ahead?"},
  {"kind": "length", "record": "2+ 1(3)1", "chapter": "Roots", "solution": "Count the lives"},
  {"kind": "count", "record": "2+ 1(3)1", "hint": "Mind the outside"}]}
END
}

# find_page TEXT DIRECTORY: the number of the first page that contains the text.
find_page() {
    grep -lF -- "$1" "$2"/* | head -n 1 | sed -E 's/.*-0*([0-9]+)\.svg/\1/'
}

# get_frame_left FILE: the whole points from the left edge of the page to its first card.
get_frame_left() {
    grep -m 1 -o 'class="frame" d="M *[0-9]*' "$1" | grep -o '[0-9]*$'
}

test_a_class_set_starts_each_variant_and_its_grid_on_a_new_leaf() {
    sprouts sheet --seed 1 --variants 3 --count 2 --kind win,length --level easy -o pages/
    for variant in 1 2 3; do
        assert_contains "pages/sheet-0$((2 * variant - 1)).svg" ">Variant $variant<"
        assert_contains "pages/sheet-0$((2 * variant - 1)).svg" ">Page 1<"
        assert_lacks "pages/sheet-0$((2 * variant)).svg" "<text"
    done
    assert_equal "$(list_files pages | wc -w)" 7
    assert_equal "$(count_matches 'class="answer-row"' pages/sheet-07.svg)" 3
    assert_contains pages/sheet-07.svg "Moves to look for"
}

test_every_page_of_a_variant_names_it() {
    sprouts sheet --seed 1 --variants 2 --count 2 --kind count --per-page 1 --no-rules --key none -o pages/
    assert_equal "$(grep -ho '>Variant [0-9]*<' pages/* | tr -dc 0-9)" 1122
    grep -v 'id="title"' "$ROOT/templates/pages/worksheet.svg" >untitled.svg
    sprouts sheet --seed 1 --variants 2 --count 1 --kind count --template untitled.svg -o untitled/
    assert_contains untitled/sheet-03.svg ">Variant 2<"
}

test_the_key_is_not_on_the_back_of_a_puzzle_unless_simplex() {
    sprouts sheet --seed 1 --count 1 --kind count -o default/
    assert_equal "$(find_page 'class="solution"' default)" 3
    sprouts sheet --seed 1 --count 1 --kind count --simplex -o simplex/
    assert_equal "$(find_page 'class="solution"' simplex)" 2
}

test_duplex_mirrors_a_binding_margin() {
    local options=(--seed 1 --count 2 --kind count --per-page 1 --no-rules --key none)
    sprouts sheet "${options[@]}" -o plain/
    sprouts sheet "${options[@]}" --duplex -o bound/
    local plain
    plain=$(get_frame_left plain/sheet-01.svg)
    assert_equal "$(get_frame_left plain/sheet-02.svg) $(get_frame_left bound/sheet-02.svg)" "$plain $plain"
    assert_equal "$(get_frame_left bound/sheet-01.svg)" $((plain + 17))
}

test_only_hard_puzzles_have_spare_copies_and_only_beginners_see_lives() {
    for level in beginner hard; do
        sprouts sheet --seed 1 --count 1 --kind who --level $level --key none -o $level.svg
    done
    assert_contains hard.svg 'class="spare-copies"'
    assert_lacks hard.svg 'class="lives"'
    assert_contains beginner.svg 'class="lives"'
    assert_lacks beginner.svg 'class="spare-copies"'
}

test_an_origin_puzzle_has_no_spot_numbers() {
    sprouts sheet --seed 1 --count 1 --kind origin --key none -o origin.svg
    assert_contains origin.svg 'data-game="1"'
    assert_lacks origin.svg 'class="label"'
}

test_a_book_refers_to_its_own_pages() {
    write_authored_set
    sprouts sheet set.json --template booklet --author "A. Gardener" -o book/
    assert_contains book/set-01.svg "A. Gardener"
    assert_equal $(($(list_files book | wc -w) % 2)) 0
    local puzzle_page solution_page hint_page
    puzzle_page=$(find_page 'class="puzzle" data-puzzle="4"' book)
    solution_page=$(find_page 'class="solution" data-puzzle="4"' book)
    hint_page=$(find_page "Mind the outside" book)
    assert_contains "$(printf 'book/set-%02d.svg' "$puzzle_page")" $'Solution on p.\u00a0'"$solution_page<"
    assert_contains "$(printf 'book/set-%02d.svg' "$puzzle_page")" $'Hint on p.\u00a0'"$hint_page<"
    assert_contains "$(printf 'book/set-%02d.svg' "$solution_page")" $'Puzzle on p.\u00a0'"$puzzle_page<"
    assert_contains book/set-03.svg ">$hint_page<"
    assert_contains book/set-03.svg "Puzzles 1 to 3"
    ((puzzle_page < $(find_page "Who is ahead?" book) && hint_page % 2 == 1))
    (($(get_frame_left book/set-07.svg) > $(get_frame_left book/set-08.svg) + 10))
    assert_contains book/set-08.svg ">Garden<"
}

test_a_book_has_bookmarks_and_a_trim_box() {
    write_authored_set
    sprouts sheet set.json --template booklet --lang ru -o book.pdf
    for name in /Outlines /TrimBox "/Lang (ru)" /Alt /Link; do
        assert_contains book.pdf "$name"
    done
}

test_a_book_without_chapters_has_one_for_each_level() {
    sprouts sheet --seed 1 --count 10 --kind count --template booklet --key none -o book/
    assert_contains book/sheet-03.svg ">Medium<"
    cat book/* >all
    assert_lacks all "Solution"
}

test_a_solution_that_continues_on_the_next_page_names_its_puzzle() {
    sprouts sheet --seed 1 --count 1 --kind choice --level hard --template booklet --large-print -o book/
    cat book/* >all
    assert_contains all $'No.\u00a01, continued'
}

test_a_worksheet_prints_the_authors_text_and_marks() {
    write_authored_set
    sprouts sheet set.json --key separate -o pages/
    assert_contains pages/set-01.svg 'data-mark="circle"'
    assert_contains pages/set-01.svg ">Roots<"
    assert_lacks pages/set-01.svg "Close"
    cat pages/set-0* >pupil
    assert_contains pupil "Close &lt;it&gt;"
    assert_contains pupil "Who is ahead?"
    assert_lacks pupil "Count the lives<"
    cat pages/set-key-* >key
    assert_contains key "Count the lives<"
    assert_contains key 'data-record="2+ 1(3)1 '
}

test_the_lessons_leave_their_formulas_to_the_key() {
    for lesson in "$ROOT"/samples/lesson-*.json; do
        sprouts sheet "$lesson" --key separate -o "$(basename "$lesson" .json)/"
    done
    cat lesson-*/*-key-* >keys
    rm lesson-*/*-key-*
    cat lesson-*/* >pupils
    for formula in $'3n\u00a0−\u00a01' $'5n\u00a0−\u00a02'; do
        assert_contains keys "$formula"
        assert_lacks pupils "$formula"
    done
}

test_no_option_of_sheet_is_ignored() {
    local small=(sprouts sheet --seed 1 --count 1 --kind count -o sheet.pdf)
    expect_status 0 "${small[@]}" --author Me --key none --key-template key
    assert_contains stderr "--author has no effect"
    assert_contains stderr "--key-template has no effect"
    expect_status 0 "${small[@]}" --template key --no-rules
    assert_contains stderr "--no-rules has no effect"
    expect_status 2 "${small[@]}" --duplex --simplex
    expect_status 2 "${small[@]}" --template booklet --simplex
    expect_status 1 "${small[@]}" --template booklet --variants 2
    assert_contains stderr "a book has no variants"
}

test_a_stated_move_with_a_long_route_is_explained_by_its_short_equivalent() {
    local puzzle='"kind": "win", "record": "4+ 1(5)1[3] 2(6)5 1(7)3 6(8)4"'
    echo "{\"format\": 1, \"puzzles\": [{$puzzle, \"answer\": {\"moves\": [\"2(9)4[1]\"]}}]}" >long.json
    echo "{\"format\": 1, \"puzzles\": [{$puzzle}]}" >short.json
    for name in long short; do
        sprouts sheet $name.json --key separate -o $name/
        grep -ho 'data-record="[^"]*"' $name/*-key-* >$name.records
    done
    assert_contains long/long-key-01.svg "A longer line"
    assert_lacks short/short-key-01.svg "A longer line"
    assert_equal "$(tail -n +2 long.records)" "$(cat short.records)"
}

test_the_key_of_a_class_of_28_is_one_leaf() {
    sprouts sheet --seed 1 --variants 28 --count 2 --kind win,finish --level easy --no-rules --key separate -o pages/
    (($(list_files pages | grep -o -- -key- | wc -l) <= 2))
}

test_a_strip_of_moves_shares_its_row_with_a_small_puzzle() {
    echo '{"format": 1, "puzzles": [{"kind": "who", "record": "2+"},
      {"kind": "mistake", "record": "4+ 2(5)2 3(6)3[1] 2(7@3)5 3(8)6[1] 8(9)1", "first_move": 2}]}' >set.json
    sprouts sheet set.json --key none --no-rules -o page.svg
    assert_equal "$(grep -o 'class="frame" d="M *[0-9.]* [0-9.]*' page.svg | awk '{print $NF}' | uniq -c | awk '{print $1}')" 2
}

test_a_book_of_brussels_sprouts_explains_no_symbols_of_sprouts() {
    sprouts sheet --seed 1 --count 2 --brussels --template booklet -o book/
    cat book/* >all
    assert_contains all "two free arms that"
    assert_lacks all "How to read the answers"
    assert_lacks all "small copies"
}
