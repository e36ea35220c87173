#include "core/model/new_ids.hpp"

#include <string_view>

namespace flipsheet::inline model {
namespace {

class IdSeed {
public:
    void add(std::uint64_t number) {
        value_ = (value_ ^ number) * 0x9E3779B97F4A7C15;
        value_ ^= value_ >> 29;
    }
    void add(std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

}  // namespace

void NewIds::leap(std::uint64_t seed) {
    // Leaps shrink with the room that is left, so ids never run out, and stay below what 0.1.0 reads.
    constexpr std::int32_t kCeiling = 1'900'000'000, kLongestLeap = 1'000'000;
    if (highestRead == 0) return;
    const std::int32_t from = std::max(highestRead, least);
    const std::int32_t range = std::min(kLongestLeap, (kCeiling - from) / 1000);
    if (range > 0) least = from + 1 + static_cast<std::int32_t>(seed % static_cast<std::uint64_t>(range));
}

std::uint64_t idSeedOf(const Sprite& added) {
    IdSeed seed;
    for (const int number :
         {static_cast<int>(added.sheet), added.rect.x, added.rect.y, added.rect.w, added.rect.h})
        seed.add(static_cast<std::uint64_t>(number));
    seed.add(added.fingerprint.hash);
    return seed.value();
}

std::uint64_t idSeedOf(const Document& added) {
    IdSeed seed;
    for (const Sheet& sheet : added.sheets) {
        seed.add(sheet.path.filename().string());
        seed.add(sheet.contentHash);
    }
    for (const Sprite& sprite : added.sprites) seed.add(idSeedOf(sprite));
    for (const Clip& clip : added.clips) seed.add(clip.name);
    return seed.value();
}

FrameId unusedFrameId(const Document& doc, const Clip& clip) {
    return std::max(unusedFrameId(clip), doc.sprites.newIds.after(FrameId{}));
}

}  // namespace flipsheet::inline model
