#include "core/slice/clips/clip_network.hpp"

#include "core/slice/network_layers.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kWidth = 32, kRunInputs = std::tuple_size_v<RunInputs>;
// What the network has made of one frame so far.
using State = std::array<std::int16_t, kWidth>;

class StateMeans {
public:
    explicit StateMeans(const std::vector<State>& states) : sums_(states.size() + 1) {
        for (std::size_t place = 0; place < states.size(); ++place)
            for (std::size_t i = 0; i < kWidth; ++i) sums_[place + 1][i] = sums_[place][i] + states[place][i];
    }

    // The mean over each run in turn. Those that lie outside the sequence are left as they are.
    void write(std::initializer_list<Run> runs, std::int16_t* out) const {
        for (const Run& run : runs) {
            if (run.begin >= 0 && run.end < std::ssize(sums_))
                for (std::size_t i = 0; i < kWidth; ++i)
                    out[i] = static_cast<std::int16_t>(
                        (sums_[run.end][i] - sums_[run.begin][i] + run.length() / 2) / run.length());
            out += kWidth;
        }
    }

private:
    std::vector<std::array<int, kWidth>> sums_;
};

Run frameAt(int place) {
    return {place, place + 1};
}

// Each frame learns from those `reach` places away, and from the whole sheet.
void takeContext(std::span<const std::int16_t>& weights, int reach, std::vector<State>& states) {
    const StateMeans means(states);
    const int count = static_cast<int>(states.size());
    const std::span<const std::int16_t> layer = weights;
    for (int place = 0; place < count; ++place) {
        std::array<std::int16_t, 4 * kWidth> around{};
        means.write({frameAt(place), frameAt(place - reach), frameAt(place + reach), {0, count}},
                    around.data());
        weights = layer;
        const State more = takeLayer<kWidth>(weights, around);
        for (std::size_t i = 0; i < kWidth; ++i)
            states[place][i] = static_cast<std::int16_t>(std::min(states[place][i] + more[i], kLargestInput));
    }
}

}  // namespace

std::vector<double> logOddsOfRuns(std::span<const std::int16_t> weights, const MeasuredRuns& measured) {
    std::vector<State> states;
    states.reserve(measured.frameInputs.size());
    const std::span<const std::int16_t> firstLayer = weights;
    for (const FrameInputs& inputs : measured.frameInputs) {
        weights = firstLayer;
        states.push_back(takeLayer<kWidth>(weights, inputs));
    }
    for (const int reach : {1, 2, 4}) takeContext(weights, reach, states);

    const StateMeans means(states);
    std::vector<double> odds;
    odds.reserve(measured.runs.size());
    for (std::size_t i = 0; i < measured.runs.size(); ++i) {
        const Run& run = measured.runs[i];
        std::array<std::int16_t, kRunInputs + 3 * kWidth> inputs{};
        std::ranges::copy(measured.runInputs[i], inputs.begin());
        means.write({frameAt(run.begin), frameAt(run.end - 1), run}, &inputs[kRunInputs]);
        std::span<const std::int16_t> rest = weights;
        odds.push_back(takePerceptron(rest, inputs) / double{kInputsPerUnit * kWeightsPerUnit});
    }
    return odds;
}

}  // namespace flipsheet::slice
