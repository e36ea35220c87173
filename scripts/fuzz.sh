#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer, with AddressSanitizer and UBSan, on each target in turn
# for that long. Corpora, logs and findings stay in build/fuzz/runs.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"

seconds=${1:-600}
targets=("${@:2}")
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: ./dev fuzz [SECONDS [TARGET...]]" >&2
    exit 2
fi

need_packages build test fuzz
build=$build/fuzz
configure -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Fuzz -DFLIPSHEET_BUILD_TESTS=ON -DFLIPSHEET_FUZZ=ON \
    -DCMAKE_CXX_FLAGS_FUZZ="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all \
-fsanitize=fuzzer-no-link,address,undefined"
build_targets fuzzer
fuzzer=$build/tests/fuzzer
[[ ${#targets[@]} -gt 0 ]] || mapfile -t targets < <("$fuzzer")
if [[ ${#targets[@]} -eq 0 ]]; then
    echo "Nothing was fuzzed: $fuzzer lists no targets." >&2
    exit 1
fi

failed=0
TIMEFORMAT='%0R s, CPU %0U+%0S s'
for target in "${targets[@]}"; do
    folder=$build/runs/$target
    outcome=clean
    mkdir -p "$folder/corpus"
    if ! spent=$({ time FUZZ_TARGET=$target FUZZ_CORPUS=$folder/corpus ASAN_OPTIONS=quarantine_size_mb=16 \
        "$fuzzer" "$folder/corpus" -max_total_time="$seconds" -max_len=8192 -timeout=120 \
        -print_final_stats=1 -artifact_prefix="$folder/" >"$folder/log" 2>&1; } 2>&1); then
        outcome="FAILED, see $folder/log"
        failed=1
    fi
    runs=$(awk '/^stat::number_of_executed_units/ { print $2 }' "$folder/log")
    if [[ $outcome == clean && ${runs:-0} -eq 0 ]]; then
        outcome="FAILED to run, see $folder/log"
        failed=1
    fi
    echo "$target: ${runs:-0} runs in $spent: $outcome"
done
exit "$failed"
