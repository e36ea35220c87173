#include "core/follow/art_changes.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"

namespace flipsheet::follow {
namespace {

constexpr std::array kChangeLists{&ArtChanges::moved,    &ArtChanges::retouched, &ArtChanges::added,
                                  &ArtChanges::vanished, &ArtChanges::retimed,   &ArtChanges::removed,
                                  &ArtChanges::leftOver};

}  // namespace

bool ArtChanges::empty() const {
    return std::ranges::all_of(kChangeLists, [&](auto list) { return (this->*list).empty(); });
}

void ArtChanges::add(const ArtChanges& more) {
    // One verb is told of all moved sprites, so it must hold for them all.
    if (!more.moved.empty()) {
        scale = moved.empty() || scale == more.scale ? more.scale : 1;
        returned = more.returned && (moved.empty() || returned);
    }
    flipped = flipped || more.flipped;
    for (const auto list : kChangeLists)
        (this->*list).insert((this->*list).end(), (more.*list).begin(), (more.*list).end());
}

std::string describe(const ArtChanges& changes) {
    const std::string how = changes.scale != 1 ? fmt::format("scaled {:.3g}×", changes.scale)
                            : changes.returned ? "restored"
                                               : "moved";
    std::string text;
    for (const auto& [sprites, verb] : {std::pair(&changes.added, "added"),
                                        {&changes.moved, how.c_str()},
                                        {&changes.retouched, "retouched"},
                                        {&changes.retimed, "retimed"},
                                        {&changes.vanished, "vanished"},
                                        {&changes.removed, "removed again"},
                                        {&changes.leftOver, "left over"}}) {
        if (sprites->empty()) continue;
        text +=
            text.empty() ? counted(std::ssize(*sprites), "frame") : ", " + std::to_string(sprites->size());
        text.append(" ").append(verb);
    }
    if (changes.flipped) text += ", as the art is flipped";
    return text.empty() ? "no frame changed" : text;
}

ArtChanges listChanges(const Document& before, const Document& after, SheetId sheet, ArtChanges changes) {
    for (const Sprite& was : before.sprites)
        if (changes.returned && was.sheet == sheet && after.sprites.find(was.id) == nullptr)
            changes.removed.push_back(was.id);
    for (const Sprite& now : after.sprites) {
        if (now.sheet != sheet) continue;
        const Sprite* was = before.sprites.find(now.id);
        if (was == nullptr) {
            changes.added.push_back(now.id);
        } else if (now.vanished) {
            if (!was->vanished) (changes.returned ? changes.leftOver : changes.vanished).push_back(now.id);
        } else {
            const bool isOther = was->fingerprint.hash != 0 && was->fingerprint != now.fingerprint;
            if (isOther && was->fingerprint.hash != now.fingerprint.hash && changes.scale == 1 &&
                !changes.returned)
                changes.retouched.push_back(now.id);
            else if (isOther || was->vanished || was->rect != now.rect)
                changes.moved.push_back(now.id);
        }
    }
    return changes;
}

}  // namespace flipsheet::follow
