# shellcheck shell=bash
# Downloads Debian's source packages, with no need of root. The caller sets `work` to a folder for apt's lists.
: "${work:?}"

# apt has no source lists by default, so these are made from its binary ones, apart from the system's.
apt_options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/apt"
    -o "Dir::Cache=$work/apt" -o APT::Sandbox::User="$(id -un)")
list_sources() {
    [[ ! -e $work/apt/listed ]] || return 0
    mkdir -p "$work/apt/partial"
    # shellcheck disable=SC2016  # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >"$work/sources.list"
    apt-get "${apt_options[@]}" update
    touch "$work/apt/listed"
}

# Takes the newest version that the mirror has, and leaves its name in `version`.
download() {
    list_sources
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        apt-get "${apt_options[@]}" source --only-source --download-only "$1=$version" && return
    done
    echo "the source package $1 cannot be downloaded" >&2
    return 1
}
