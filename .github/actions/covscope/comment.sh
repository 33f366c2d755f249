# shellcheck shell=bash disable=SC2016
# Posts the Markdown on the pull request, or edits the comment that this job posted before. It never fails the job.

no_comment() {
    echo "::notice title=covscope::No comment was posted, since $1. The job's summary has the same text."
    exit 0
}

# refused STATUS
refused() {
    case $1 in
    401 | 403 | 404) no_comment "this job may not write to the pull request. It needs the permission pull-requests: write, which a fork never gets" ;;
    *) no_comment "GitHub answered with the HTTP status $1" ;;
    esac
}

comment() {
    command -v jq >/dev/null || no_comment "jq is not installed"
    local api=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues marker status id='' page=0 count=100 footer=''
    marker="<!-- covscope $COVSCOPE_JOB $(digest <<<"$GITHUB_WORKFLOW") -->"
    cd "$COVSCOPE_PAGES" || exit

    while [[ -z $id ]] && ((count == 100 && ++page <= 50)); do
        status=$(request_with_token comments.json --retry 3 "$api/$COVSCOPE_PULL_REQUEST/comments?per_page=100&page=$page")
        [[ $status == 200 ]] || refused "$status"
        count=$(jq -j length comments.json) || no_comment "GitHub's answer is no list of comments"
        # A person may have quoted the marker, and could edit that comment afterwards.
        id=$(jq -j --arg marker "$marker" \
            'map(select(.user.type != "User" and (.body // "" | startswith($marker))))[0].id // empty' comments.json)
    done

    [[ -z ${COVSCOPE_REPORT_URL:-} ]] || footer="[The full report, with the diff]($COVSCOPE_REPORT_URL)"
    jq -Rs --arg marker "$marker" --arg footer "$footer" '{body: "\($marker)\n\(.)\n\($footer)"}' covscope.md >comment.json
    local method=POST url=$api/$COVSCOPE_PULL_REQUEST/comments
    [[ -z $id ]] || method=PATCH url=$api/comments/$id
    # Not tried again, since a request that seemed to fail may have posted.
    status=$(request_with_token answer.json -X "$method" -H "Content-Type: application/json" --data-binary @comment.json "$url")
    [[ $status == 20[01] ]] || refused "$status"
}
