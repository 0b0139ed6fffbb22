# Fixtures and SVG accessors for the tests of `sprouts draw`.
# shellcheck shell=bash disable=SC2034

GAME='2+ 1(3)2 1(4)2 3(5)4 1(6)2'
ANNOTATED=$ROOT/samples/annotated.txt

# list_values ATTRIBUTE CLASS FILE: the distinct values on elements of the class, on one line.
list_values() {
    sed -n "s/.*class=\"$2\".* $1=\"\([^\"]*\)\".*/\1/p" "$3" | sort -nu | paste -s -d ' '
}

# list_attribute ATTRIBUTE FILE: all its values in document order, separated by semicolons.
list_attribute() {
    sed -n "s/.* $1=\"\([^\"]*\)\".*/\1/p" "$2" | paste -s -d ';'
}

# get_text FILE: all text elements, on one line, with plain spaces.
get_text() {
    sed -n 's/<text[^>]*>\([^<]*\)<.*/\1/p' "$1" | sed 's/\xc2\xa0/ /g' | paste -s -d ' '
}

get_description() {
    sed -n 's,.*<desc>\(.*\)</desc>.*,\1,p' "$1"
}

# count_rows CLASS FILE: the number of distinct vertical offsets among groups of the class.
count_rows() {
    grep "<g class=\"$1\"" "$2" | sed 's/.*translate([^ ]* \([^)]*\)).*/\1/; t; s/.*/0/' |
        sort -u | wc -l
}

count_pdf_pages() {
    grep -aoE '/Type ?/Page\b' "$1" | wc -l
}
