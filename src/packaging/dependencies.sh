#!/bin/sh
# dependencies.sh check COMPILER LIBRARY...   reports what a build lacks, and installs nothing
# dependencies.sh install GROUP...            installs the missing Debian packages of those groups
set -eu

MIN_GCC_VERSION=16
MIN_CLANG_VERSION=22 # for the fuzzers

is_supported_compiler() {
    $1 -std=c23 -E -x c - >/dev/null 2>&1 <<END
#if __GNUC__ < $MIN_GCC_VERSION && __clang_major__ < $MIN_CLANG_VERSION
#error
#endif
END
}

list_packages() {
    case $1 in
    build)
        is_supported_compiler "${CC:-gcc}" || echo gcc-$MIN_GCC_VERSION
        echo libc6-dev pkg-config libglib2.0-dev libxml2-dev libcjson-dev zlib1g-dev libpng-dev \
            librsvg2-dev libpango1.0-dev libqpdf-dev fonts-liberation
        ;;
    test) echo libcunit1-dev locales fonts-dejavu-core ;;
    formats) echo librsvg2-bin poppler-utils ghostscript chromium firefox-esr texlive-latex-base \
        texlive-pictures texlive-lang-cyrillic ;;
    lint) echo clang-format-22 clang-tidy-22 shellcheck mandoc ;;
    fuzz) echo clang-22 libclang-rt-22-dev ;;
    package) echo dpkg-dev git ;;
    bench) echo graphviz time ;;
    *) echo "no group of packages is called $1" >&2 && exit 2 ;;
    esac
}

check_dependencies() {
    if ! is_supported_compiler "$1"; then
        echo "The build needs GCC $MIN_GCC_VERSION or later, which '$1' is not. Name it as in: make CC=gcc-$MIN_GCC_VERSION"
        exit 1
    fi
    shift
    pkg-config --exists "$@" 2>/dev/null && return
    missing=
    command -v pkg-config >/dev/null || missing=" pkg-config"
    for library; do
        pkg-config --exists "$library" 2>/dev/null || missing="$missing $library"
    done
    echo "The build needs these, and cannot find them:$missing"
    echo "On Debian or Ubuntu, 'make demo' installs them. The packages are:"
    list_packages build
    exit 1
}

install_dependencies() {
    required=$(for group; do list_packages "$group"; done | tr '\n' ' ')
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you."
        echo "You need your system's equivalents of: $required"
        return
    fi
    missing=
    # shellcheck disable=SC2086 # lists of words
    present=$(dpkg-query -W -f '${db:Status-Status}:${Package} ' $required 2>/dev/null || true)
    for package in $required; do
        case " $present" in
        *" installed:$package "*) ;;
        *) missing="$missing $package" ;;
        esac
    done
    [ -z "$missing" ] && return
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    echo "Installing missing packages with ${sudo:+sudo }apt-get:$missing"
    if [ -n "$sudo" ] && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing"
        exit 1
    fi
    # One unreachable source fails the update, but need not stop the installation.
    $sudo apt-get update -qq || true
    # A new machine's automatic updates may hold the lock for a while.
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 $missing
}

command=$1
shift
"${command}_dependencies" "$@"
