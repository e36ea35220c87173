#!/usr/bin/env bash
# usage: macos.sh [all]
# Compiles for macOS what touches the system, or all of core and app. Nothing is linked or run.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

case ${1:-} in
    '') tops=(core/io app/platform) ;;
    all) tops=(core app) ;;
    *)
        echo "usage: ./dev test macos [all]" >&2
        exit 2
        ;;
esac

need_packages build
need_zig
need_port_headers
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A folder is one unit, as in the build.
cd "$root"
find "${tops[@]}" -name '*.cpp' -not -path '*/linux/*' -not -path '*/windows/*' -not -path '*/web/*' |
    sort | while read -r file; do
    folder=$(dirname "$file")
    echo "#include \"$file\"" >>"$work/${folder//\//-}.cpp"
done
printf '%s\0' "$work"/*.cpp | xargs -0 -P "$(nproc)" -I UNIT \
    "$zig" c++ -target aarch64-macos -std=c++20 -g0 -fno-sanitize=undefined \
    -Wall -Wextra -Wconversion -Wno-sign-conversion -Werror -DFLIPSHEET_VERSION='"0"' \
    -I . -I core/runtime "${port_headers[@]}" -c UNIT -o UNIT.o
echo "${tops[*]}: compiled for macOS."
