#include "core/image/png/filters.hpp"

#include <array>
#include <cstdlib>
#include <cstring>

namespace flipsheet::png {
namespace {

int paeth(int left, int up, int corner) {
    const int toLeft = std::abs(up - corner);
    const int toUp = std::abs(left - corner);
    const int toCorner = std::abs(left + up - 2 * corner);
    const int other = toUp <= toCorner ? up : corner;
    return toLeft <= std::min(toUp, toCorner) ? left : other;
}

template <std::size_t Step>
using Pixel = std::array<std::uint8_t, Step>;

// Calls predict(left, up, corner) for each pixel, and adds what it gives.
template <std::size_t Step, class Predict>
void addPrediction(std::span<std::uint8_t> row, const std::uint8_t* above, Predict predict) {
    Pixel<Step> left{};
    Pixel<Step> corner{};
    for (std::size_t at = 0; at < row.size(); at += Step) {
        Pixel<Step> up;
        Pixel<Step> stored;
        std::memcpy(up.data(), above + at, Step);
        std::memcpy(stored.data(), &row[at], Step);
        const Pixel<Step> guess = predict(left, up, corner);
        for (std::size_t i = 0; i < Step; ++i) left[i] = static_cast<std::uint8_t>(stored[i] + guess[i]);
        std::memcpy(&row[at], left.data(), Step);
        corner = up;
    }
}

template <std::size_t Step>
bool undoFilterOf(Filter filter, std::span<std::uint8_t> row, const std::uint8_t* above) {
    using P = Pixel<Step>;
    switch (filter) {
        case Filter::None: return true;
        case Filter::Sub: addPrediction<Step>(row, above, [](P left, P, P) { return left; }); return true;
        case Filter::Up: addPrediction<Step>(row, above, [](P, P up, P) { return up; }); return true;
        case Filter::Average:
            addPrediction<Step>(row, above, [](P left, P up, P) {
                for (std::size_t i = 0; i < Step; ++i)
                    left[i] = static_cast<std::uint8_t>((left[i] + up[i]) / 2);
                return left;
            });
            return true;
        case Filter::Paeth:
            addPrediction<Step>(row, above, [](P left, P up, P corner) {
                // Most of a sheet is flat, and there the answer needs no arithmetic.
                if (std::memcmp(up.data(), corner.data(), Step) == 0) return left;
                for (std::size_t i = 0; i < Step; ++i)
                    left[i] = static_cast<std::uint8_t>(paeth(left[i], up[i], corner[i]));
                return left;
            });
            return true;
    }
    return false;
}

}  // namespace

void applyPaeth(std::span<const std::uint8_t> row, const std::uint8_t* above, std::uint8_t* out) {
    constexpr std::size_t kStep = 4;
    for (std::size_t i = 0; i < kStep; ++i) out[i] = static_cast<std::uint8_t>(row[i] - above[i]);
    for (std::size_t i = kStep; i < row.size(); ++i)
        out[i] = static_cast<std::uint8_t>(row[i] - paeth(row[i - kStep], above[i], above[i - kStep]));
}

bool undoFilter(Filter filter, int step, std::span<std::uint8_t> row, const std::uint8_t* above) {
    switch (step) {
        case 1: return undoFilterOf<1>(filter, row, above);
        case 3: return undoFilterOf<3>(filter, row, above);
        default: return undoFilterOf<4>(filter, row, above);
    }
}

}  // namespace flipsheet::png
