# shellcheck shell=bash
# Downloads Debian's source packages, and its binary packages for other architectures, without root.
# The caller sets `work` to a folder for apt's package lists.
: "${work:?}"

# By default, apt has no package lists for sources or for other architectures. These options make it keep private lists
# in $work, apart from the system's. `list_packages` fetches them from the system's Debian mirrors.
apt_options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/apt"
    -o "Dir::Cache=$work/apt" -o APT::Sandbox::User="$(id -un)")

# list_packages TYPE: fetches apt's package lists of one type, unless already fetched. TYPE is the start of a
# sources.list line, such as `deb-src`.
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

# download PACKAGE: downloads the newest version of the source package that the mirror has, and sets the variable
# `version` to that version.
download() {
    list_packages deb-src
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        apt-get "${apt_options[@]}" source --only-source --download-only "$1=$version" && return
    done
    echo "the source package $1 cannot be downloaded" >&2
    return 1
}
