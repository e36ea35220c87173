# shellcheck shell=bash
# Bash completion for flipsheet. It asks the program, so it knows whatever the program does.

_flipsheet() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 command=() choices
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    case $previous in
        -f | --format) choices=$("$program" formats | awk '$2 == "writes" || $4 == "writes" { print $1 }') ;;
        --mode) choices="loop once oscillate" ;;
        --clips) choices="rows columns sheet" ;;
        --keep) choices="ours theirs" ;;
        --layout) choices="atlas grid strip" ;;
        *)
            if [[ $word == -* ]]; then
                choices=$("$program" "${command[@]}" --help 2>/dev/null |
                    awk '/^  -/ { gsub(",", " ", $1); print $1 }')
            elif ((COMP_CWORD == 1)); then
                choices=$("$program" --help | awk '/^  [a-z]+ / { print $1 }')
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
    # The first word may be a file as well. Elsewhere Bash offers files if nothing else fits.
    if ((COMP_CWORD == 1)) && [[ $word != -* && ${#COMPREPLY[@]} -gt 0 ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -o filenames -F _flipsheet flipsheet
