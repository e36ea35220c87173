#include "core/edit/facings.hpp"

#include <array>
#include <cctype>
#include <map>
#include <set>
#include <unordered_map>

#include "core/base/strings.hpp"
#include "core/edit/clips.hpp"

namespace flipsheet {
namespace {

struct FacingWord {
    std::string_view word;
    Facing facing;
    bool plain;  // says "facing" even when no other clip of the state does
};

// Longer words first, so that "down_left" is not read as "left".
constexpr std::array<FacingWord, 31> kFacingWords{{
    {"southeast", Facing::DownRight, true},
    {"southwest", Facing::DownLeft, true},
    {"northeast", Facing::UpRight, true},
    {"northwest", Facing::UpLeft, true},
    {"downright", Facing::DownRight, true},
    {"downleft", Facing::DownLeft, true},
    {"upright", Facing::UpRight, false},
    {"upleft", Facing::UpLeft, true},
    {"right", Facing::Right, true},
    {"left", Facing::Left, true},
    {"down", Facing::Down, false},
    {"up", Facing::Up, false},
    {"east", Facing::Right, true},
    {"west", Facing::Left, true},
    {"south", Facing::Down, true},
    {"north", Facing::Up, true},
    {"front", Facing::Down, false},
    {"back", Facing::Up, false},
    {"side", Facing::Right, false},
    {"se", Facing::DownRight, false},
    {"sw", Facing::DownLeft, false},
    {"ne", Facing::UpRight, false},
    {"nw", Facing::UpLeft, false},
    {"e", Facing::Right, false},
    {"w", Facing::Left, false},
    {"s", Facing::Down, false},
    {"n", Facing::Up, false},
    {"r", Facing::Right, false},
    {"l", Facing::Left, false},
    {"d", Facing::Down, false},
    {"u", Facing::Up, false},
}};

constexpr std::string_view kWordBreaks = " _-./";

struct FacingGuess {
    std::string state;
    const FacingWord* word = nullptr;
};

bool startsWord(const std::string& name, std::size_t at) {
    const auto isUpper = [&](std::size_t i) {
        return std::isupper(static_cast<unsigned char>(name[i])) != 0;
    };
    return kWordBreaks.find(name[at - 1]) != std::string_view::npos || (isUpper(at) && !isUpper(at - 1));
}

// The earliest word from which the rest of the name spells a facing.
FacingGuess guessFromName(const std::string& name) {
    constexpr std::size_t kLongestSpelling = 12;
    for (std::size_t at = std::max(name.size(), kLongestSpelling + 1) - kLongestSpelling; at < name.size();
         ++at) {
        if (!startsWord(name, at)) continue;
        std::string ending = lowerCase(name.substr(at));
        std::erase_if(ending, [](char c) { return kWordBreaks.find(c) != std::string_view::npos; });
        const std::string state = name.substr(0, name.find_last_not_of(kWordBreaks, at - 1) + 1);
        for (const FacingWord& word : kFacingWords)
            if (word.word == ending && !state.empty()) return {state, &word};
    }
    return {};
}

bool playAlike(const Clip& a, const Clip* b) {
    return b != nullptr && (&a == b || (a.frames == b->frames && a.playback == b->playback));
}

}  // namespace

Document guessFacings(Document doc) {
    std::vector<FacingGuess> guesses;
    std::map<std::string, std::set<Facing>> facingsOfState;
    for (const Clip& clip : doc.clips) {
        const FacingGuess& guess =
            guesses.emplace_back(clip.state.empty() ? guessFromName(clip.name) : FacingGuess{});
        if (!clip.state.empty()) facingsOfState[clip.state].insert(clip.facing);
        if (guess.word != nullptr) facingsOfState[guess.state].insert(guess.word->facing);
    }
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const FacingGuess& guess = guesses[index];
        if (guess.word == nullptr || (!guess.word->plain && facingsOfState[guess.state].size() < 2)) continue;
        doc.clips[index].update([&](Clip& clip) {
            clip.state = guess.state;
            clip.facing = guess.word->facing;
        });
    }
    return doc;
}

Document setFacings(Document doc, const std::vector<ClipId>& clips, const std::string& state,
                    const std::vector<Facing>& facings) {
    const std::size_t count = std::min(clips.size(), facings.size());
    // Two rounds, so that clips which swap facings do not find their names taken by one another.
    for (const std::string prefix : {"\x01", ""})
        for (std::size_t i = 0; i < count; ++i)
            doc = renameClip(std::move(doc), clips[i],
                             prefix + state + "_" + std::string(facingName(facings[i])));
    for (std::size_t i = 0; i < count; ++i)
        doc = updateClips(std::move(doc), {clips[i]}, [&](Clip& clip) {
            clip.state = state;
            clip.facing = facings[i];
        });
    return doc;
}

Document addMirror(Document doc, ClipId source) {
    if (doc.clip(source) == nullptr || doc.clip(source)->mirrorOf != ClipId{}) return doc;
    doc = updateClips(std::move(doc), {source}, [](Clip& clip) {
        const FacingGuess guess = guessFromName(clip.name);
        if (clip.state.empty()) clip.state = guess.word != nullptr ? guess.state : clip.name;
        if (clip.facing == Facing::None)
            clip.facing = guess.word != nullptr ? guess.word->facing : Facing::Right;
    });
    const Clip original = *doc.clip(source);
    const Facing facing = mirrored(original.facing);
    if (facing == original.facing) return doc;
    for (Shared<Clip>& clip : doc.clips) {
        if (clip->state != original.state || clip->facing != facing) continue;
        const ClipId mirror = clip->id;
        clip.update([&](Clip& opposite) {
            opposite = asMirrorOf(original, opposite);
            opposite.mirrorOf = source;
            opposite.slicedFrom = {};
        });
        for (Shared<Clip>& other : doc.clips)
            if (other->mirrorOf == mirror) other.update([](Clip& freed) { freed.mirrorOf = {}; });
        return doc;
    }
    const Clip mirror{.name = original.state + "_" + std::string(facingName(facing)),
                      .state = original.state,
                      .facing = facing,
                      .mirrorOf = source};
    return addClip(std::move(doc), asMirrorOf(original, mirror), source);
}

Document syncMirrors(const Document& before, Document after) {
    std::unordered_map<ClipId, std::size_t> places;
    std::vector<std::size_t> mirrors;
    for (std::size_t place = 0; place < after.clips.size(); ++place)
        if (after.clips[place]->mirrorOf != ClipId{}) mirrors.push_back(place);
    if (mirrors.empty()) return after;
    for (std::size_t place = 0; place < after.clips.size(); ++place) places[after.clips[place]->id] = place;

    std::erase_if(mirrors, [&](std::size_t place) {
        if (places.contains(after.clips[place]->mirrorOf)) return false;
        after.clips[place].update([](Clip& orphan) { orphan.mirrorOf = {}; });
        return true;
    });
    const auto isEdited = [&](const Clip& clip) { return !playAlike(clip, before.clip(clip.id)); };
    for (const std::size_t place : mirrors) {
        const Shared<Clip> mirror = after.clips[place];
        Shared<Clip>& source = after.clips[places[mirror->mirrorOf]];
        if (!isEdited(mirror) || isEdited(source)) continue;
        source.update([&](Clip& clip) {
            const auto sameSprite = [](const Frame& a, const Frame& b) { return a.sprite == b.sprite; };
            if (!std::equal(clip.frames.begin(), clip.frames.end(), mirror->frames.begin(),
                            mirror->frames.end(), sameSprite))
                clip.slicedFrom = {};
            clip = asMirrorOf(mirror, clip);
        });
    }
    for (const std::size_t place : mirrors) {
        const Clip& source = after.clips[places[after.clips[place]->mirrorOf]];
        if (isEdited(source))
            after.clips[place].update([&](Clip& mirror) { mirror = asMirrorOf(source, mirror); });
    }
    return after;
}

}  // namespace flipsheet
