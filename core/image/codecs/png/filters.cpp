#include "core/image/codecs/png/filters.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace flipsheet::inline image::png {
namespace {

int paeth(int left, int up, int corner) {
    const int toLeft = std::abs(up - corner);
    const int toUp = std::abs(left - corner);
    const int toCorner = std::abs(left + up - 2 * corner);
    const int other = toUp <= toCorner ? up : corner;
    return toLeft <= std::min(toUp, toCorner) ? left : other;
}

// The bytes of a pixel in one word, so that they are worked on together.
using Word = std::uint32_t;

Word addBytes(Word a, Word b) {
    return ((a & 0x7F7F7F7F) + (b & 0x7F7F7F7F)) ^ ((a ^ b) & 0x80808080);
}

Word averageBytes(Word a, Word b) {
    return (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1);
}

Word paethBytes(Word left, Word up, Word corner) {
    // Most of a sheet is flat, and there the answer needs no arithmetic.
    if (up == corner) return left;
    if (left == corner) return up;
    Word guess = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto byte = [&](Word word) { return static_cast<int>(word >> shift & 0xFF); };
        guess |= static_cast<Word>(paeth(byte(left), byte(up), byte(corner))) << shift;
    }
    return guess;
}

// Calls predict(left, up, corner) for each pixel, and adds what it gives.
template <std::size_t Step, class Predict>
void addPrediction(std::span<std::uint8_t> row, const std::uint8_t* above, Predict predict) {
    Word left = 0;
    Word corner = 0;
    for (std::size_t at = 0; at < row.size(); at += Step) {
        Word up = 0;
        Word stored = 0;
        std::memcpy(&up, above + at, Step);
        std::memcpy(&stored, &row[at], Step);
        left = addBytes(stored, predict(left, up, corner));
        std::memcpy(&row[at], &left, Step);
        corner = up;
    }
}

template <std::size_t Step>
bool undoFilterOf(Filter filter, std::span<std::uint8_t> row, const std::uint8_t* above) {
    const auto undo = [&](auto predict) {
        addPrediction<Step>(row, above, predict);
        return true;
    };
    switch (filter) {
        case Filter::None: return true;
        case Filter::Sub: return undo([](Word left, Word, Word) { return left; });
        case Filter::Up: return undo([](Word, Word up, Word) { return up; });
        case Filter::Average: return undo([](Word left, Word up, Word) { return averageBytes(left, up); });
        case Filter::Paeth:
            return undo([](Word left, Word up, Word corner) { return paethBytes(left, up, corner); });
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

}  // namespace flipsheet::inline image::png
