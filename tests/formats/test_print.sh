# PDF, EPS and TikZ, as the tools of a publisher read them.
# shellcheck shell=bash

RUSSIAN=$ROOT/samples/russian.txt

# get_pdf_property NAME PDF
get_pdf_property() {
    pdfinfo "$2" | sed -n "s/^$1: *//p"
}

extract_text() {
    pdftotext "$1" - | tr -s '\n' ' ' >text
}

# The pictures of two one-page PDFs differ in under one pixel in a hundred of those with ink.
assert_same_appearance() {
    for pdf; do
        pdftoppm -r 200 -gray -W 600 -H 600 "$pdf" | tail -c 360000 | od -An -v -tu1 -w1 >"$pdf.pixels"
    done
    paste "$1.pixels" "$2.pixels" |
        awk '$1 < 128 { ink++ } ($1 - $2) ^ 2 > 200 ^ 2 { odd++ } END { exit !(odd < ink / 100) }' ||
        fail_test "$1 and $2 do not look alike"
}

# typeset_figure PREAMBLE FIGURE: makes book.pdf, whose page is the figure.
typeset_figure() {
    printf '%s\n' '\documentclass{article}\usepackage{tikz}' "$1" '\begin{document}' \
        "\\setbox0\\hbox{\\input{$2}}" '\pdfpagewidth\wd0 \pdfpageheight\ht0' \
        '\hoffset-1in \voffset-1in \shipout\box0 \end{document}' >book.tex
    pdflatex -halt-on-error -interaction=nonstopmode book.tex >log 2>&1 || fail_test "$(tail -n 20 log)"
}

test_a_pdf_has_a_page_of_the_given_size_for_each_figure() {
    sprouts play --spots 4 --count 5 --seed 1 | sprouts draw --width 4in --height 3in -o games.pdf
    assert_equal "$(get_pdf_property Pages games.pdf)" 5
    assert_equal "$(get_pdf_property 'Page size' games.pdf)" '288 x 216 pts'
    sprouts draw "$RUSSIAN" --each-move -o moves.pdf
    assert_equal "$(get_pdf_property Pages moves.pdf)" 6
    assert_equal "$(pdfimages -list moves.pdf | tail -n +3)" ""
}

test_a_storyboard_runs_over_numbered_pages() {
    sprouts draw "$ROOT/samples/large.txt" --storyboard --paper a4 -o story.pdf
    assert_contains <(get_pdf_property 'Page size' story.pdf) A4
    pages=$(get_pdf_property Pages story.pdf)
    ((pages > 1))
    extract_text story.pdf
    assert_contains <(tr -d ' ' <text) "$pages/$pages"
    for move in $(sprouts check --tidy "$ROOT/samples/large.txt" | cut -d ' ' -f 2-); do
        assert_contains text "$move"
    done
}

test_a_pdf_embeds_its_fonts_and_keeps_its_text() {
    sprouts draw "$RUSSIAN" --lang ru --captions --legend --title "$HOSTILE_TITLE" -o game.pdf
    assert_equal "$(pdffonts game.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" yes
    assert_equal "$(get_pdf_property Title game.pdf)" "$HOSTILE_TITLE"
    extract_text game.pdf
    assert_contains text "$HOSTILE_TITLE"
    assert_contains text 'Линия окружает петлю.'
    assert_contains text 'делает следующий ход'
    sprouts draw "$RUSSIAN" --captions --outlines -o shapes.pdf
    sprouts draw "$RUSSIAN" --captions -o live.pdf
    assert_equal "$(pdffonts shapes.pdf | tail -n +3)" ""
    assert_same_appearance live.pdf shapes.pdf
}

test_an_eps_shows_what_the_pdf_does() {
    for format in eps pdf; do
        sprouts draw "$RUSSIAN" --title "$HOSTILE_TITLE" --names --regions all --players \
            --width 5in --height 4in -o game.$format
    done
    assert_contains game.eps '%%BoundingBox: 0 0 360 288'
    gs -q -dSAFER -dEPSCrop -sDEVICE=pdfwrite -o eps.pdf game.eps
    assert_same_appearance game.pdf eps.pdf
    extract_text eps.pdf
    assert_contains text "$HOSTILE_TITLE"
}

test_tikz_shows_what_the_pdf_does() {
    for format in tikz pdf; do
        sprouts draw "$ROOT/samples/brussels.txt" --numbers none --regions all --players --lives \
            --highlight last --width 3.5in --height 3.5in -o game.$format
    done
    typeset_figure '' game.tikz
    assert_equal "$(get_pdf_property 'Page size' book.pdf | awk '{ printf "%.1f %.1f", $1, $3 }')" '252.0 252.0'
    assert_same_appearance game.pdf book.pdf
}

test_tikz_sets_its_text_in_the_font_of_the_document() {
    sprouts draw "$ROOT/samples/annotated.txt" --storyboard --captions --legend --move-numbers \
        --title "$HOSTILE_TITLE"$' 3n−1 ≥\u202f2n' -o story.tikz
    typeset_figure '' story.tikz
    assert_contains <(pdffonts book.pdf) CMR9
    extract_text book.pdf
    assert_contains text 'Tom & Jerry <b> 50%'
    assert_contains text '\input{a} </script>'
    assert_contains text '≥'
    sprouts draw "$RUSSIAN" --lang ru --captions --title "$HOSTILE_TITLE \$#^~|" -o russian.tikz
    typeset_figure '\usepackage{cmap}\usepackage[T2A]{fontenc}\usepackage[russian]{babel}' russian.tikz
    extract_text book.pdf
    assert_contains text "$HOSTILE_TITLE \$#^~|"
    assert_contains text 'Линия окружает петлю.'
}

test_no_character_stops_pdflatex() {
    symbols=$(sed -n '/^static constexpr char [MU]/,/;$/p' "$ROOT/src/output/tex_text.c" |
        grep -oP '[^\x00-\x7f]' | paste -s -d ' ')
    ((${#symbols} > 300))
    sprouts draw -e "1+ {$symbols}" --commentary --move 0 --width 5in -o symbols.tikz
    assert_contains symbols.tikz '\ensuremath{\equiv}'
    assert_lacks symbols.tikz controls
    typeset_figure '' symbols.tikz
    sprouts draw -e 1+ --title '«α» ą ♞ ☃' -o shapes.tikz
    assert_contains shapes.tikz controls
    typeset_figure '' shapes.tikz
    sprouts draw -e 1+ --title '«Ёж» „Ґґ ЂЄЅІЇЈЉЊЋЎЏ ёђєѕіїјљњћўџ“ №' -o cyrillic.tikz
    assert_lacks cyrillic.tikz controls
    typeset_figure '\usepackage[T2A]{fontenc}' cyrillic.tikz
}

test_an_author_can_draw_on_the_spots_of_a_tikz_figure() {
    sprouts draw -e '2+ 1(3)2' -o game.tikz
    typeset_figure '\tikzset{sprouts/.style={execute at end picture={\node at (spot-3) {Here};}}}' game.tikz
    extract_text book.pdf
    assert_contains text Here
}

test_a_storyboard_without_paper_is_one_page() {
    sprouts draw "$ROOT/samples/brussels.txt" --storyboard --width 120mm -o storyboard.pdf
    assert_equal "$(get_pdf_property Pages storyboard.pdf)" 1
}
