#include "app/kit/text/clusters.hpp"

#include <unicode/normalizer2.h>
#include <utf8proc.h>

#include <algorithm>

#include "core/base/icu_status.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

constexpr char32_t kJoiner = 0x200d, kAsText = 0xfe0e, kAsEmoji = 0xfe0f, kKeycap = 0x20e3;

// The viramas that fuse two consonants. utf8proc knows of conjuncts only from version 2.9 on.
constexpr std::u32string_view kLinkers = U"\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2";

const utf8proc_property_t& propertiesOf(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool isPictograph(char32_t character) {
    return propertiesOf(character).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

bool isSkinTone(char32_t character) {
    return character >= 0x1f3fb && character <= 0x1f3ff;
}

Cluster::Kind kindOfCharacter(char32_t character) {
    const utf8proc_property_t& properties = propertiesOf(character);
    switch (properties.boundclass) {
        case UTF8PROC_BOUNDCLASS_CR:
        case UTF8PROC_BOUNDCLASS_LF:
        case UTF8PROC_BOUNDCLASS_CONTROL: return Cluster::Kind::Control;
        case UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR: return Cluster::Kind::Emoji;
        // The narrow ones, such as © and ↔, are text unless they ask not to be.
        case UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC:
            return properties.charwidth == 2 || character > 0xffff ? Cluster::Kind::Emoji
                                                                   : Cluster::Kind::Text;
        default: return isSkinTone(character) ? Cluster::Kind::Emoji : Cluster::Kind::Text;
    }
}

void extend(Cluster& cluster, char32_t character) {
    const bool mayBeEmoji = isPictograph(cluster.base);
    if (character == kKeycap ||
        (mayBeEmoji && (character == kAsEmoji || isSkinTone(character) || isPictograph(character))))
        cluster.kind = Cluster::Kind::Emoji;
    if (mayBeEmoji && character == kAsText) cluster.kind = Cluster::Kind::Text;

    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const composer = icu::Normalizer2::getNFCInstance(status);
    requireSuccess(status);
    const UChar32 pair =
        composer->composePair(static_cast<UChar32>(cluster.composed), static_cast<UChar32>(character));
    cluster.composed = static_cast<char32_t>(std::max(pair, 0));
}

}  // namespace

std::vector<Cluster> clustersOf(std::string_view text) {
    std::vector<Cluster> clusters;
    utf8proc_int32_t state = 0, previous = 0;
    bool isLinking = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t from = text.size() - rest.size();
        const char32_t character = takeCodePoint(rest);
        const auto code = static_cast<utf8proc_int32_t>(character);
        const bool breaks = from == 0 || utf8proc_grapheme_break_stateful(previous, code, &state);
        // Each of these scripts has a block of 128 characters.
        const bool isLinked = isLinking && character >> 7 == clusters.back().base >> 7 &&
                              propertiesOf(character).category == UTF8PROC_CATEGORY_LO;
        if (breaks && !isLinked)
            clusters.push_back({from, from, character, character, kindOfCharacter(character)});
        else
            extend(clusters.back(), character);
        clusters.back().to = text.size() - rest.size();
        if (character != kJoiner) isLinking = kLinkers.find(character) != std::u32string_view::npos;
        previous = code;
    }
    return clusters;
}

bool standsAlone(char32_t character) {
    return (propertiesOf(character).boundclass == UTF8PROC_BOUNDCLASS_OTHER || isPictograph(character)) &&
           kindOfCharacter(character) == Cluster::Kind::Text;
}

}  // namespace flipsheet::kit
