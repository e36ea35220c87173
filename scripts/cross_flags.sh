#!/usr/bin/env bash
# cross_flags.sh windows|macos|web: prints the flags, one a line, with which a Clang parses our code for that system.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

need_port_headers
ours=(-std=c++20 "-I$root" "-I$root/core/runtime" "${port_headers[@]}")
if [[ $1 == web ]]; then
    need_emscripten
    printf '%s\n' --target=wasm32-unknown-emscripten "--sysroot=$(compgen -G "$emscripten/lib/emscripten-*")/cache/sysroot" \
        -iwithsysroot/include/compat "${ours[@]}"
    exit
fi
need_zig
if [[ $1 == windows ]]; then
    target=x86_64-windows-gnu
    printf '%s\n' -DNOMINMAX -DUNICODE -DWIN32_LEAN_AND_MEAN -DSDL_MAIN_HANDLED
else
    target=aarch64-macos
fi
printf '%s\n' "--target=$target" -nostdlibinc "${ours[@]}"
# zig tells where its system headers are. Those of its own Clang would not suit another, whose own
# must come before the C library's.
ZIG_VERBOSE_CC=1 "$zig" c++ -target "$target" -E -x c++ /dev/null 2>&1 >/dev/null |
    sed 's/ -isystem / -isystem/g; s/ -/\n-/g' | grep -E '^-(D|isystem)' |
    sed -E '\,/(lib|zig)/include$,d; s,^-isystem(.*/libc/),-idirafter\1,'
