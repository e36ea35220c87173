#!/usr/bin/env bash
# other_builds.sh monkey [ACTIONS [SEED]]: random actions under AddressSanitizer and UBSan.
# other_builds.sh threads: the stories of jobs and of days under ThreadSanitizer.
# other_builds.sh imgui: the stories and the real window on conda-forge's Dear ImGui.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

# need_stories NAME [RUNNER...]: GoogleTest succeeds when its filter matches nothing.
need_stories() {
    if [[ $("${@:2}" "$build/tests/stories_tests" --gtest_list_tests --gtest_filter="$1*") != *"$1"* ]]; then
        echo "Nothing was tested: no story is named $1." >&2
        exit 1
    fi
}

monkey() {
    build=$build/sanitized
    configure -DFLIPSHEET_BUILD_TESTS=ON -DCMAKE_BUILD_TYPE=Sanitized -DCMAKE_CXX_FLAGS_SANITIZED="-Og -g1 \
-D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
    build_targets stories_tests
    need_stories Monkey
    FLIPSHEET_MONKEY_ACTIONS=${1:-10000} FLIPSHEET_MONKEY_SEED=${2:-1} \
        "$build/tests/stories_tests" --gtest_filter='Monkey.*'
}

threads() {
    build=$build/threads
    need_packages threads
    # Clang builds this in half of GCC's time, but takes libstdc++ 12's own use of a deprecated call for ours.
    # Its runtime is linked as a shared library, since the program hides the symbols of every archive.
    configure -DFLIPSHEET_BUILD_TESTS=ON -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Threads \
        -DCMAKE_CXX_FLAGS_THREADS="-g1 -fsanitize=thread -Wno-deprecated-declarations" \
        -DCMAKE_EXE_LINKER_FLAGS_THREADS="-shared-libsan -Wl,-rpath,$(clang++-19 -print-resource-dir)/lib/linux"
    build_targets stories_tests
    # The sanitizer needs addresses that newer kernels may hand out at random.
    fix_addresses
    need_stories Jobs "${fixed[@]}"
    need_stories Day "${fixed[@]}"
    local shards
    shards=$(nproc)
    seq 0 $((shards - 1)) | xargs -P "$shards" -I {} \
        env GTEST_TOTAL_SHARDS="$shards" GTEST_SHARD_INDEX={} FLIPSHEET_JOBS=threads TSAN_OPTIONS=halt_on_error=1 \
        "${fixed[@]}" "$build/tests/stories_tests" --gtest_brief=1 --gtest_filter='Jobs*:Day*'
}

newest_imgui() {
    local version=1.92.8
    if ! command -v micromamba >/dev/null; then
        echo "Nothing was tested: the build on Dear ImGui $version needs micromamba to fetch it." >&2
        exit 1
    fi
    local prefix=$build/imgui-$version/prefix
    # Its library also holds the back ends for GLFW and Vulkan, so it needs those to load.
    need_packages imgui
    [[ -f $prefix/include/imgui.h ]] ||
        one_at_a_time micromamba create -y -q -p "$prefix" --override-channels -c conda-forge --no-deps \
            "imgui=$version" "glfw>=3.4"
    build=$build-imgui
    # As in ./dev test, and as deep in the tree, so that the compiler's cache has every object that does not
    # include it.
    configure -DFLIPSHEET_BUILD_TESTS=ON -DCMAKE_BUILD_TYPE=Release -DFLIPSHEET_IMGUI_ROOT="$prefix"
    build_targets flipsheet stories_tests
    run_tests -L 'stories|window'
}

need_packages build test
case ${1:-} in
    monkey) monkey "${@:2}" ;;
    threads) threads ;;
    imgui) newest_imgui ;;
    *) exit 2 ;;
esac
