# Completion for clgauge. Options come from its own --help, so they cannot fall behind.

# _clgauge_offer WORDS [PREFIX]
_clgauge_offer() {
    mapfile -t COMPREPLY < <(compgen -P "${2:-}" -W "$1" -- "${current#"${2:-}"}")
}

_clgauge() {
    local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='devices tests run check stability program show compare history import doctor bug-report' command=()
    [[ $COMP_CWORD -gt 1 && " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=("${COMP_WORDS[1]}")

    [[ $current == -* ]] && previous=
    case $previous in
    --format) _clgauge_offer 'text csv json markdown bbcode xenforo vbulletin ascii html reddit discord' ;;
    program) _clgauge_offer 'add list remove' ;;
    --api) _clgauge_offer 'opencl vulkan all' ;;
    --preset) _clgauge_offer 'quick standard thorough' ;;
    --language) _clgauge_offer 'en de ru zh_CN' ;;
    --tests | --rows)
        # Every id and each of its leading parts, after the last comma.
        local ids
        ids=$("$program" tests --format csv 2>/dev/null |
            awk -F, 'NR > 1 { do print $1; while (sub(/\.[^.]*$/, "", $1)) }' | sort -u)
        [[ $previous == --rows && $current != *,* ]] && ids+=' changed best all'
        _clgauge_offer "$ids" "${current%"${current##*,}"}"
        ;;
    *)
        if [[ $current == -* ]]; then
            _clgauge_offer "$("$program" "${command[@]}" --help | grep -oE '^  (-h, )?--[a-z-]+' | grep -oE -- '--.*')"
        elif ((COMP_CWORD == 1)); then
            _clgauge_offer "$commands"
        fi
        ;;
    esac
}

complete -o default -F _clgauge clgauge
