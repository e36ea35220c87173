#include "core/edit/facings.hpp"

#include <array>
#include <cctype>
#include <map>
#include <optional>
#include <set>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/edit/attachments.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/clip_index.hpp"
#include "core/edit/clips.hpp"

namespace flipsheet::edit {
namespace {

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
constexpr std::size_t kLongestSpelling = 12;

bool startsWord(const std::string& name, std::size_t at) {
    const auto isUpper = [&](std::size_t i) {
        return std::isupper(static_cast<unsigned char>(name[i])) != 0;
    };
    return kWordBreaks.find(name[at - 1]) != std::string_view::npos || (isUpper(at) && !isUpper(at - 1));
}

// The earliest word from which the rest of the name spells a facing.
FacingGuess guessFromEnd(const std::string& name) {
    for (std::size_t at = std::max(name.size(), kLongestSpelling + 1) - kLongestSpelling; at < name.size();
         ++at) {
        if (!startsWord(name, at)) continue;
        const std::string state = name.substr(0, name.find_last_not_of(kWordBreaks, at - 1) + 1);
        const FacingWord* word = facingSpelled(name.substr(at));
        if (word != nullptr && !state.empty()) return {state, word->facing, word->plain};
    }
    return {};
}

// `left_walk`. Initials, "front" and "back" are too often something else at the start of a name.
FacingGuess guessFromStart(const std::string& name) {
    for (std::size_t at = std::min(name.size(), kLongestSpelling + 1); at-- > 1;) {
        if (!startsWord(name, at) || kWordBreaks.find(name[at]) != std::string_view::npos) continue;
        const FacingWord* word = facingSpelled(name.substr(0, at));
        if (word != nullptr && (word->plain || word->word == "up" || word->word == "down"))
            return {name.substr(at), word->facing};
    }
    return {};
}

// A clip's state and facing, from its name if it has none. One that says nothing faces right.
FacingGuess stateAndFacingOf(const Clip& clip) {
    FacingGuess own = guessFromName(clip.name);
    if (own.facing == Facing::None) own = {clip.name, Facing::Right};
    if (!clip.state.empty()) own.state = clip.state;
    if (clip.facing != Facing::None) own.facing = clip.facing;
    return own;
}

// What follows a mirror whose source is followed by `next`: after attack_left comes idle_left.
std::string mirroredNext(const ClipIndex& clips, const std::string& next) {
    const Clip* clip = next.empty() ? nullptr : clips.named(next);
    if (clip == nullptr || clip->state.empty()) return next;
    const Clip* opposite = clips.withFacing(clip->state, mirrored(clip->facing));
    return opposite != nullptr ? opposite->name : next;
}

// `unused` is the id for a clip that is added, and moves on if one is.
void mirrorOne(ClipIndex& clips, ClipId source, ClipId& unused) {
    if (clips.find(source) == nullptr || clips.find(source)->mirrorOf != ClipId{}) return;
    const FacingGuess own = stateAndFacingOf(*clips.find(source));
    const Facing facing = mirrored(own.facing);
    if (facing == own.facing) return;
    clips.update(source, [&](Clip& clip) {
        clip.state = own.state;
        clip.facing = own.facing;
    });

    const Clip& original = *clips.find(source);
    const Clip* opposite = clips.withFacing(own.state, facing);
    const ClipId mirror = opposite != nullptr ? opposite->id : std::exchange(unused, following(unused));
    const auto isFree = [&](const std::string& name) { return clips.named(name) == nullptr; };
    const auto makeMirror = [&](Clip& clip) {
        clip = asMirrorOf(original, std::move(clip));
        clip.state = own.state;
        clip.facing = facing;
        clip.mirrorOf = source;
        clip.slicedFrom = {};
        if (clip.next.empty()) clip.next = original.next;
    };
    if (opposite != nullptr) {
        clips.update(mirror, makeMirror);
    } else {
        Clip added{.id = mirror, .name = freeName(facingClipName(own.state, facing), isFree)};
        makeMirror(added);
        clips.addAfter(source, std::move(added));
    }

    for (const ClipId id : clips.mirrorsOf(mirror))
        clips.update(id, [](Clip& freed) { freed.mirrorOf = {}; });
    std::vector<ClipId> affected = clips.mirrorsFollowedBy(original.name);
    if (!clips.find(mirror)->next.empty()) affected.push_back(mirror);
    for (const ClipId id : affected)
        clips.update(id, [&](Clip& leading) {
            const Clip* itsSource = clips.find(leading.mirrorOf);
            if (itsSource != nullptr && itsSource->next == leading.next)
                leading.next = mirroredNext(clips, leading.next);
        });
}

bool playAlike(const Clip& a, const Clip* b) {
    return b != nullptr && (&a == b || (a.frames == b->frames && a.playback == b->playback));
}

void catchUp(const Clip& source, Shared<Clip>& mirror) {
    if (!isMirrorOf(source, mirror)) mirror = asMirrorOf(source, mirror);
}

void takeFromMirror(Clip& source, const Clip& mirror) {
    const auto sameSprite = [](const Frame& a, const Frame& b) { return a.sprite == b.sprite; };
    if (!std::ranges::equal(source.frames, mirror.frames, sameSprite)) source.slicedFrom = {};
    source = asMirrorOf(mirror, source);
}

}  // namespace

const FacingWord* facingSpelled(std::string_view spelling) {
    std::string letters = lowerCase(spelling);
    std::erase_if(letters, [](char c) { return kWordBreaks.find(c) != std::string_view::npos; });
    const auto found = std::ranges::find(kFacingWords, letters, &FacingWord::word);
    return found == kFacingWords.end() ? nullptr : &*found;
}

FacingGuess guessFromName(const std::string& name) {
    const FacingGuess guess = guessFromEnd(name);
    return guess.facing != Facing::None ? guess : guessFromStart(name);
}

std::string facingClipName(const std::string& state, Facing facing) {
    return facing == Facing::None ? state : state + "_" + std::string(facingName(facing));
}

std::string withoutFacing(const std::string& name, Facing facing) {
    const FacingGuess guess = guessFromName(name);
    return facing != Facing::None && guess.facing == facing ? guess.state : name;
}

Document guessFacings(Document doc) {
    std::vector<FacingGuess> guesses;
    std::map<std::string, std::set<Facing>> facingsOfState;
    for (const Clip& clip : doc.clips) {
        const FacingGuess& guess =
            guesses.emplace_back(clip.state.empty() ? guessFromName(clip.name) : FacingGuess{});
        if (!clip.state.empty()) facingsOfState[clip.state].insert(clip.facing);
        if (guess.facing != Facing::None) facingsOfState[guess.state].insert(guess.facing);
    }
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const FacingGuess& guess = guesses[index];
        if (guess.facing == Facing::None || (!guess.plain && facingsOfState[guess.state].size() < 2))
            continue;
        doc.clips[index].update([&](Clip& clip) {
            clip.state = guess.state;
            clip.facing = guess.facing;
        });
    }
    return doc;
}

Document setFacings(Document doc, const std::vector<ClipId>& clips, const std::string& state,
                    const std::vector<Facing>& facings) {
    const std::size_t count = std::min(clips.size(), facings.size());
    const Document before = doc;
    // The state comes first, so that a stage which named a clip `walk` goes on to mean the state.
    for (std::size_t i = 0; i < count; ++i)
        doc = updateClips(std::move(doc), {clips[i]}, [&](Clip& clip) {
            clip.state = state;
            clip.facing = state.empty() ? Facing::None : facings[i];
        });
    doc = keepAttachedStates(before, std::move(doc));
    if (state.empty()) return doc;
    // Two rounds, so that clips which swap facings do not find their names taken by one another.
    for (const std::string prefix : {"\x01", ""})
        for (std::size_t i = 0; i < count; ++i)
            doc = renameClip(std::move(doc), clips[i], prefix + facingClipName(state, facings[i]));
    return doc;
}

Document addMirrors(Document doc, const std::vector<ClipId>& sources) {
    ClipIndex clips(doc);
    ClipId unused = unusedClipId(doc);
    for (const ClipId source : sources) mirrorOne(clips, source, unused);
    doc.clips = std::move(clips).clips();
    return doc;
}

Document refreshMirrors(Document doc) {
    const ClipFinder clips(doc);
    for (Shared<Clip>& clip : doc.clips)
        if (const Clip* source = clips.find(clip->mirrorOf)) catchUp(*source, clip);
    return doc;
}

Document syncMirrors(const Document& before, Document after) {
    if (std::ranges::all_of(after.clips, [](const Clip& clip) { return clip.mirrorOf == ClipId{}; }))
        return after;
    const ClipFinder earlier(before), now(after);
    const auto isEdited = [&](const Clip& clip) { return !playAlike(clip, earlier.find(clip.id)); };
    const auto wasLinked = [&](const Clip& mirror) {
        const Clip* old = earlier.find(mirror.id);
        return old != nullptr && old->mirrorOf == mirror.mirrorOf;
    };

    std::vector<std::pair<Shared<Clip>*, Shared<Clip>*>> links;
    for (Shared<Clip>& mirror : after.clips) {
        if (mirror->mirrorOf == ClipId{}) continue;
        const int place = now.placeOf(mirror->mirrorOf);
        if (place < 0 || after.clips[place]->mirrorOf != ClipId{}) {
            mirror.update([](Clip& orphan) { orphan.mirrorOf = {}; });
            continue;
        }
        Shared<Clip>& source = after.clips[place];
        links.emplace_back(&mirror, &source);
        if (isEdited(mirror) && wasLinked(mirror) && !isEdited(source))
            source.update([&](Clip& clip) { takeFromMirror(clip, mirror); });
    }
    std::optional<std::pair<ClipIndex, ClipIndex>> indexes;  // of both, made only if a next clip has changed
    for (const auto& link : links) {
        Shared<Clip>& mirror = *link.first;
        const Clip& source = *link.second;
        if (isEdited(source) || !wasLinked(mirror)) catchUp(source, mirror);
        // A mirror that was given a next clip of its own keeps it.
        const Clip* old = earlier.find(source.id);
        if (old == nullptr || old->next == source.next) continue;
        if (!indexes) indexes.emplace(before, after);
        if (mirror->next != mirroredNext(indexes->first, old->next)) continue;
        const std::string next = mirroredNext(indexes->second, source.next);
        mirror.update([&](Clip& clip) { clip.next = next; });
    }
    return after;
}

}  // namespace flipsheet::edit
