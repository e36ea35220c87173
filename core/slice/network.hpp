#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

namespace flipsheet::slice {

// The members of an enumeration that closes with End.
template <class Name>
constexpr std::size_t kCountOf = static_cast<std::size_t>(Name::End);

template <class Name>
struct FeatureValues {
    static constexpr std::size_t kCount = kCountOf<Name>;
    std::array<double, kCount> values{};

    double& operator[](Name name) { return values[static_cast<std::size_t>(name)]; }
    double operator[](Name name) const { return values[static_cast<std::size_t>(name)]; }
    void add(const FeatureValues& other, double share = 1) {
        for (std::size_t i = 0; i < values.size(); ++i) values[i] += share * other.values[i];
    }
};

constexpr double oneIf(bool condition) {
    return condition ? 1 : 0;
}

// Networks count in whole numbers, so that every system ranks alike. scripts/fit/network.py has the same
// sizes.
constexpr int kInputsPerUnit = 32, kLargestInput = 2047;
// Zeros fill it up to whole vectors.
template <std::size_t Features>
using InputsFor = std::array<std::int16_t, (Features + 15) / 16 * 16>;
constexpr std::size_t kNetworkInputs = 96;
using NetworkInputs = InputsFor<kNetworkInputs>;

// Rounded to so many steps a unit.
template <int Steps>
std::int16_t inputOf(double feature) {
    constexpr int kStep = kInputsPerUnit / Steps, kMostSteps = kLargestInput / kStep;
    return static_cast<std::int16_t>(kStep *
                                     std::clamp<long>(std::lround(Steps * feature), -kMostSteps, kMostSteps));
}

template <class Name>
NetworkInputs quantized(const FeatureValues<Name>& features) {
    static_assert(FeatureValues<Name>::kCount <= kNetworkInputs);
    NetworkInputs inputs{};
    std::ranges::transform(features.values, inputs.begin(), inputOf<kInputsPerUnit>);
    return inputs;
}

// Clips are told apart no worse for it, and the table that they are fitted to is far smaller.
template <class Name>
void writeCoarsely(const FeatureValues<Name>& features, std::int16_t*& next) {
    next = std::ranges::transform(features.values, next, inputOf<8>).out;
}

// The mean log-odds given by the small perceptrons whose weights `./dev fit` wrote.
double logOdds(std::span<const std::int16_t> weights, const NetworkInputs& inputs);

// The logistic function, in steps of 1/4096 that hide the differences between maths libraries.
double chanceOf(double logOdds);

}  // namespace flipsheet::slice
