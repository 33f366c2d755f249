# shellcheck shell=bash disable=SC2154
# Gets the program: from the release of this version, or else by building it. `steps` sets the variables.
sources=$(cd "$action/../../.." && pwd)

# cannot_download FILE STATUS
cannot_download() {
    echo "::error title=covscope::Cannot download $1 from the release of covscope (HTTP status $2). Run the job again, or check the action's input token."
    exit 1
}

# fetch FILE VERSION
# Fails if the release has no such file, and ends the job on any other failure. Only the API serves a private release.
fetch() {
    local status asset api=$GITHUB_API_URL/repos/$COVSCOPE_REPOSITORY/releases
    status=$(request "$1" --retry 3 "$GITHUB_SERVER_URL/$COVSCOPE_REPOSITORY/releases/download/v$2/$1")
    # A server that is private as a whole refuses, or answers with its page for signing in.
    if [[ $status == 40[134] ]] || { [[ $status == 200 ]] && grep -qi '^<!DOCTYPE html' "$1"; }; then
        status=404
        [[ -z ${COVSCOPE_TOKEN:-} ]] || status=$(request_with_token release.json --retry 3 "$api/tags/v$2")
        if [[ $status == 200 ]]; then
            # shellcheck disable=SC2016
            asset=$(jq -j --arg name "$1" '.assets[] | select(.name == $name) | .id' release.json) ||
                cannot_download "$1" "200, but jq is missing or cannot read the answer"
            [[ -n $asset ]] || return 1
            status=$(request_with_token "$1" --retry 3 -H "Accept: application/octet-stream" "$api/assets/$asset")
        elif [[ $status == 404 ]]; then
            return 1
        fi
    fi
    [[ $status == 200 ]] || cannot_download "$1" "$status"
}

# Sets the output `found`. A program that does not match the release's checksum ends the job.
download() {
    local version name archive='' folder=$RUNNER_TEMP/covscope-download
    version=$(sed -n 's/^project(covscope VERSION \([0-9.]*\).*/\1/p' "$sources/CMakeLists.txt")
    case $RUNNER_OS-$RUNNER_ARCH in
    Linux-X64) name=covscope-$version-linux-x86_64 archive=$name.tar.gz ;;
    Linux-ARM64) name=covscope-$version-linux-aarch64 archive=$name.tar.gz ;;
    Windows-X64) name=covscope-$version-windows-x86_64 archive=$name.zip ;;
    esac
    mkdir -p "$folder" "$prefix/bin"
    cd "$folder" || exit
    if [[ -z $archive ]] || ! fetch "$archive" "$version"; then
        echo "There is no release $version for this runner, or the token cannot see it." >&2
        set_output found false
        return
    fi
    fetch SHA256SUMS "$version" || cannot_download SHA256SUMS 404
    if ! grep -qF "$(sha256 <"$archive" | cut -c1-64)  $archive" SHA256SUMS; then
        echo "::error title=covscope::$archive does not match the checksum in its release."
        exit 1
    fi
    if [[ $archive == *.zip ]]; then
        unzip -qoj "$archive" "$name/covscope.exe" -d "$prefix/bin"
    else
        tar -xzf "$archive" --strip-components=1 -C "$prefix"
    fi
    set_output found true
}

# GitHub's hashFiles() sees only the workspace, and an action's own files lie outside it.
write_key() {
    if [[ $(uname) != Linux ]]; then
        echo "::error title=covscope::No release of covscope for this runner can be seen, and the action builds it on Linux only."
        exit 1
    fi
    cd "$sources" || exit
    set_output key "covscope-program-$(uname -m)-$(find CMakeLists.txt CMakePresets.json include src samples/pipelines \
        -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum /etc/os-release | digest)"
    set_output prefix "$prefix"
}

build() {
    cd "$sources" || exit
    .ci/install build
    cmake --preset release
    cmake --build --preset release
    cmake --install build/release --component program --prefix "$prefix" --strip
}
