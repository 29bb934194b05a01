# shellcheck shell=bash
# Sourced by the scripts beside it: finds what they need, and installs what is missing on Debian.

missing_packages=()
missing_names=()

lacks() { # PACKAGE NAME
    missing_packages+=("$1")
    missing_names+=("$2")
}

has() {
    command -v "$1" > /dev/null
}

on_debian() {
    has apt-get && has dpkg-query
}

need_program() { # PROGRAM PACKAGE
    has "$1" || lacks "$2" "$1"
}

# For what only Debian splits off into a package of its own.
need_debian_package() {
    if on_debian && [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2> /dev/null) != installed ]]; then
        lacks "$1" "$1"
    fi
}

java_release() {
    "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p' | grep . || echo 0
}

need_build_tools() {
    # Not the headless JDK: LibreOffice loads Java's desktop libraries.
    (($(java_release) >= 17)) || lacks default-jdk "a JDK, 17 or later"
    has wget || need_program curl curl
    need_program unzip unzip
    need_debian_package ca-certificates
}

need_office() {
    # An office that Debian did not package comes whole.
    local office
    office=$(readlink -f "$(command -v soffice || command -v soffice.exe || command -v libreoffice)" || true)
    if [[ -n $office && $office != /usr/lib/libreoffice/* || -d /Applications/LibreOffice.app ||
        -d ${HOME:-}/Applications/LibreOffice.app || -f ${PROGRAMFILES:-}/LibreOffice/program/soffice.exe ]]; then
        return
    elif on_debian; then
        need_debian_package libreoffice-writer
        need_debian_package libreoffice-math
        need_debian_package libreoffice-java-common
        need_debian_package fonts-liberation
        need_debian_package fonts-noto-color-emoji
    else
        lacks libreoffice-writer "LibreOffice Writer, 7.4 or later, with Java support"
    fi
}

need_screen() {
    need_program Xvfb xvfb
    need_program xdotool xdotool
    need_program openbox openbox
    need_program import imagemagick
}

need_python_bindings() {
    need_debian_package python3-uno
}

need_keychain() {
    need_program dbus-daemon dbus-daemon
    need_program gnome-keyring-daemon gnome-keyring
    need_program secret-tool libsecret-tools
}

need_apertium() {
    [[ $(apertium -l 2> /dev/null) == *eng-spa* ]] || lacks apertium-eng-spa "Apertium with its eng-spa pair"
}

install_missing() {
    ((${#missing_packages[@]})) || return 0
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! on_debian || { ((EUID != 0)) && ! has sudo; }; then
        echo "Install these, then run this again:" >&2
        printf '  %s\n' "${missing_names[@]}" >&2
        echo "On Debian, as root: apt-get install ${missing_packages[*]}" >&2
        exit 1
    fi
    echo "Installing ${missing_packages[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing_packages[@]}" >&2
    if (($(java_release) < 17)); then
        echo "Deckle needs a JDK, 17 or later. Set JAVA_HOME to one, or unset it to use the one on the PATH." >&2
        exit 1
    fi
}

# Builds the project, and runs a class from the test sources with the extension at hand.
run_test_program() {
    local project
    project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
    (cd "$project" && ./mvnw --batch-mode --quiet -DskipTests package \
        org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath -Dmdep.outputFile=target/test.classpath >&2)
    # Java reads arguments and file names in the locale's encoding.
    [[ $(locale charmap 2> /dev/null) == UTF-8 ]] || export LC_ALL=C.UTF-8
    exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Ddeckle.oxt="$project/target/deckle.oxt" \
        -cp "$project/target/test-classes:$project/target/classes:$(< "$project/target/test.classpath")" "$@"
}
