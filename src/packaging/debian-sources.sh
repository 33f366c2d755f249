# shellcheck shell=bash
# Downloads Debian's source packages and those for other processors, with no need of root. The caller sets `work` to a folder for apt's lists.
: "${work:?}"

# apt has lists of neither by default, so these are made from the system's own, and kept apart from those.
apt_options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/apt"
    -o "Dir::Cache=$work/apt" -o APT::Sandbox::User="$(id -un)")

# list_packages TYPE: adds the lists of this start of a line of sources.list, such as `deb-src`.
list_packages() {
    ! grep -qsxF "$1" "$work/apt/listed" || return 0
    mkdir -p "$work/apt/partial"
    # shellcheck disable=SC2016  # apt expands these
    apt-get indextargets --format "$1"' $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Origin: Debian' >>"$work/sources.list"
    sort -uo "$work/sources.list" "$work/sources.list"
    apt-get "${apt_options[@]}" update
    echo "$1" >>"$work/apt/listed"
}

# download_binary PACKAGE ARCHITECTURE
download_binary() {
    local options=("${apt_options[@]}" -o "APT::Architectures::=$2") version
    list_packages "deb [arch=$2]"
    for version in $(apt-cache "${options[@]}" show "$1:$2" | sed -n 's/^Version: //p' | sort -urV); do
        apt-get "${options[@]}" download "$1:$2=$version" && return
    done
    echo "the package $1 for $2 cannot be downloaded" >&2
    return 1
}

# Takes the newest version that the mirror has, and leaves its name in `version`.
download() {
    list_packages deb-src
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        apt-get "${apt_options[@]}" source --only-source --download-only "$1=$version" && return
    done
    echo "the source package $1 cannot be downloaded" >&2
    return 1
}
