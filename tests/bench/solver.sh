# The solver's section of `run`. POSITIONS may name a file of position strings to time as well, and
# SPOTS_YARDS give the time that SPOTS takes for their nimbers.
# shellcheck shell=bash disable=SC2154 # `run` sets seed, and its `measure_command` the figures

positions=${POSITIONS:+$(realpath -e "$POSITIONS")}

# compare_with_spots NAME YARDS ARGUMENT...: a row beside the yards that SPOTS takes, or - if none are known.
compare_with_spots() {
    local ratio=-
    measure_command sprouts solve -j1 "${@:3}"
    if grep unknown out/stdout >&2; then exit 1; fi
    [[ $2 == - ]] || ratio=$(format_expression %.0f "$2 * $yard / $cpu")
    [[ $2 == - ]] || echo "$ratio" >>ratios
    print_row "$1" "$(awk 'END { print NR == 1 ? $1 : NR " lines" }' out/stdout)" "$cpu" "$megabytes" \
        "$(format_expression %.3f "$cpu / $yard")" "$2" "$ratio"
}

# measure_analysis SPOTS MOVES [--misere]: a row for the verdicts on three random games.
measure_analysis() {
    local game frame_count=0 verdict_count=0 max_cpu=0
    sprouts play --spots "$1" --moves "$2" --count 3 --seed "$seed" "${@:3}" -o analysed.txt
    for game in 1 2 3; do
        runs=1 measure_command sprouts draw -j1 --game $game --storyboard --analysis analysed.txt
        frame_count=$((frame_count + $(grep -o 'data-outcome=' out/stdout | wc -l)))
        verdict_count=$((verdict_count + $(grep -oE 'data-outcome="(win|loss)' out/stdout | wc -l)))
        max_cpu=$(format_expression %.1f "($cpu > $max_cpu ? $cpu : $max_cpu)")
    done
    print_row "\`$(head -n 1 analysed.txt | cut -d ' ' -f 1)\`" "$frame_count" "$verdict_count" "$max_cpu"
}

benchmark_solver() {
    local yard start spots
    measure_command sh -c 'seq 5000000 | gzip -9 >/dev/null'
    yard=$cpu
    print_table_header "Solving on one thread, with a yard of $yard s" work answer 'CPU s' 'peak MB' yards \
        'SPOTS, yards' 'SPOTS / solve'
    for start in 8:0.22 11:0.18 12:6.0 13:8.8 14:34 16:6.3 17:3.1; do
        compare_with_spots "\`${start%:*}+\`" "${start#*:}" -e "${start%:*}+"
    done
    [[ -z $positions ]] ||
        compare_with_spots 'nimbers of POSITIONS' "${SPOTS_YARDS:--}" --positions --nimber "$positions"
    print_row 'geometric mean' '' '' '' '' '' \
        "$(awk '{ sum += log($1) } END { printf "%.0f", exp(sum / NR) }' ratios)"

    print_table_header 'Other searches on one thread' work answer 'CPU s' 'peak MB'
    for start in 20+:loss 25+:loss 12-:win 14-:loss 15-:loss 16-:win 17-:win; do
        measure_command sprouts solve -j1 --timeout 60 -e "${start%:*}"
        grep -qx "${start#*:}" out/stdout || { echo "$start: got $(<out/stdout)" >&2 && exit 1; }
        print_row "\`${start%:*}\`" "${start#*:}" "$cpu" "$megabytes"
    done
    measure_command sprouts solve --trees -e 6+
    print_row "game trees from \`6+\`" "$(cut -f 2 out/stdout)" "$cpu" "$megabytes"

    print_table_header 'Analysis at the default budget' start frames verdicts 'slowest game, CPU s'
    measure_analysis 14 24
    measure_analysis 12 20 --misere
    measure_analysis 17 30 --misere

    print_table_header 'Solving a batch' command '-j1, wall s' '-j2, wall s' speed-up
    for spots in 10 11 12; do
        sprouts play --spots $spots --moves 3 --count 60 --seed "$seed"
    done >openings.txt
    print_speedup solve openings.txt
}
