#pragma once

namespace flipsheet::inline image::simd {

// Whether the processor has AVX2, unless a test has turned that off to compare the results.
bool& usesAvx2();

#ifdef __x86_64__
// Without fused multiplication, so that it rounds as every other system does.
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(const auto& work) {
    return work();
}
#endif

// Runs `work`, and all that it calls in its own file, in the best instructions of this processor.
auto withBestVectors(const auto& work) {
#ifdef __x86_64__
    if (usesAvx2()) return withAvx2(work);
#endif
    return work();
}

}  // namespace flipsheet::inline image::simd
