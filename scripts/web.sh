#!/usr/bin/env bash
# web.sh build: compiles the editor to WebAssembly, and puts the site together in build/web/site.
# web.sh package: also zips it into build/packages.
# web.sh run [PORT]: also serves it on this machine.
# web.sh test [PATTERN]: runs the tests in Chromium, or those whose names match.
# web.sh bench SHEET: prints what opening and exporting it costs in Chromium, for tests/bench.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

linux_build=$build

# build_web TARGET...
build_web() {
    need_packages build fonts
    need_emscripten
    need_libraries web WebToolchain.cmake "$emscripten" -Os
    build=$linux_build/web
    configure --toolchain "$root/cmake/WebToolchain.cmake" -DFLIPSHEET_TOOLS="$emscripten" \
        -DFLIPSHEET_LIBRARIES="$libraries" -DFLIPSHEET_SOURCES="$port_sources" \
        -DFLIPSHEET_PACKAGES="$linux_build/packages"
    # With these, another clone finds the same objects in the compiler's cache.
    CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=locale cmake --build "$build" -j "$(nproc)" --target "$@"
}

case ${1:-} in
    build) build_web site ;;
    package) build_web packages ;;
    run)
        build_web site
        exec python3 -m http.server --bind 127.0.0.1 --directory "$build/site" "${2:-8000}"
        ;;
    bench)
        need_packages web
        "$root/scripts/javascript.sh" install >&2
        build_web site >&2
        FLIPSHEET_SITE=$build/site exec node "$root/tests/web/bench.js" "${@:2}"
        ;;
    test)
        need_packages web
        "$root/scripts/javascript.sh" install
        # The tests compare with what the desktop's program writes.
        [[ -n ${FLIPSHEET_PROGRAM:-} ]] || build_targets flipsheet
        build_web packages
        FLIPSHEET_PROGRAM=${FLIPSHEET_PROGRAM:-$linux_build/flipsheet} FLIPSHEET_SITE=$build/site \
            FLIPSHEET_PACKAGES=$linux_build/packages exec node "$root/tests/web/run.js" "${@:2}"
        ;;
    *) exit 2 ;;
esac
