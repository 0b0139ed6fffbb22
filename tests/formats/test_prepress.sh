# What a press and a typesetter receive: inks, sizes, page templates and unusual characters.
# shellcheck shell=bash

GAME='2+ 1(3)2 1(4)2 3(5)4'

# measure_inks PDF: the cyan, magenta, yellow and black coverage, summed over the pages, as 0 or 1.
measure_inks() {
    gs -q -dSAFER -o - -sDEVICE=inkcov "$1" |
        awk '{ for (i = 1; i <= 4; i++) ink[i] += $i } END { print (ink[1] > 0) (ink[2] > 0) (ink[3] > 0) (ink[4] > 0) }'
}

# write_template ARTWORK: an A4 page.svg whose user unit is the CSS pixel.
write_template() {
    printf '%s\n' '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="210mm" height="297mm">' \
        "$1" '<rect id="puzzles" x="20mm" y="60mm" width="170mm" height="200mm" fill="none"/></svg>' >page.svg
}

print_template() {
    sprouts sheet --kind count --count 1 --seed 1 --key none --template page.svg "$@"
}

# measure_rule PDF: the length in mm of the dark pixels in the row 20 mm from the top.
measure_rule() {
    pdftoppm -r 254 -gray -y 200 -H 1 -W 2100 "$1" | tail -c 2100 | od -An -v -tu1 -w1 |
        awk '$1 < 128 { dark++ } END { printf "%.0f", dark / 10 }'
}

test_black_and_grey_print_in_one_ink() {
    sprouts draw -e "$GAME" --regions all --title '0 0 0 rg' -o figure.pdf
    sprouts sheet --count 2 --seed 1 -o sheet.pdf
    for pdf in figure.pdf sheet.pdf; do
        assert_equal "$(measure_inks $pdf)" 0001
        assert_lacks $pdf /Transparency
    done
    assert_contains <(pdftotext figure.pdf -) '0 0 0 rg'
    sprouts draw -e "$GAME" --regions all --theme colour -o colour.pdf
    [[ $(measure_inks colour.pdf) == 111? ]]
}

test_a_template_keeps_its_millimetres_and_its_opacity() {
    write_template '<rect x="14mm" y="18mm" width="182mm" height="4mm"/>'
    expect_status 0 print_template -o sheet.pdf
    assert_equal "$(measure_rule sheet.pdf)" 182
    write_template '<g opacity="0.3"><rect y="18mm" width="50mm" height="4mm"/>
        <rect y="18mm" width="50mm" height="4mm"/><rect y="18mm" width="50mm" height="4mm"/></g>'
    expect_status 0 print_template -o sheet.pdf
    assert_equal "$(measure_rule sheet.pdf)" 0
}

test_a_filter_is_rasterized_for_print() {
    write_template '<filter id="blur"><feGaussianBlur stdDeviation="2"/></filter>
        <circle cx="100" cy="100" r="40" filter="url(#blur)"/>'
    expect_status 0 print_template -o sheet.pdf
    (($(pdfimages -list sheet.pdf | awk 'NR == 3 { print $13 }') >= 300))
}

test_what_a_pdf_would_lose_of_a_template_is_refused_by_name() {
    while IFS='|' read -r name artwork; do
        write_template "$artwork"
        expect_status 1 print_template -o sheet.pdf
        assert_contains stderr "$name"
        [[ ! -e sheet.pdf ]]
        expect_status 0 print_template -o sheet.svg
    done <<'END'
textPath|<path id="arc" d="M9 9H99"/><text><textPath xlink:href="#arc">Club</textPath></text>
flowRoot|<flowRoot><flowPara>Club</flowPara></flowRoot>
image/webp|<image width="9" height="9" xlink:href="data:image/webp;base64,UklGRgQAAABXRUJQ"/>
@font-face|<style>@font-face { font-family: Club; src: url(data:font/woff2;base64,AAAA) }</style>
END
    write_template '<flowRoot><flowPara/></flowRoot>'
    expect_status 0 print_template -o sheet.pdf
}

test_a_template_of_twelve_megabytes_prints() {
    sprouts draw -e 1+ --dpi 20 -o logo.png
    write_template "<image width='50' height='50' xlink:href='data:image/png;base64,$(
        { cat logo.png && head -c 9000000 /dev/zero; } | base64 -w0)'/>"
    expect_status 0 print_template -o sheet.pdf
    assert_contains <(pdfimages -list sheet.pdf) ' image '
}

test_the_style_of_a_template_leaves_the_puzzles_alone() {
    write_template ''
    print_template -o plain.svg
    write_template '<style>/* { */ circle, svg path, :root ~ g *, svg ~ g text { fill: red; stroke: red }
        .rule { fill: none }</style><rect class="rule" width="200" height="200"/>'
    print_template -o styled.svg
    rsvg-convert plain.svg >plain.png
    rsvg-convert styled.svg >styled.png
    assert_same_bytes plain.png styled.png
}

test_an_eps_has_its_exact_size() {
    sprouts draw -e "$GAME" --theme slides --width 84mm --height 50mm -o game.eps
    assert_contains game.eps '%%HiResBoundingBox: 0 0 238.110 141.732'
}

test_a_pdf_page_is_within_the_limit_of_viewers() {
    expect_status 1 sprouts draw -e "$GAME" --storyboard --columns 1 --width 190in -o tall.pdf
    assert_contains stderr "limit"
    [[ ! -e tall.pdf ]]
}

test_a_pdf_holds_a_template_logo_once() {
    sprouts sheet --count 8 --seed 1 --key none --template "$ROOT/tests/fuzz/pages/inkscape.svg" -o sheet.pdf
    pdfimages -list sheet.pdf | awk '$3 == "image" { print $11 }' >objects
    (($(wc -l <objects) > 1))
    assert_equal "$(sort -u objects | wc -l)" 1
}

test_a_book_has_links_bookmarks_and_text_alternatives() {
    sprouts sheet --count 3 --seed 1 --lang ru --template booklet -o book.pdf
    assert_contains <(pdfinfo book.pdf | tr -s ' ') 'Tagged: yes'
    for entry in '/Lang (ru)' /TrimBox /Outlines '/Subtype /Link'; do
        assert_contains book.pdf "$entry"
    done
    (($(count_matches /Alt book.pdf) >= 6))
    assert_equal "$(count_matches /Alt book.pdf)" "$(count_matches '/S /Figure' book.pdf)"
}
