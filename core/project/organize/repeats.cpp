#include "core/project/organize/repeats.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/follow/fingerprint.hpp"

namespace flipsheet::project {
namespace {

// In the order in which they are kept.
enum class ArtForm { Strip, Series, Drawing, Animation, WholeSheet };

using Pictures = std::vector<std::uint64_t>;

ArtForm formOf(const Strip& strip) {
    const std::string ending = lowerCase(strip.file().extension().string());
    if (strip.sheets.size() > 1) return ArtForm::Series;
    if (ending.starts_with(".ase")) return ArtForm::Drawing;
    if (strip.isAnimatedFile || ending == ".gif") return ArtForm::Animation;
    return strip.clips.size() == 1 || hasAnyAction(strip.words) ? ArtForm::Strip : ArtForm::WholeSheet;
}

// For each frame a hash of its art, wherever that lies in the cell. 0 if there is none.
Pictures picturesOf(const Document& doc, const Clip& clip, const StripPixels& pixels) {
    Pictures pictures;
    for (const Frame& frame : clip.frames) {
        const Sprite& sprite = doc.spriteOf(frame);
        const ImageRef image = pixels.imageOf(*doc.sheet(sprite.sheet));
        const Rect art = image ? artBounds(*image, intersect(sprite.rect, image->bounds())) : Rect{};
        pictures.push_back(art.empty() ? 0 : follow::contentHashOf(image->crop(art)));
    }
    return pictures;
}

class KeptPictures {
public:
    void add(const Strip& strip, const std::vector<Pictures>& clips) {
        for (std::size_t at = 0; at < clips.size(); ++at) {
            all_.insert(clips[at].begin(), clips[at].end());
            clips_[clips[at]].push_back(strip.clips[at]->id);
        }
        if (strip.clips.size() == 1 && !strip.words.empty())
            named_[{strip.words.back(), clips.front().size()}].push_back(&strip);
    }

    // A drawing often has a still or two that were never exported.
    bool showMostOf(const Strip& strip, const std::vector<Pictures>& clips) const {
        std::ptrdiff_t shown = 0, drawn = 0;
        for (std::size_t at = 0; at < clips.size(); ++at) {
            const Pictures& clip = clips[at];
            const auto full = std::ssize(clip) - std::ranges::count(clip, 0U);
            const auto known = !namesakesOf(strip, strip.clips[at]).empty()
                                   ? full
                                   : std::ranges::count_if(clip, [&](std::uint64_t hash) {
                                         return hash != 0 && all_.contains(hash);
                                     });
            if (full > 2 && 4 * known < 3 * full) return false;
            shown += known;
            drawn += full;
        }
        return shown > 0 && 4 * shown >= 3 * drawn;
    }

    std::vector<ClipId> clipsPlaying(const Pictures& pictures) const {
        const auto found = clips_.find(pictures);
        const bool isBlank = std::ranges::count(pictures, 0U) == std::ssize(pictures);
        return found == clips_.end() || isBlank ? std::vector<ClipId>{} : found->second;
    }

    // GIFs are often enlarged or given a background, and a drawing may show a layer that its exports lack.
    // So a folder of GIFs, or a drawing among strips, is also known by its clips' names and lengths.
    std::vector<ClipId> namesakesOf(const Strip& strip, const Clip& clip) const {
        const Path folder = strip.file().parent_path();
        const auto tag = strip.tags.find(clip.id);
        const Words words = tag != strip.tags.end() ? wordsOf(tag->second) : strip.words;
        const auto found = words.empty() ? named_.end() : named_.find({words.back(), clip.frames.size()});
        if (found == named_.end()) return {};
        const bool isAmongGifs = formOf(strip) == ArtForm::Animation &&
                                 lowerCase(folder.filename().string()).find("gif") != std::string::npos;
        std::vector<ClipId> clips;
        for (const Strip* other : found->second)
            if (isAmongGifs
                    ? folderHolding(folder.parent_path(), other->file()) == folder.parent_path()
                    : tag != strip.tags.end() && other->file().parent_path() == folder &&
                          wordsWithout(strip.words, {other->words.begin(), other->words.end()}).empty())
                clips.push_back(other->clips.front()->id);
        return clips;
    }

private:
    std::map<std::pair<std::string, std::size_t>, std::vector<const Strip*>> named_;
    std::unordered_set<std::uint64_t> all_;
    std::map<Pictures, std::vector<ClipId>> clips_;
};

bool advertises(const Strip& strip) {
    const bool isStill = strip.clips.size() == 1 && strip.clips.front()->frames.size() == 1;
    const auto isAdvertFolder = [](const Words& folder) {
        return folder.size() == 1 && isAdvertWord(folder[0]);
    };
    return std::ranges::any_of(strip.folders, isAdvertFolder) ||
           (!hasAnyAction(strip.words) &&
            (std::ranges::any_of(strip.words, isAdvertWord) || joinedWords(strip.words) == "all_characters" ||
             (isStill && std::ranges::count(strip.words, "guide") > 0)));
}

bool mayGo(const Document& doc, const Strip& strip) {
    const auto isChosenFor = [&](const Variant& variant) {
        return std::ranges::count(variant.choices, strip.sheets.front()->id, &LayerChoice::sheet) > 0;
    };
    const auto isWorkedOn = [&](const Clip& clip) {
        return std::ranges::any_of(
                   doc.clips,
                   [&](const Clip& other) { return other.mirrorOf == clip.id || other.next == clip.name; }) ||
               std::ranges::any_of(clip.frames, [](const Frame& frame) { return hasMarkers(frame); });
    };
    return strip.isNew && strip.sheets.front()->layers.empty() &&
           std::ranges::none_of(doc.variants, isChosenFor) && std::ranges::none_of(strip.clips, isWorkedOn);
}

}  // namespace

Repeats findRepeats(const Document& doc, const std::vector<Strip>& strips, const StripPixels& pixels) {
    Repeats repeats;
    const auto leaveOut = [&](const Strip& strip) {
        for (const Sheet& sheet : strip.sheets) repeats.sheets.insert(sheet.id);
        ++repeats.count;
    };
    const bool hasOtherArt = !std::ranges::all_of(strips, advertises);
    std::map<ArtForm, std::vector<const Strip*>> forms;
    for (const Strip& strip : strips)
        if (hasOtherArt && advertises(strip) && mayGo(doc, strip))
            leaveOut(strip);
        else
            forms[formOf(strip)].push_back(&strip);
    if (forms.size() < 2) return repeats;

    KeptPictures earlier;
    for (const auto& [form, members] : forms) {
        // Strips of one form may share pictures, as an attack with and without a step does.
        KeptPictures kept = earlier;
        for (const Strip* strip : members) {
            std::vector<Pictures> clips;
            clips.reserve(strip->clips.size());
            for (const Clip& clip : strip->clips) clips.push_back(picturesOf(doc, clip, pixels));
            const bool isShown = form == ArtForm::Series ? !earlier.clipsPlaying(clips.front()).empty()
                                                         : earlier.showMostOf(*strip, clips);
            if (!isShown || !mayGo(doc, *strip)) {
                kept.add(*strip, clips);
                continue;
            }
            leaveOut(*strip);
            for (std::size_t at = 0; strip->isAnimatedFile && at < clips.size(); ++at) {
                std::vector<Ticks> timing;
                for (const Frame& frame : strip->clips[at]->frames) timing.push_back(frame.duration);
                std::vector<ClipId> twins = earlier.clipsPlaying(clips[at]);
                if (twins.empty()) twins = earlier.namesakesOf(*strip, strip->clips[at]);
                for (const ClipId twin : twins) repeats.timings.emplace(twin, timing);
            }
        }
        earlier = std::move(kept);
    }
    return repeats;
}

Document withTimingsOf(const Repeats& repeats, Document doc) {
    for (Shared<Clip>& shared : doc.clips) {
        const auto timing = repeats.timings.find(shared->id);
        if (timing == repeats.timings.end() || std::ranges::any_of(shared->frames, [](const Frame& frame) {
                return frame.duration != kDefaultDuration || !frame.spans.empty();
            }))
            continue;
        shared.update([&](Clip& clip) {
            for (std::size_t at = 0; at < clip.frames.size(); ++at)
                clip.frames[at].update([&](Frame& frame) { frame.duration = timing->second[at]; });
        });
    }
    return doc;
}

}  // namespace flipsheet::project
