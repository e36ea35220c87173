#pragma once

#include "core/slice/network.hpp"

namespace flipsheet::slice {

constexpr std::size_t kFirstLayer = 32, kSecondLayer = 16;
constexpr int kWeightsPerUnit = 512;

// Takes a neuron's weights, and then its bias, off the front.
template <std::size_t Count>
int takeSum(std::span<const std::int16_t>& weights, const std::array<std::int16_t, Count>& inputs) {
    const std::int16_t* own = weights.data();
    int sum = kInputsPerUnit * own[Count];
    for (std::size_t i = 0; i < Count; ++i) sum += own[i] * inputs[i];
    weights = weights.subspan(Count + 1);
    return sum;
}

template <std::size_t Outputs, std::size_t Count>
std::array<std::int16_t, Outputs> takeLayer(std::span<const std::int16_t>& weights,
                                            const std::array<std::int16_t, Count>& inputs) {
    std::array<std::int16_t, Outputs> outputs{};
    for (std::int16_t& output : outputs)
        output = static_cast<std::int16_t>(
            std::clamp((takeSum(weights, inputs) + kWeightsPerUnit / 2) / kWeightsPerUnit, 0, kLargestInput));
    return outputs;
}

// Log-odds, in units of kInputsPerUnit * kWeightsPerUnit.
template <std::size_t Count>
int takePerceptron(std::span<const std::int16_t>& weights, const std::array<std::int16_t, Count>& inputs) {
    const auto first = takeLayer<kFirstLayer>(weights, inputs);
    const auto second = takeLayer<kSecondLayer>(weights, first);
    return takeSum(weights, second);
}

}  // namespace flipsheet::slice
