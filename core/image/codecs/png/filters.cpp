#include "core/image/codecs/png/filters.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "core/base/yield.hpp"
#include "core/image/simd.hpp"
#include "core/image/vector_choice.hpp"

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

// Calls predict(left, up, corner) for each pixel from the byte `begin` on, and adds what it gives.
template <std::size_t Step, class Predict>
void addPrediction(std::span<const std::uint8_t> row, const std::uint8_t* above, std::uint8_t* out,
                   std::size_t begin, Predict predict) {
    Word left = 0;
    Word corner = 0;
    if (begin > 0) {
        std::memcpy(&left, out + begin - Step, Step);
        std::memcpy(&corner, above + begin - Step, Step);
    }
    for (std::size_t at = begin; at < row.size(); at += Step) {
        Word up = 0;
        Word stored = 0;
        std::memcpy(&up, above + at, Step);
        std::memcpy(&stored, &row[at], Step);
        left = addBytes(stored, predict(left, up, corner));
        std::memcpy(out + at, &left, Step);
        corner = up;
    }
}

template <std::size_t Step>
bool undoFilterFrom(std::size_t begin, Filter filter, std::span<const std::uint8_t> row,
                    const std::uint8_t* above, std::uint8_t* out) {
    const auto undo = [&](auto predict) {
        addPrediction<Step>(row, above, out, begin, predict);
        return true;
    };
    switch (filter) {
        case Filter::None: std::memmove(out, row.data(), row.size()); return true;
        case Filter::Sub: return undo([](Word left, Word, Word) { return left; });
        case Filter::Up: return undo([](Word, Word up, Word) { return up; });
        case Filter::Average: return undo([](Word left, Word up, Word) { return averageBytes(left, up); });
        case Filter::Paeth:
            return undo([](Word left, Word up, Word corner) { return paethBytes(left, up, corner); });
    }
    return false;
}

// The functions from here on take four RGBA pixels at a time.
using simd::Bytes;

// Picks four of the pixels of `from`, counted from 0, or zeros, counted from 4.
template <int... Picks>
Bytes picked(Bytes from) {
    return simd::asBytes(__builtin_shufflevector(simd::asPixels(from), simd::Pixels{}, Picks...));
}

// What lies to the left of each pixel, where `before` are the four before them.
Bytes leftOf(Bytes pixels, Bytes before) {
    return picked<4, 0, 1, 2>(pixels) | picked<3, 4, 4, 4>(before);
}

Bytes undoSub(Bytes stored, Bytes before) {
    stored += picked<4, 0, 1, 2>(stored);
    stored += picked<4, 4, 0, 1>(stored);
    return stored + picked<3, 3, 3, 3>(before);
}

inline Bytes paeth(Bytes left, Bytes up, Bytes corner) {
    const Bytes toLeft = simd::distance(up, corner), toUp = simd::distance(left, corner);
    // Where both lie on one side of the corner, it is farthest, by a sum that a byte may not hold.
    const auto isFarthest = (simd::min(left, corner) == corner) == (simd::min(up, corner) == corner);
    const Bytes toOther = simd::min(toUp, simd::distance(toLeft, toUp) | simd::asBytes(isFarthest));
    return simd::min(toLeft, toOther) == toLeft ? left : toOther == toUp ? up : corner;
}

inline Bytes undoPaeth(Bytes stored, Bytes before, Bytes up, Bytes upBefore) {
    const Bytes corner = leftOf(up, upBefore);
    if (simd::isZero(up ^ corner)) return undoSub(stored, before);
    // Each round settles one more pixel.
    Bytes pixels{};
    for (int round = 0; round < simd::kPixels; ++round)
        pixels = stored + paeth(leftOf(pixels, before), up, corner);
    return pixels;
}

// Gives how many bytes it has restored.
std::size_t undoFilterByVectors(Filter filter, std::span<const std::uint8_t> row, const std::uint8_t* above,
                                std::uint8_t* out) {
    const auto undo = [&](auto restore) {
        Bytes before{}, upBefore{};
        std::size_t at = 0;
        for (; at + sizeof(Bytes) <= row.size(); at += sizeof(Bytes)) {
            const auto up = simd::load<Bytes>(above + at);
            before = restore(simd::load<Bytes>(&row[at]), before, up, upBefore);
            simd::store(out + at, before);
            upBefore = up;
        }
        return at;
    };
    if (filter == Filter::Sub)
        return undo([](Bytes stored, Bytes before, Bytes, Bytes) { return undoSub(stored, before); });
    if (filter == Filter::Up) return undo([](Bytes stored, Bytes, Bytes up, Bytes) { return stored + up; });
    if (filter == Filter::Paeth) return undo([](auto... pixels) { return undoPaeth(pixels...); });
    return 0;
}

}  // namespace

void applyPaeth(std::span<const std::uint8_t> row, const std::uint8_t* above, std::uint8_t* out) {
    constexpr std::size_t kStep = 4;
    std::size_t i = 0;
    for (; i < kStep; ++i) out[i] = static_cast<std::uint8_t>(row[i] - above[i]);
    for (const auto at = simd::load<Bytes>; i + sizeof(Bytes) <= row.size(); i += sizeof(Bytes))
        simd::store(out + i, at(&row[i]) - paeth(at(&row[i - kStep]), at(above + i), at(above + i - kStep)));
    for (; i < row.size(); ++i)
        out[i] = static_cast<std::uint8_t>(row[i] - paeth(row[i - kStep], above[i], above[i - kStep]));
}

bool undoFilter(Filter filter, int step, std::span<const std::uint8_t> row, const std::uint8_t* above,
                std::uint8_t* out) {
    mayYield();
    switch (step) {
        case 1: return undoFilterFrom<1>(0, filter, row, above, out);
        case 3: return undoFilterFrom<3>(0, filter, row, above, out);
        default:
            const std::size_t done =
                simd::withBestVectors([&] { return undoFilterByVectors(filter, row, above, out); });
            return undoFilterFrom<4>(done, filter, row, above, out);
    }
}

}  // namespace flipsheet::inline image::png
