# Bash completion for sprouts. Commands, options and choices all come from --help.

_sprouts() {
    local word=$2 previous=$3 help words=
    # Bash splits --option=value at the equals sign.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=
    if ((COMP_CWORD == 1)); then
        help=$("$1" --help 2>/dev/null)
        words="$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help") --help --version"
    elif help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null); then
        if [[ $word == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif [[ $previous == -* ]]; then
            words=$(grep -E -- "^  (-., )?${previous//[^a-z-]/}[=,]" <<<"$help" |
                sed -n 's/.*\[\(.*|.*\)\]$/\1/p' | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# With nothing to offer, Bash completes file names.
complete -o default -F _sprouts sprouts
