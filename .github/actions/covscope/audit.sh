# shellcheck shell=bash disable=SC2154
# Runs covscope. `steps` sets the variables.

# actions/checkout fetches one commit by default. If this fails, covscope says what the clone lacks.
fetch_history() {
    [[ $(git rev-parse --is-shallow-repository 2>/dev/null) == true ]] || return 0
    local branch wanted=("$(git rev-parse HEAD)")
    for branch in "${COVSCOPE_DEFAULT_BRANCH:-}" "${GITHUB_BASE_REF:-}"; do
        [[ -z $branch ]] || wanted+=("+refs/heads/$branch:refs/remotes/origin/$branch")
    done
    GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-tags --no-recurse-submodules --unshallow origin "${wanted[@]}" ||
        echo "::warning title=covscope::Cannot fetch the history. Set fetch-depth: 0 on actions/checkout."
}

# For `ci`: names this job's state. The workflow's name is no part of it, since the default branch may have a workflow of
# its own, and of the arguments only the selectors are.
prepare() {
    local id selectors
    selectors=$(awk 'after_flag || /^ *--only/ { print } { after_flag = /^ *--only *$/ }' <<<"$COVSCOPE_ARGUMENTS")
    id=$(printf '%s\n' "$GITHUB_JOB" "$COVSCOPE_MATRIX" "$COVSCOPE_FOLDER" "$selectors" | digest)
    set_output id "$id"
    set_output key "covscope-state-$id-$GITHUB_SHA-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
    set_output state "$RUNNER_TEMP/covscope-state-$id"
    set_output pages "$RUNNER_TEMP/covscope-pages-$id"
    fetch_history
}

state_digest() {
    { cat "$COVSCOPE_STATE"/* 2>/dev/null || true; } | digest
}

run() {
    local line before status=0 command=("$prefix/bin/covscope")
    if [[ -n $COVSCOPE_COMMAND ]]; then
        command+=("$COVSCOPE_COMMAND")
    elif [[ -n $COVSCOPE_ARGUMENTS ]]; then
        echo "::notice title=covscope::Arguments with no command run check. Set command: ci for baselines, the audit of the tests and the comment."
        command+=(check)
    else
        command+=(ci)
    fi
    while read -r line; do
        [[ -z $line ]] || command+=("$line")
    done <<<"$COVSCOPE_ARGUMENTS"
    echo "$prefix/bin" >>"$GITHUB_PATH"
    [[ -n ${COVSCOPE_STATE:-} ]] || exec "${command[@]}"

    before=$(state_digest)
    "${command[@]}" --state "$COVSCOPE_STATE" --output "html=$COVSCOPE_PAGES/covscope.html" \
        --output "markdown=$COVSCOPE_PAGES/covscope.md" || status=$?
    [[ $(state_digest) == "$before" ]] || set_output saved true
    [[ ! -s $COVSCOPE_PAGES/covscope.md ]] || set_output judged true
    return "$status"
}
