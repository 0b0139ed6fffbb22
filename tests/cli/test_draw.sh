# shellcheck shell=bash

# shellcheck source=tests/cli/draw_lib.sh
source "$ROOT/tests/cli/draw_lib.sh"

test_a_plain_figure_has_one_point_lines_and_nine_point_numbers() {
    expect_status 0 sprouts draw -e "$GAME"
    assert_equal "$(list_values data-move move stdout)" "1 2 3 4"
    assert_equal "$(list_values data-spot spot stdout)" "1 2 3 4 5 6"
    assert_equal "$(get_text stdout)" "1 2 3 4 5 6"
    assert_equal "$(list_values stroke-width move stdout) $(list_values font-size label stdout)" "1 9"
    assert_equal "$(get_description stdout)" "$(sprouts check --tidy -e "$GAME")"
    assert_contains stdout '<title>Sprouts with 2 spots, after 4 moves</title>'
    assert_equal "$(grep -o 'class="[^"]*"' stdout | sort -u | wc -l)" 4
}

test_each_annotation_option_adds_its_class() {
    sprouts draw "$ANNOTATED" >plain.svg
    while read -r mark options; do
        assert_lacks plain.svg "$mark"
        # shellcheck disable=SC2086
        expect_status 0 sprouts draw "$ANNOTATED" $options
        assert_contains stdout "$mark"
        cat stdout >>all.svg
    done <<'END'
"move-number" --move-numbers
stroke-dasharray --players
"highlight" --highlight last
dead" --dead-spots
"lives" --lives
"region" --regions all
"region" --regions live --move 3
"survivor" --survivors
"title" --heading
practice --names
wins --result
shuts --commentary
"legend" --legend
END
    # What Word and converters break.
    assert_equal "$(grep -cE 'style|marker|filter|mask|textPath|baseline|foreignObject|opacity' all.svg)" 0
    sprouts draw "$ANNOTATED" --highlight 2,5–7 >marked.svg
    assert_equal "$(list_values data-move highlight marked.svg)" "2 5 6 7"
    assert_equal "$(get_text <(sprouts draw -e '1x 1a(2)1b' --arm-letters --numbers none))" "a b c d b d"
    assert_equal "$(list_values data-spot survivor <(sprouts draw -e "$GAME" --survivors))" "5 6"
    assert_equal "$(list_values data-spot 'spot dead' <(sprouts draw -e "$GAME" --dead-spots))" "1 2 3 4"
}

test_a_directory_gets_files_whose_names_sort() {
    printf '%s\n' '1+ 1(2)1' "$GAME" >club.txt
    expect_status 0 sprouts draw club.txt -o final/
    assert_equal "$(list_files final)" "club-000001.svg club-000002.svg"
    assert_contains final/club-000002.svg 'data-game="2"'
    expect_status 0 sprouts draw club.txt --game 2 --each-move --moves 1-3 --format tikz -o moves/
    assert_equal "$(list_files moves)" "club-000002-01.tex club-000002-02.tex club-000002-03.tex"
    expect_status 0 sprouts draw club.txt --game 2 --each-move -o each/
    expect_status 0 sprouts draw club.txt --game 2 --move 2
    assert_equal "$(list_values data-move move stdout)" "1 2"
    assert_equal "$(get_description stdout)" "$(get_description each/club-000002-02.svg)"
    expect_status 1 sprouts draw club.txt --move 3 -o some/
    assert_contains stderr 'there is no move 3: this game has 1'
    assert_equal "$(list_files some)" club-000002-03.svg
}

test_a_storyboard_shows_the_chosen_moves() {
    expect_status 0 sprouts draw "$ANNOTATED" --storyboard
    assert_equal "$(count_matches 'class="diagram"' stdout)" 10
    expect_status 0 sprouts draw "$ANNOTATED" --storyboard --moves 2-7 --moves-per-frame 2 --columns 1
    assert_equal "$(count_matches 'class="move"' stdout)" $((2 + 4 + 6 + 7))
    assert_equal "$(count_matches 'class="frame" transform="translate(0 ' stdout)" 3
    expect_status 0 sprouts draw "$ANNOTATED" --storyboard --paper a6 -o pages/
    assert_equal "$(count_matches 'class="diagram"' <(cat pages/*))" 10
    assert_contains pages/annotated-000001-02.svg 'width="105mm" height="148mm"'
}

test_type_keeps_its_size_while_it_fits() {
    expect_status 0 sprouts draw "$ROOT/samples/large.txt" --width 160mm
    assert_contains stdout 'width="160mm"'
    assert_equal "$(list_values font-size label stdout) $(list_values stroke-width move stdout)" "9 1"
    expect_status 0 sprouts draw "$ANNOTATED" --storyboard --height 7cm
    assert_contains stdout 'height="70mm"'
    assert_equal "$(list_values font-size label stdout)" 9
    expect_status 0 sprouts draw "$ANNOTATED" --width 15cm --height 3in --theme slides
    assert_contains stdout 'width="150mm" height="76.2mm"'
}

test_type_keeps_its_size_on_the_pages_of_a_marked_storyboard() {
    sprouts play --spots 9 --count 8 --seed 1 >games.txt
    expect_status 0 sprouts draw games.txt --storyboard --moves 20- --paper a4 --lives --move-numbers -o pages/
    assert_equal "$(list_values font-size label <(cat pages/*))" 9
}

test_a_storyboard_with_no_width_has_no_empty_columns() {
    sprouts draw -e "$GAME" --storyboard --columns 40 >wide.svg
    sprouts draw -e "$GAME" --storyboard --columns 5 >exact.svg
    assert_equal "$(count_matches 'class="diagram"' wide.svg) $(count_rows frame wide.svg)" "5 1"
    assert_same_bytes wide.svg exact.svg
}

test_notes_are_beside_the_picture_if_that_enlarges_it() {
    expect_status 0 sprouts draw "$ANNOTATED" --captions --theme slides --width 24cm --height 11cm
    assert_equal "$(list_values font-size label stdout) $(<stderr)" "14 "
    assert_contains stdout 'width="240mm" height="110mm"'
    caption=$(sed -n 's/.*class="caption" transform="translate(\([0-9]*\).*/\1/p' stdout)
    picture=$(sed -n 's/.*class="diagram".*translate(\([0-9]*\).*/\1/p' stdout)
    label=$(list_values x label stdout | sed 's/.* //; s/\..*//')
    ((picture + label < caption))
}

test_a_long_title_wraps_into_balanced_lines() {
    expect_status 0 sprouts draw -e "$GAME" --width 70mm --title 'one two three four five six seven eight nine'
    assert_equal "$(sed -n 's/.*"bold".*>\(.*\)<.*/\1/p' stdout | awk 'NF >= 4' | wc -l)" 2
}

test_a_legend_explains_only_the_marks_that_are_there() {
    read -ra draw <<<'sprouts draw --legend --survivors --regions live --highlight 4'
    get_text <("${draw[@]}" -e "$GAME") >end
    get_text <("${draw[@]}" -e "$GAME" --move 3) >middle
    assert_equal "$(count_matches Survivor end) $(count_matches Marked end) $(count_matches Region end)" "1 1 0"
    assert_equal "$(count_matches Survivor middle) $(count_matches Marked middle) $(count_matches Region middle)" "0 0 1"
}

test_a_highlighted_line_keeps_its_dashes_apart() {
    expect_status 0 sprouts draw -e "$GAME" --players --highlight last
    # Round caps take the stroke width from each space.
    sed -n 's/.*"emphasis".*width="\(.*\)" stroke-dasharray=".* \(.*\)".*/\1 \2/p' stdout >stroke
    assert_equal "$(awk '{ print ($2 > 2 * $1) }' stroke)" 1
}

test_the_width_in_the_warning_is_enough_and_no_more() {
    for view in --move=30 --legend '--theme=slides' '--storyboard --columns=2 --moves=3-6'; do
        read -ra draw <<<"sprouts draw $ROOT/samples/large.txt $view"
        expect_status 0 "${draw[@]}" --width 40mm
        required_width=$(sed -n 's/.*7 pt needs a width of \([0-9]*\)mm$/\1/p' stderr)
        expect_status 0 "${draw[@]}" --width "${required_width}mm"
        assert_equal "$(<stderr)" ""
        expect_status 0 "${draw[@]}" --width "$((required_width * 93 / 100))mm"
        assert_contains stderr 'numbers are only 6.'
    done
}

test_layout_options_change_the_picture() {
    for option in --seed=0 --seed=1 --rotate=30 --mirror --outside=2,12; do
        sprouts draw "$ROOT/samples/large.txt" $option | grep 'class="move"' | cksum
    done | sort -u >sums
    assert_equal "$(wc -l <sums)" 5
    sprouts draw "$ANNOTATED" --move 2 --alone >alone.svg
    sprouts draw -e "$(get_description alone.svg)" >short.svg
    assert_equal "$(list_values data-move move alone.svg)" "1 2"
    assert_same_bytes <(grep 'class="move"' alone.svg) <(grep 'class="move"' short.svg)
    expect_status 1 sprouts draw "$ANNOTATED" --outside 2,3
    assert_contains stderr 'no region touches'
}

test_the_description_is_the_record_of_the_picture() {
    assert_equal "$(get_description <(sprouts draw -e '3+ 1(4)1[2]' --outside 2))" '3+ 1(4)1[3]'
    assert_equal "$(get_description <(sprouts draw -e '2x 1b(3)2a' --mirror))" '2x+ 1d(3)2a'
}

test_a_mirrored_picture_is_lettered_and_captioned_as_its_description_says() {
    for option in --seed=0 --mirror; do
        sprouts draw -e 1x --arm-letters $option >cross.svg
        # From a to c, and then from b to d, is a turn to the right.
        sed -n 's/.*class="cross".* d="\([^"]*\)".*/\1/p' cross.svg >tips
        assert_equal "$(awk '{ print (($5 - $2) * ($12 - $9) > ($6 - $3) * ($11 - $8)) }' tips)" 1
        sed -n 's/.*class="arm-letter".* x="\([^"]*\)" y="\([^"]*\)".*>\(.\)<.*/\3 \1 \2/p' cross.svg |
            sort | paste -s >letters
        assert_equal "$(awk '{ print (($8 - $2) * ($12 - $6) > ($9 - $3) * ($11 - $5)) }' letters)" 1
    done
    expect_status 0 sprouts draw -e '2x 1b(3)2a' --mirror --storyboard
    assert_contains stdout '1d(3)2a</text>'
    expect_status 0 sprouts draw -e '2+ 1(3)2 1(4)3' --mirror --format html
    assert_contains stdout ">2. $(get_description stdout | cut -d ' ' -f 3)<"
}

test_a_right_to_left_name_keeps_the_direction_of_its_sentence() {
    expect_status 0 sprouts draw -e '1+ (דוד - Ann) 1(2)1 {מהלך טוב} I' --result --commentary
    assert_equal "$(count_matches 'direction="rtl"' stdout)" 1
    assert_contains <(grep 'direction="rtl"' stdout) 'מהלך טוב'
    assert_contains stdout 'דוד wins'
}

test_analysis_marks_mistakes_and_gives_no_verdict_without_proof() {
    # The second player wins with two spots, but not by this reply.
    sprouts draw -e '2+ 1(3)2 1(4)3' --storyboard --analysis --width 400mm >storyboard.svg
    get_text storyboard.svg >text
    assert_contains text 'Start The second player wins with best play.'
    assert_contains text '2. 1(4)3? This throws the win away; '
    assert_contains text 'wins. The first player wins with best play.'
    expect_status 0 sprouts draw "$ANNOTATED" --analysis --format html
    sed '/<template class="variation"/q' stdout >game.html
    assert_equal "$(count_matches '<li data-step="3" class="mistake">' game.html)" 1
    assert_equal "$(count_matches 'class="mistake"' game.html) $(count_matches 'class="verdict' game.html)" "2 9"
    expect_status 0 sprouts draw -e '30+ 1(31)2' --each-move --analysis-nodes 50 -o open/
    assert_lacks open/*-01.svg wins
    assert_contains open/*-01.svg 'not proved'
    assert_contains open/*-01.svg 'data-outcome="unknown"'
}

test_a_title_stays_text() {
    printf '%s\n' "$HOSTILE_TITLE" '2+ (<i> - B & C) 1(3)2 </script>' >game.txt
    markup='Tom &amp; Jerry &lt;b&gt; 50% _x_ \input{a} &lt;/script&gt;'
    for format in svg svgz html tikz eps png; do
        expect_status 0 sprouts draw -e "$GAME" --title "$HOSTILE_TITLE" --width 12cm -o game.$format
    done
    assert_contains game.svg ">$markup</text>"
    assert_same_bytes <(gzip -dc game.svgz) game.svg
    assert_contains game.html ">$markup</h2>"
    assert_contains game.tikz '{Tom \& Jerry \textless{}b\textgreater{} 50\% \_x\_ \textbackslash{}input\{a\}'
    assert_contains game.eps "%%Title: $HOSTILE_TITLE"
    assert_contains game.png "$HOSTILE_TITLE"
    expect_status 0 sprouts draw game.txt -o own.html
    assert_contains own.html 'Tom &amp; Jerry &lt;b&gt; 50% _x_'
    assert_equal "$(count_matches '</script>' own.html) $(count_matches '<i>' own.html)" "1 0"
}

test_outlines_need_no_font() {
    expect_status 0 sprouts draw "$ANNOTATED" --heading --outlines
    assert_lacks stdout '<text'
    assert_contains stdout 'aria-label="A win changes hands twice"'
}

test_a_glyph_that_no_font_has_is_reported_once() {
    expect_status 0 sprouts draw -e "$GAME" --title $'Рассада \U0010FFF0' --each-move -o game.pdf
    assert_equal "$(count_matches 'U+' stderr) $(count_matches 'U+10FFF0' stderr)" "1 1"
}

test_a_png_records_its_resolution() {
    expect_status 0 sprouts draw -e "$GAME" --width 2in --height 1in --dpi 254 -o game.png
    assert_equal "$(od -An -tu4 --endian=big -j16 -N8 game.png | xargs)" "508 254"
    assert_equal "$(od -An -c -j37 -N4 game.png | xargs)" "p H Y s"
    assert_equal "$(od -An -tu4 --endian=big -j41 -N8 game.png | xargs)" "10000 10000"
}

test_every_format_has_the_same_bytes_alone_in_a_batch_and_on_any_threads() {
    cat "$ROOT"/samples/{annotated,russian,brussels,two-spots}.txt >games.txt
    for format in svg svgz pdf png eps tikz html; do
        read -ra draw <<<"sprouts draw games.txt --captions --legend --dpi 50 --format $format"
        "${draw[@]}" -j1 -o one/
        "${draw[@]}" -j3 -o three/
        "${draw[@]}" --game 3 >alone
        assert_same_bytes alone one/games-000003."${format/tikz/tex}"
    done
    sprouts draw games.txt --storyboard --captions -j1 -o one/all.pdf
    sleep 1 # a file must not hold the time
    sprouts draw games.txt --storyboard --captions -j3 -o three/all.pdf
    assert_same_bytes one three
}

test_wrong_usage_is_named() {
    while IFS='|' read -r options expected_message; do
        # shellcheck disable=SC2086
        expect_status 2 sprouts draw -e "$GAME" $options
        assert_contains stderr "$expected_message"
    done <<'END'
--storyboard --animate|choose one
--animate -o a.pdf|SVG
--columns 2|--storyboard
--each-move -o a.svg|holds one
--storyboard --columns 1 --paper a6 -o a.svg|leave out --paper
--each-move --moves 3-1|not a range
--highlight first|--highlight
--highlight 2-|--highlight
--moves 1,2|--moves needs
--storyboard --moves 1,,2|not a range
--moves 0,2 -o a.html|one range
--panels -o a.html|--panels does not suit HTML
--panels --storyboard|choose one
--variations --moves 1|--variations
--panels --moves-per-frame 2|--moves-per-frame needs
--caption A|--caption needs --panels
--signs =|--signs needs --panels
--positions --each-move|--each-move needs records
--start square|--start
--width 5cm --max-width 6cm|choose one
--width 84|84mm
--paper a9|not a paper
--theme neon|large-print
--lang xx|ru
-o a.jpg|names no format
END
    assert_equal "$(list_files .)" "stderr stdout"
}

test_what_is_over_a_limit_is_refused() {
    expect_status 1 run_with_memory_limit 500 sprouts draw -e "$GAME" --width 4000mm --dpi 1200 -o a.png
    assert_contains stderr 'over the limit'
    { echo "$GAME"; head -c 200000 /dev/zero | tr '\0' w; } >long.txt
    expect_status 1 run_with_memory_limit 500 sprouts draw long.txt --commentary -o a.svg
    assert_contains stderr 'captions are over the limit'
    expect_status 1 sprouts draw "$ANNOTATED" --storyboard --columns 1 --width 100cm -o a.tikz
    assert_contains stderr "over TeX's limit"
    expect_status 1 sprouts draw "$ANNOTATED" --commentary --height 1cm -o a.svg
    assert_contains stderr 'no room for the picture'
    assert_equal "$(list_files .)" "long.txt stderr stdout"
}

test_an_oversized_storyboard_is_refused_before_its_layout() {
    # The layout would fail with another message, since no region touches spot 3000.
    while read -r spots message options; do
        sprouts play --spots "$spots" --seed 1 >game.txt
        # shellcheck disable=SC2086
        expect_status 1 sprouts draw game.txt --storyboard --outside 3000 $options
        assert_contains stderr "$message"
    done <<'END'
512 200000 -o a.svg
512 1000000 --paper a4 -o a.pdf
512 PDF's --moves-per-frame 20 -o a.pdf
178 --outlines --outlines -o a.svg
40 TeX's -o a.tex
130 PDF's -o a.pdf
100 PDF's --width 120mm -o a.pdf
100 PNG -o a.png
END
    # On paper, the count depends on the arrangement.
    sprouts play --spots 40 --seed 1 >game.txt
    expect_status 1 sprouts draw game.txt --storyboard --paper a3 --columns 20 -o a.tex
    assert_contains stderr "spots on a page for TeX's memory; use a smaller --paper"
    assert_equal "$(list_files .)" "game.txt stderr stdout"
}

test_several_pages_for_a_one_page_format_are_refused_before_the_layout() {
    sprouts play --spots 100 --seed 1 >game.txt
    for options in --each-move '--storyboard --paper a4' '--storyboard --paper a3 --columns 5' \
        '--panels --moves 1-50 --paper a4'; do
        # shellcheck disable=SC2086
        expect_status 2 sprouts draw game.txt --outside 3000 $options -o a.svg
        assert_contains stderr 'holds one'
    done
    expect_status 0 sprouts draw game.txt --each-move --moves 1 -o a.svg
}

test_a_storyboard_without_paper_is_one_page() {
    for size in --width=120mm --height=80mm --max-width=60mm --theme=print; do
        expect_status 0 sprouts draw "$ROOT/samples/brussels.txt" --game 1 --storyboard $size -o storyboard.pdf
        assert_equal "$(count_pdf_pages storyboard.pdf)" 1
    done
    expect_status 0 sprouts draw "$ROOT/samples/brussels.txt" --game 1 --storyboard --paper a6 -o storyboard.pdf
    (($(count_pdf_pages storyboard.pdf) > 1))
}

test_a_move_that_the_game_lacks_is_an_error() {
    for options in --highlight=99 --highlight=1,2 --layout-from=2 '--storyboard --moves=0,2' \
        '--panels --moves=2-'; do
        # shellcheck disable=SC2086
        expect_status 1 sprouts draw -e '2+ 1(3)2' $options
        assert_contains stderr 'there is no move'
    done
    expect_status 1 sprouts draw -e '3+ 1(4)2' --start '0,0;1,0'
    assert_contains stderr '--start: '
}

test_start_points_that_need_too_long_lines_are_refused() {
    sprouts play --spots 100 --seed 1 -o game.txt
    expect_status 1 sprouts draw game.txt --start "$(printf '%s;' {0..9},{0..9})" -o a.svg
    assert_contains stderr 'use row, circle or grid'
    assert_equal "$(list_files .)" "game.txt stderr stdout"
}

test_an_option_without_effect_gets_one_warning() {
    while read -r option others; do
        # shellcheck disable=SC2086
        expect_status 0 sprouts draw -e 2 -e 22 $option $others -o out/
        assert_equal "$(count_matches "warning: ${option%=*} has no effect" stderr) $(count_matches warning: stderr)" "1 1"
    done <<'END'
--move-time=2
--viewer=page.html
--tex-math
--tex-math --format=tikz --outlines
--misere --analysis-nodes=9
--misere --positions
--spot-letters
--spot-letters --positions
--string
--string --positions --panels
--players
--players --positions
--highlight=last
--arm-letters
--names
--names --format=html
--commentary
--survivors
--alone
--variations
--width=300mm --paper=a4
END
    expect_status 0 sprouts draw "$ANNOTATED" --move 3 --highlight 4 --result
    assert_equal "$(count_matches 'has no effect' stderr)" 2
    # An effect on one game of the batch is enough.
    expect_status 0 sprouts draw -e 1x "$ANNOTATED" --arm-letters --names --survivors --commentary -o out/
    assert_equal "$(<stderr)" ""
}

test_a_list_of_moves_selects_frames() {
    expect_status 0 sprouts draw "$ANNOTATED" --each-move --moves 8-,0,4-5,2,4 -o out/
    assert_equal "$(list_files out | sed 's/annotated-000001-//g; s/\.svg//g')" "00 02 04 05 08 09"
    expect_status 0 sprouts draw "$ANNOTATED" --storyboard --moves 0,2,4-6
    assert_equal "$(count_matches 'class="move"' stdout)" $((2 + 4 + 5 + 6))
    # Three frames last two steps and the final pause of three; move 1 is never the last move.
    expect_status 0 sprouts draw -e "$GAME" --animate --moves 0,2,4 --move-time 1 --highlight last
    assert_equal "$(grep -o 'dur="[^"]*"' stdout | sort -u)" 'dur="5s"'
    assert_equal "$(list_values data-move highlight stdout)" "2 4"
}

test_max_width_shrinks_only_a_figure_that_is_wider() {
    for options in --theme=print '--storyboard --moves=0-1' --panels; do
        read -ra draw <<<"sprouts draw $options"
        "${draw[@]}" -e '2+ 1(3)2' >natural.svg
        expect_status 0 "${draw[@]}" -e '2+ 1(3)2' --max-width 84mm
        assert_contains stdout 'class="move"'
        assert_same_bytes natural.svg stdout
        expect_status 0 "${draw[@]}" "$ROOT/samples/large.txt" --max-width 84mm
        assert_contains stdout 'width="84mm"'
    done
    # The text would be wider than this, but the picture must not grow with it.
    sprouts draw -e "$GAME {A note.}" --commentary --max-width 84mm >noted.svg
    sprouts draw -e "$GAME" >natural.svg
    assert_contains noted.svg 'width="84mm"'
    assert_equal "$(list_values cx spot noted.svg)" "$(list_values cx spot natural.svg)"
}

test_a_better_move_is_dashed_on_the_position_before_each_mistake() {
    expect_status 0 sprouts draw "$ANNOTATED" --each-move --analysis --outside 2 --mirror --width 15cm -o out/
    assert_equal "$(grep -l better-move out/* | sed 's/.*-//' | xargs)" "02.svg 03.svg"
    for file in out/*; do
        record=$(get_description "$file")
        assert_contains "$file" "data-outcome=\"$(sprouts solve -e "$record")\""
        better=$(get_text "$file" | sed -n 's/.* \([^ ]*\) wins (dashed).*/\1/p')
        [[ -z $better ]] || sprouts solve -e "$record $better" >>replies
    done
    assert_equal "$(xargs <replies)" "loss loss"
}

test_euler_counts_are_those_of_the_picture() {
    expect_status 0 sprouts draw -e "$GAME" --euler --region-numbers
    assert_contains <(get_text stdout) '6 spots − 8 lines + 4 regions = 2'
    assert_equal "$(count_matches 'class="region-number"' stdout)" 4
    expect_status 0 sprouts draw -e '2x 1a(3)1b' --euler --width 12cm
    assert_contains <(get_text stdout) '3 crosses − 2 lines + 2 regions = 1 + 2 connected parts'
    expect_status 0 sprouts draw --positions -e 2 --euler
    assert_contains <(get_text stdout) '1 spot − 1 line + 2 regions = 2'
}

test_the_viewer_spells_moves_as_drawn_and_keeps_the_titles_of_several_games() {
    expect_status 0 sprouts draw -e '3+ 1(4)1[2]' --outside 2 --format html
    assert_contains stdout '1. 1(4)1[3]'
    expect_status 0 sprouts draw -e "$GAME" "$ANNOTATED" --title Club --format html
    assert_contains stdout '<title>Club</title>'
    assert_contains stdout 'A win changes hands twice'
    assert_lacks stdout '>Club</h2>'
}
