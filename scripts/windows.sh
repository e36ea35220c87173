#!/usr/bin/env bash
# windows.sh package: cross-compiles, and makes the zip and the installer in build/packages.
# windows.sh test [PATTERN]: runs the tests under Wine.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

linux_build=$build
tools=$ports_cache/windows/tools
cross=(--toolchain "$root/cmake/WindowsToolchain.cmake" -DFLIPSHEET_TOOLS="$tools")

# CMake and ccache want each tool as one program. A wrapper that is right is left alone, or ccache would miss.
need_tools() {
    need_zig
    mkdir -p "$tools"
    local tool wrapper target
    for tool in cc c++ ar ranlib rc; do
        target=
        [[ $tool == c* ]] && target=" -target x86_64-windows-gnu"
        wrapper=$(printf '#!/bin/sh\nexec %q %s%s "$@"' "$zig" "$tool" "$target")
        [[ -f $tools/$tool && $(<"$tools/$tool") == "$wrapper" ]] || echo "$wrapper" >"$tools/$tool"
        chmod +x "$tools/$tool"
    done
}

# configure_windows [CMAKE_OPTION...]
configure_windows() {
    need_packages build windows
    need_tools
    need_libraries windows WindowsToolchain.cmake "$tools" -O2 "$(<"$tools/cc")"
    build=$linux_build/windows
    local zig_library
    zig_library=$("$zig" env | sed -n 's/.*lib_dir = "\(.*\)",/\1/p')
    configure "${cross[@]}" -DFLIPSHEET_LIBRARIES="$libraries" -DFLIPSHEET_SOURCES="$port_sources" \
        -DFLIPSHEET_ZIG_LIBRARY="$(realpath "$zig_library")" -DFLIPSHEET_PACKAGES="$linux_build/packages" "$@"
}

stop_wine() {
    local prefix
    for prefix in "$build"/wine/*/; do
        WINEPREFIX=$prefix wineserver --kill || true
    done
}

# Each test that needs a desktop has a copy of the prefix, in which Wine starts afresh.
start_wine() {
    # Debian's Wine fails to start a program when the heap happens to lie on an address that Windows fixes.
    fix_addresses
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" WINEDEBUG=-all LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY
    rm -rf "$build/wine"
    mkdir "$build/wine"
    trap stop_wine EXIT
    export WINEPREFIX=$build/wine/shared
    "${fixed[@]}" wine winecfg /v win10 &>"$build/wine.log"
    wineserver --wait
    mkdir -p "$WINEPREFIX/drive_y" "$WINEPREFIX/dosdevices/unc/studio/art"
    ln -s ../drive_y "$WINEPREFIX/dosdevices/y:"
    cp -al "$WINEPREFIX" "$build/wine/window"
    cp -al "$WINEPREFIX" "$build/wine/installer"
    # Were a test to start Wine's services, they would hold its output open.
    wineserver --persistent
    "${fixed[@]}" wine wineboot &>>"$build/wine.log"
}

case ${1:-} in
    package)
        configure_windows
        build_targets packages
        ;;
    test)
        need_packages build test wine
        build_targets flipsheet
        configure_windows -DFLIPSHEET_BUILD_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
            -DFLIPSHEET_LINUX_PROGRAM="$linux_build/flipsheet"
        build_targets all packages
        start_wine
        run_tests -R "${2:-.}"
        ;;
    *) exit 2 ;;
esac
