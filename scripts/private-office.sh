# What the scripts that fetch another LibreOffice share. They set "folder" first.
# shellcheck shell=bash

root=${folder:?}/root
home=$root/usr/lib/libreoffice

fail() {
    echo "$1" >&2
    exit 1
}

begin() { # VERSION
    grep -qsx VERSION_CODENAME=bookworm /etc/os-release || fail "LibreOffice $1 can be fetched only on Debian 12."
    echo "Unpacking LibreOffice $1 in $folder" >&2
    rm -rf "$folder"
}

finish() {
    rm -rf "$folder/apt"
    touch "$folder/complete"
}

private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt/cache" \
        -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)" "$@" >&2
}

private_sources() { # RELEASE
    local mirror key=/usr/share/keyrings/debian-archive-keyring.gpg
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' 'Component: main' | sed -n 1p)
    [[ -n $mirror ]] || fail "apt has no source for bookworm main, so the mirror of the backports is unknown."
    mkdir -p "$folder"/apt/{lists,cache/archives}/partial
    printf "deb [signed-by=$key] %s %s main\n" "$mirror" "$1" "$mirror" "$1-backports" > "$folder/apt/sources.list"
    private_apt update --error-on=any
}

require_version() { # VERSION
    compgen -G "$folder/apt/cache/archives/libreoffice-core_*$1.*.deb" > /dev/null ||
        fail "apt did not fetch LibreOffice $1. It is already installed, or the backports now have another version."
}

unpack() {
    local package link library
    for package in "$folder"/apt/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$root"
    done
    # Debian's installer completes the registry from this folder.
    mkdir -p "$root/etc/libreoffice/registry"
    while IFS= read -r -d '' link; do
        if [[ -e $root$(readlink "$link") ]]; then ln -sfn "$root$(readlink "$link")" "$link"; fi
    done < <(find "$root" -type l -lname '/*' -print0)
    cp -r --remove-destination "$home/share/.registry/." "$home/share/registry/"
    # A relative link may lead to a package that the machine already has.
    while IFS= read -r -d '' link; do
        library=$(realpath -m "$link")
        if [[ -e ${library#"$root"} ]]; then ln -sfn "${library#"$root"}" "$link"; fi
    done < <(find "$root" -xtype l -print0)
    sed -i -E "s#file://(/usr/lib|/etc)/libreoffice#file://${root// /%20}\1/libreoffice#" "$home"/program/{fundamental,soffice}rc
}
