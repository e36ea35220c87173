#include "core/slice/network.hpp"

#include "core/slice/network_layers.hpp"

namespace flipsheet::slice {

double logOdds(std::span<const std::int16_t> weights, const NetworkInputs& inputs) {
    std::int64_t total = 0, members = 0;
    for (; !weights.empty(); ++members) total += takePerceptron(weights, inputs);
    return static_cast<double>(total) / static_cast<double>(members * kInputsPerUnit * kWeightsPerUnit);
}

double chanceOf(double logOdds) {
    return std::round(4096 / (1 + std::exp(-logOdds))) / 4096;
}

}  // namespace flipsheet::slice
