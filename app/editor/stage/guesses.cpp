#include "app/editor/stage/guesses.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/model/hits.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::editor {
namespace {

bool isCalled(const Clip& clip, std::string_view word) {
    // The stage asks this of every clip in each frame, so it makes no copy.
    const auto isLetter = [](char own, char lower) { return (own | 0x20) == lower; };
    return !std::ranges::search(actionOf(clip), word, isLetter).empty();
}

std::string guessAction(const Document& doc, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words)
        for (const Clip& clip : doc.clips)
            if (isCalled(clip, word)) return actionOf(clip);
    return {};
}

// "slash_09" gives "slash_10", and "combo1_air" "combo2_air". Empty if the name has no number.
std::string countedUp(const std::string& name) {
    const std::size_t last = name.find_last_of(kDigits);
    if (last == std::string::npos) return {};
    const std::size_t first = name.find_last_not_of(kDigits, last) + 1;
    const std::size_t length = last + 1 - first;
    const std::optional<int> number = parseInteger(name.substr(first, length));
    if (!number) return {};
    return fmt::format("{}{:0{}}{}", name.substr(0, first), *number + 1LL, length, name.substr(last + 1));
}

}  // namespace

const std::string& actionOf(const Clip& clip) {
    return clip.state.empty() ? clip.name : clip.state;
}

const Clip* clipOfAction(const Document& doc, const std::string& action) {
    const Clip* found = nullptr;
    for (const Clip& clip : doc.clips)
        if (!action.empty() && clip.state == action && (found == nullptr || clip.facing == Facing::Right))
            found = &clip;
    return found != nullptr ? found : doc.clipNamed(action);
}

std::string idleStateOf(const Document& doc) {
    if (!doc.stage->idle.empty() || doc.clips.empty()) return doc.stage->idle;
    const std::string guess = guessAction(doc, {"idle", "stand"});
    return guess.empty() ? actionOf(doc.clips.front()) : guess;
}

std::string walkStateOf(const Document& doc) {
    const std::string state =
        doc.stage->walk.empty() ? guessAction(doc, {"walk", "run", "move"}) : doc.stage->walk;
    return state.empty() ? idleStateOf(doc) : state;
}

bool hasCancelSpan(const Clip& clip) {
    return std::ranges::any_of(clip.frames, [](const Frame& frame) {
        return std::ranges::count(frame.spans, kCancelSpan, &SpanPiece::name) > 0;
    });
}

std::vector<std::string> comboOf(const Document& doc, const KeyBinding& binding) {
    if (!binding.combo.empty()) return {binding.combo.begin(), std::ranges::find(binding.combo, "")};
    std::vector<std::string> combo;
    std::string move = binding.action;
    for (const Clip* clip = clipOfAction(doc, move); clip != nullptr && hasCancelSpan(*clip);) {
        move = countedUp(move);
        clip = clipOfAction(doc, move);
        if (clip != nullptr) combo.push_back(move);
    }
    return combo;
}

const Clip* dummyClipOf(const Document& doc) {
    const Clip* idle = clipOfAction(doc, idleStateOf(doc));
    const auto fitness = [&](const Clip& clip) {
        return std::tuple(canBeHit(clip), isCalled(clip, "dummy"), &clip == idle,
                          std::ranges::none_of(clip.frames, hasHitBox), -std::ssize(clip.name));
    };
    const auto best = std::ranges::max_element(doc.clips, {}, fitness);
    return best != doc.clips.end() ? &**best : nullptr;
}

const Clip* hurtClipOf(const Document& doc, const StageInstance& dummy) {
    const Clip* own = doc.clip(dummy.clip);
    if (const Clip* chosen = doc.clip(dummy.onHit); chosen != nullptr || own == nullptr) return chosen;
    // Of "hurt" and "ogre_hurt", "ogre_idle" takes the second and "idle" the first.
    const auto likeness = [&](const Clip& clip) {
        const auto shared = std::ranges::mismatch(clip.name, own->name).in1 - clip.name.begin();
        return std::pair(shared > 2 ? shared : 0, -std::ssize(clip.name));
    };
    for (const std::string_view word : {"hurt", "flinch", "damage", "stagger", "pain", "hit"}) {
        const Clip* best = nullptr;
        for (const Clip& clip : doc.clips)
            if (isCalled(clip, word) && std::ranges::none_of(clip.frames, hasHitBox) &&
                (best == nullptr || likeness(clip) > likeness(*best)))
                best = &clip;
        if (best != nullptr) return best;
    }
    return nullptr;
}

}  // namespace flipsheet::editor
