#include "core/project/organize/strips.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/base/unicode.hpp"
#include "core/edit/mend_clips.hpp"
#include "core/edit/sprites.hpp"
#include "core/project/opening/series.hpp"

namespace flipsheet::project {
namespace {

// `Jump/0.png` among numbered frames is a series of one, and its number says nothing.
void dropLoneFrameNumbers(std::vector<Strip>& strips) {
    const bool hasSeries =
        std::ranges::any_of(strips, [](const Strip& strip) { return strip.sheets.size() > 1; });
    std::unordered_map<std::string, int> uses;
    for (const Strip& strip : strips) ++uses[seriesKeyOf(strip.file())];
    for (Strip& strip : strips)
        if (const std::string key = seriesKeyOf(strip.file());
            !key.empty() && uses[key] == 1 && strip.clips.size() == 1 &&
            strip.clips.front()->frames.size() == 1 &&
            (hasSeries || isNumberWord(strip.stem) || strip.stem.ends_with("_0")))
            strip.words = wordsOf(seriesNameOf(strip.file()));
}

// "Flying eye", with an attack and a death in it, is a name. As one word it is no longer read as an action.
void joinNamesOfCreatures(std::vector<Strip>& strips) {
    std::map<Words, std::set<Action>> kinds;
    for (const Strip& strip : strips)
        for (const Words& folder : strip.folders)
            for (const std::string& word : strip.words)
                if (const Action kind = actionSpelled(word); kind != Action::None && !hasAction(folder, kind))
                    kinds[folder].insert(kind);
    for (Strip& strip : strips)
        for (Words& folder : strip.folders) {
            if (folder.size() < 2 || !kinds.contains(folder)) continue;
            const auto action = std::ranges::find_if(folder, isActionWord);
            if (action == folder.end() || action + 1 == folder.end() || isFacingWord(action[1]) ||
                isLookWord(action[1]))
                continue;
            *action += "_" + action[1];
            folder.erase(action + 1);
        }
}

void readTags(Strip& strip, const Source& source) {
    strip.isAnimatedFile = true;
    for (const Clip& clip : strip.clips)
        if (const auto own = std::ranges::find(source.clips, clip.sourceKey, &SourceClip::key);
            own != source.clips.end() && (own->name != strip.stem || strip.clips.size() > 1))
            strip.tags.emplace(clip.id, own->name);
}

void readStripNames(std::vector<Strip>& strips) {
    if (strips.empty()) return;
    Path root = strips.front().file().parent_path();
    for (const Strip& strip : strips) root = folderHolding(root, strip.file());
    for (Strip& strip : strips) {
        strip.words = wordsOf(strip.stem);
        for (const Path& folder : strip.file().parent_path().lexically_relative(root))
            if (folder != ".") strip.folders.push_back(wordsOf(folder.string()));
    }
    dropLoneFrameNumbers(strips);
    joinNamesOfCreatures(strips);
}

}  // namespace

Words Strip::allWords() const {
    Words all;
    for (const Words& folder : folders) all.insert(all.end(), folder.begin(), folder.end());
    all.insert(all.end(), words.begin(), words.end());
    return all;
}

bool Strip::isEffect() const {
    return std::ranges::any_of(words, isEffectWord) ||
           (!folders.empty() && folders.back().size() == 1 && isEffectWord(folders.back().front()));
}

void Strip::dropWords(const WordSet& unwanted) {
    for (Words& folder : folders) folder = wordsWithout(std::move(folder), unwanted);
    words = wordsWithout(std::move(words), unwanted);
}

std::optional<std::string> Strip::tailOf(const Clip& clip) const {
    if (tags.contains(clip.id)) return std::nullopt;
    // Images of one name from several folders have the folder's name in front.
    for (const std::string& given :
         {repairedUtf8(file().parent_path().filename().string()) + "_" + stem, stem}) {
        if (!clip.name.starts_with(given)) continue;
        std::string tail = clip.name.substr(given.size());
        if (tail.empty() || tail.front() == '_') return tail;
    }
    return std::nullopt;
}

bool isNumberTail(const std::string& tail) {
    return tail.find_first_not_of("_0123456789") == std::string::npos;
}

bool hasMarkers(const Frame& frame) {
    return !frame.boxes.empty() || !frame.points.empty() || !frame.events.empty() || !frame.spans.empty();
}

bool hasOwnWork(const Strip& strip, const Strip& twin) {
    if (strip.isAnimatedFile || twin.isAnimatedFile)
        return !std::ranges::equal(strip.clips, twin.clips, [](const Clip& ours, const Clip& theirs) {
            return ours.playback == theirs.playback &&
                   std::ranges::equal(ours.frames, theirs.frames, [](const Frame& frame, const Frame& other) {
                       return frame.duration == other.duration && frame.boxes == other.boxes &&
                              frame.points == other.points && frame.events == other.events &&
                              frame.spans == other.spans;
                   });
        });
    const Ticks theirs = twin.clips.front()->frames.front()->duration;
    return std::ranges::any_of(strip.clips, [&](const Clip& clip) {
        return !clip.next.empty() || std::ranges::any_of(clip.frames, [&](const Frame& frame) {
            const Frame plain{.id = frame.id,
                              .sprite = frame.sprite,
                              .duration = frame.duration == theirs ? theirs : kDefaultDuration,
                              .sourceKey = frame.sourceKey};
            return frame != plain;
        });
    });
}

std::vector<Strip> stripsOf(const Document& doc, const std::set<SheetId>& newSheets) {
    std::unordered_set<std::string> defined;
    std::unordered_map<std::string, const Source*> animated;
    for (const Source& source : doc.sources)
        if (source.isOwnSheet())
            animated.emplace(source.path.string(), &source);
        else if (!source.isSeries)
            for (const Path& image : source.images) defined.insert(image.string());
    std::unordered_map<SheetId, Shared<Sheet>> sheets;
    for (const Shared<Sheet>& sheet : doc.sheets)
        if (!defined.contains(sheet->path.string())) sheets.emplace(sheet->id, sheet);

    std::vector<Strip> strips;
    std::unordered_map<SheetId, std::size_t> places;
    for (const Shared<Clip>& clip : doc.clips) {
        std::vector<Shared<Sheet>> own;
        std::unordered_set<SheetId> seen;
        for (const Frame& frame : clip->frames)
            if (const SheetId id = doc.spriteOf(frame).sheet; seen.insert(id).second && sheets.contains(id))
                own.push_back(sheets.at(id));
        if (own.empty() || own.size() < seen.size() || clip->mirrorOf != ClipId{}) continue;
        const Sheet& first = own.front();
        const std::string key = own.size() > 1 ? seriesKeyOf(first.path) : "";
        const bool isSeries = !key.empty() && std::ranges::all_of(own, [&](const Sheet& sheet) {
            return sheet.slicing.method == SliceMethod::Given && seriesKeyOf(sheet.path) == key;
        });
        const bool isSliced =
            own.size() == 1 && (first.slicing.method != SliceMethod::Given || clip->slicedFrom == first.id);
        if (!isSeries && !isSliced && (own.size() > 1 || !animated.contains(first.path.string()))) continue;
        const auto [place, isFirst] = places.emplace(first.id, strips.size());
        if (isFirst)
            strips.push_back(
                {.sheets = own,
                 .stem = repairedUtf8(isSeries ? seriesNameOf(first.path) : first.path.stem().string()),
                 .isNew = newSheets.contains(first.id)});
        strips[place->second].clips.push_back(clip);
    }
    for (Strip& strip : strips)
        if (const auto source = animated.find(strip.file().string()); source != animated.end())
            readTags(strip, *source->second);
    readStripNames(strips);
    return strips;
}

Document withActionsWhole(Document doc, const std::vector<Strip>& strips) {
    for (const Strip& strip : strips) {
        const Sheet& sheet = strip.sheets.front();
        if (!strip.isNew || strip.clips.size() < 2 || sheet.slicing.method == SliceMethod::Given ||
            sheet.slicing.grouping != Grouping::Auto || !hasAnyAction(strip.words))
            continue;
        const Rect first = doc.spriteOf(strip.clips.front()->frames.front()).rect;
        std::vector<ClipId> parts;
        for (const Clip& clip : strip.clips) {
            const Rect last = doc.spriteOf(clip.frames.back()).rect;
            const std::optional<std::string> tail = strip.tailOf(clip);
            if (clip.slicedFrom == sheet.id && tail && isNumberTail(*tail) && last.y < first.bottom())
                parts.push_back(clip.id);
        }
        if (parts.size() == strip.clips.size()) doc = edit::joinClips(std::move(doc), parts);
    }
    return doc;
}

Path folderHolding(Path folder, const Path& file) {
    while (std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end() &&
           folder.has_relative_path())
        folder = folder.parent_path();
    return folder;
}

Document withoutSheets(Document doc, const std::set<SheetId>& sheets) {
    if (sheets.empty()) return doc;
    std::set<Path> images;
    for (const Sheet& sheet : doc.sheets)
        if (sheets.contains(sheet.id)) images.insert(sheet.path);
    doc = edit::removeSheets(std::move(doc), sheets);
    std::erase_if(doc.sources, [&](const Source& source) {
        return !source.isFolder &&
               std::ranges::all_of(source.images, [&](const Path& image) { return images.contains(image); });
    });
    // A linked folder must not bring them back.
    for (Shared<Source>& source : doc.sources)
        if (source->isFolder)
            source.update([&](Source& folder) {
                const std::set<Path> known(folder.files.begin(), folder.files.end());
                for (const Path& image : images)
                    if (!known.contains(image) && folderHolding(folder.path, image) == folder.path)
                        folder.files.push_back(image);
            });
    return doc;
}

}  // namespace flipsheet::project
