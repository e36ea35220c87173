#pragma once

#include <functional>
#include <new>
#include <vector>

#include "app/cli/calls.hpp"
#include "app/cli/cli.hpp"
#include "core/base/limits.hpp"

// Calls with several inputs.
namespace flipsheet::cli {

auto runWithinMemory(const auto& run) -> decltype(run()) try { return run(); } catch (const std::bad_alloc&) {
    return notEnoughMemory();
}

// Takes the inputs in turn, goes on past one that fails, and sums up.
Status runEach(const std::vector<Path>& inputs, const Console& console,
               const std::function<Status(std::size_t index)>& runOne);

template <class One>
std::vector<Path> inputsOf(const Batch<One>& batch) {
    std::vector<Path> inputs;
    inputs.reserve(batch.calls.size());
    for (const One& call : batch.calls) inputs.push_back(call.input);
    return inputs;
}

// For work on several inputs at once, which shares one progress bar.
inline Console withoutProgress(Console console) {
    console.showsProgress = false;
    return console;
}

}  // namespace flipsheet::cli
