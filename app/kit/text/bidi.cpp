#include "app/kit/text/bidi.hpp"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <optional>

#include "core/base/icu_status.hpp"

namespace flipsheet::kit {
namespace {

constexpr char32_t kLeftToRightMark = 0x200e, kStartIsolate = 0x2068, kEndIsolate = 0x2069;

std::optional<Direction> strongDirectionOf(char32_t character) {
    switch (u_charDirection(static_cast<UChar32>(character))) {
        case U_LEFT_TO_RIGHT: return Direction::LeftToRight;
        case U_RIGHT_TO_LEFT:
        case U_RIGHT_TO_LEFT_ARABIC: return Direction::RightToLeft;
        default: return std::nullopt;
    }
}

// The interface sets names off by quotes, dots and colons. A name must not draw what is beyond them to its
// side.
char32_t characterForOrdering(std::span<const Cluster> clusters, std::size_t index, Direction direction) {
    const char32_t base = clusters[index].base;
    if (base == U'“') return kStartIsolate;
    if (base == U'”') return kEndIsolate;
    const bool separates =
        (base == U'·' || base == ':') && index + 1 < clusters.size() && clusters[index + 1].base == ' ';
    if (separates && direction == Direction::LeftToRight) return kLeftToRightMark;
    return u_charDirection(static_cast<UChar32>(base)) == U_BLOCK_SEPARATOR ? ' ' : base;
}

}  // namespace

bool runsRightToLeft(char32_t character) {
    return strongDirectionOf(character) == Direction::RightToLeft ||
           u_charDirection(static_cast<UChar32>(character)) == U_ARABIC_NUMBER;
}

Direction directionOf(std::span<const Cluster> clusters) {
    std::vector<Direction> words;
    bool isQuoted = false, isInWord = false;
    for (const Cluster& cluster : clusters) {
        if (cluster.base == U'·') return Direction::LeftToRight;
        if (cluster.base == U'“' || cluster.base == U'”') isQuoted = cluster.base == U'“';
        if (cluster.base == ' ') isInWord = false;
        const std::optional<Direction> direction = strongDirectionOf(cluster.base);
        if (isQuoted || isInWord || !direction) continue;
        words.push_back(*direction);
        isInWord = true;
    }
    const bool isMostlyRightToLeft =
        2 * std::ranges::count(words, Direction::RightToLeft) >= std::ssize(words);
    return !words.empty() && isMostlyRightToLeft ? words.front() : Direction::LeftToRight;
}

std::vector<std::uint8_t> levelsOf(std::span<const Cluster> clusters, Direction direction) {
    icu::UnicodeString characters;
    for (std::size_t index = 0; index < clusters.size(); ++index)
        characters.append(static_cast<UChar32>(characterForOrdering(clusters, index, direction)));
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBiDiPointer bidi(ubidi_openSized(0, 0, &status));
    ubidi_setPara(bidi.getAlias(), characters.getBuffer(), characters.length(),
                  direction == Direction::RightToLeft ? UBIDI_RTL : UBIDI_LTR, nullptr, &status);
    requireSuccess(status);
    std::vector<std::uint8_t> levels;
    for (std::int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1))
        levels.push_back(ubidi_getLevelAt(bidi.getAlias(), at));
    return levels;
}

std::vector<std::int32_t> visualOrderOf(std::span<const std::uint8_t> levels) {
    std::vector<std::int32_t> order(levels.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
    return order;
}

}  // namespace flipsheet::kit
