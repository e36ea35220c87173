#include "core/formats/common/imported_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/formats/common/frame_names.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kKindMarks[] = {
    "", "sparrow:", "libgdx:", "aseprite:", "texturepacker:", "phaser:", "pixi:"};

std::string_view markOf(AtlasKind kind) {
    return kKindMarks[static_cast<std::size_t>(kind)];
}

std::string lettersIn(std::string_view name) {
    std::string letters;
    std::ranges::copy_if(name, std::back_inserter(letters), isNameLetter);
    return letters;
}

// Whether opening the atlas may have given the clip this name: a repeated one got a number, and a name
// that is only a number took the file's.
bool mayHaveNamed(const FrameName& frame, const std::string& clip) {
    if (frame.number.empty()) return lettersIn(frame.clip) == lettersIn(clip);
    return frame.clip.empty() ||
           (clip.starts_with(frame.clip + "_") && parseInteger(clip.substr(frame.clip.size() + 1)));
}

std::string wholeName(const FrameName& name) {
    return fmt::format("{}{}{}", name.before, name.number, name.after);
}

class SeriesKeeper {
public:
    SeriesKeeper(const pack::Baked& baked, const AtlasNaming& naming) : naming_(naming) {
        std::vector<std::string_view> names;
        for (const pack::BakedClip& clip : baked.clips)
            for (const Frame& frame : clip.clip->frames)
                if (const std::string_view name = nameOf(frame);
                    !name.empty() && places_.emplace(name, names.size()).second)
                    names.push_back(name);
        parts_ = splitFrameNames(names, is(AtlasKind::Sparrow) ? Numbering::FourDigits : Numbering::Any);
    }

    // The names of the first free series that the clip is called after; none if there is no such.
    ClipNames claim(const pack::BakedClip& clip, bool exactly) {
        for (const Frame& frame : clip.clip->frames) {
            const FrameName* name = partsOf(frame);
            if (name == nullptr ||
                !(exactly ? name->clip == clip.clip->name : mayHaveNamed(*name, clip.clip->name)))
                continue;
            if (!claimed_.insert(name->series).second) continue;
            std::vector<std::string> names = namesOf(clip, *name);
            const bool kept = !names.empty();
            return {std::move(names), kept, std::string(name->before)};
        }
        return {};
    }

private:
    bool is(AtlasKind kind) const { return naming_.kinds.front() == kind; }

    std::string_view nameOf(const Frame& frame) const {
        for (const AtlasKind kind : naming_.kinds)
            if (const std::string_view name = nameIn(kind, frame); !name.empty()) return name;
        return {};
    }

    const FrameName* partsOf(const Frame& frame) const {
        const auto found = places_.find(nameOf(frame));
        return found == places_.end() ? nullptr : &parts_[found->second];
    }

    std::vector<std::string> namesOf(const pack::BakedClip& clip, const FrameName& sample) const {
        const std::vector<int> entries = naming_.entriesOf(clip);
        std::vector<const FrameName*> own;
        for (const int frame : entries)
            if (const FrameName* name = partsOf(clip.clip->frames[frame]);
                name != nullptr && name->series == sample.series)
                own.push_back(name);
        const auto falls = [](const FrameName* a, const FrameName* b) {
            return !naturalLess(a->number, b->number);
        };
        if (own.size() == entries.size() && std::ranges::adjacent_find(own, falls) == own.end()) {
            std::vector<std::string> names;
            std::ranges::transform(own, std::back_inserter(names),
                                   [](const FrameName* name) { return wholeName(*name); });
            return names;
        }
        own.push_back(&sample);
        return numberedAnew(own, entries.size());
    }

    std::vector<std::string> numberedAnew(const std::vector<const FrameName*>& own, std::size_t count) const {
        const auto [first, last] = std::ranges::minmax(own, naturalLess, &FrameName::number);
        // A lone picture that has become a clip.
        if (first->number.empty() &&
            (is(AtlasKind::Libgdx) || std::ranges::any_of(first->before, isAsciiDigit)))
            return {};
        const std::size_t start = parseInteger(first->number).value_or(0);
        std::size_t width = first->number.empty() ? 4 : first->number.size();
        // Starling sorts names as text, so numbers of one width stay so.
        if (is(AtlasKind::Sparrow) && last->number.size() == width)
            width = std::max(width, std::to_string(start + count - 1).size());
        std::vector<std::string> names{wholeName(*first)};
        if (!first->number.empty()) names.clear();
        while (names.size() < count)
            names.push_back(
                fmt::format("{}{:0{}}{}", first->before, start + names.size(), width, first->after));
        return names;
    }

    const AtlasNaming& naming_;
    std::unordered_map<std::string_view, std::size_t> places_;
    std::vector<FrameName> parts_;
    std::unordered_set<std::string_view> claimed_;
};

// Gives whether any clip had to give up its names.
bool dropClashingNames(std::vector<ClipNames>& clips) {
    if (std::ranges::none_of(clips, &ClipNames::kept)) return false;
    std::unordered_set<std::string_view> taken;
    for (const ClipNames& clip : clips)
        if (!clip.kept) taken.insert(clip.names.begin(), clip.names.end());
    std::vector<ClipNames*> clashing;
    for (ClipNames& clip : clips)
        if (clip.kept && !std::ranges::all_of(
                             clip.names, [&](std::string_view name) { return taken.insert(name).second; }))
            clashing.push_back(&clip);
    for (ClipNames* clip : clashing) *clip = {};
    return !clashing.empty();
}

}  // namespace

std::string importedName(AtlasKind kind, const std::string& name, int index) {
    // There a bare number is only the entry's place.
    if (kind == AtlasKind::Aseprite && parseInteger(name)) return name;
    return std::string(markOf(kind)) + name + (index < 0 ? "" : ":" + std::to_string(index));
}

std::string_view nameIn(AtlasKind kind, const Frame& frame) {
    const std::string_view name = frame.importedName;
    return name.starts_with(markOf(kind)) ? name.substr(markOf(kind).size()) : "";
}

std::vector<ClipNames> namesInSeries(const pack::Baked& baked, const AtlasNaming& naming) {
    std::vector<ClipNames> clips(baked.clips.size());
    SeriesKeeper keeper(baked, naming);
    for (const bool exactly : {true, false})
        for (std::size_t index = 0; index < clips.size(); ++index)
            if (!clips[index].kept) clips[index] = keeper.claim(baked.clips[index], exactly);
    do {
        for (std::size_t index = 0; index < clips.size(); ++index) {
            if (!clips[index].names.empty()) continue;
            const auto entries = std::ssize(naming.entriesOf(baked.clips[index]));
            for (int entry = 0; entry < entries; ++entry)
                clips[index].names.push_back(naming.ownName(baked.clips[index], entry));
        }
    } while (dropClashingNames(clips));
    return clips;
}

}  // namespace flipsheet::formats
