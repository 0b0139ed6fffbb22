# The viewer and the animation in headless browsers; the assertions are in browser.js.
# shellcheck shell=bash

write_pages() {
    printf '1+ 1(3)1\n1+ 1(2)1 {%s}\n' "$HOSTILE_TITLE" >bad.txt
    expect_status 1 sprouts draw "$ROOT"/samples/{annotated,brussels}.txt bad.txt --analysis --dead-spots \
        --title "$HOSTILE_TITLE" -o games.html
    ! grep -E '(src|href)="[^d]|url\(|@import' games.html || fail_test 'the page is not self-contained'
    sprouts play --spots 20 --seed 1 | sprouts draw -o large.html
    sprouts draw -o variations.html -e '4+ 1(5)2 {[%circle 5]} 3(6)4
        {3(6)3 1(7)2 {[%arrow 7 here] or 4(7)4 1(8)2} 4(8)5} 1(7)3'
    sprouts play --spots 6 --count 100 --seed 1 |
        sed -E '77s/^6\+/Spring final\n6- (Zoë Ng - Jo Lee)/; 76s/$/ I/' >many.txt
    sprouts draw many.txt -o many.html
    echo '<!DOCTYPE html><meta charset="utf-8">{{games}}' >plain-page.html
    sprouts draw many.txt --viewer plain-page.html -o plain.html
    (($(wc -c <many.html) * 5 < $(wc -c <plain.html) * 2)) || fail_test 'the games are not packed'
    sprouts draw "$ROOT/samples/two-spots.txt" --animate --move-time 1 --commentary -o game.svg
    { echo '<!DOCTYPE html><meta charset="utf-8">' && tail -n +2 game.svg; } >animation.html
}

run_browser_tests() {
    write_pages
    BROWSER_NAME=$1 BROWSER_PATH=$(command -v "$2") HOSTILE_TITLE=$HOSTILE_TITLE \
        node --test-reporter=dot "$ROOT/tests/formats/browser.js"
}

test_pages_in_chromium() {
    run_browser_tests chrome chromium
}

test_pages_in_firefox() {
    run_browser_tests firefox firefox-esr
}
