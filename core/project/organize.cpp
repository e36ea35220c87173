#include "core/project/organize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/base/strings.hpp"
#include "core/edit/art_edits.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/clip_names.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/layout_names.hpp"
#include "core/follow/follow_art.hpp"
#include "core/project/layers/stacking.hpp"
#include "core/project/organize/found_variants.hpp"
#include "core/project/organize/look_words.hpp"
#include "core/project/organize/lpc_actions.hpp"
#include "core/project/organize/one_origin.hpp"
#include "core/project/organize/repeats.hpp"
#include "core/project/organize/short_names.hpp"
#include "core/project/organize/turned_stills.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::project {
namespace {

std::set<SheetId> allSheetsOf(const Document& doc) {
    std::set<SheetId> sheets;
    for (const Sheet& sheet : doc.sheets) sheets.insert(sheet.id);
    return sheets;
}

std::vector<Character> asCharacters(const Document& doc, const std::vector<Strip>& strips,
                                    const std::vector<StripGroup>& groups) {
    if (groups.size() < 2) return {};
    std::vector<Character> characters;
    std::set<SheetId> rest = allSheetsOf(doc);
    for (const StripGroup& group : groups) {
        if (group.name.empty()) continue;
        Character& character = characters.emplace_back(Character{group.name});
        for (const std::size_t index : group.strips)
            for (const Sheet& sheet : strips[index].sheets)
                if (rest.erase(sheet.id) > 0) character.sheets.push_back(sheet.id);
    }
    if (!rest.empty()) characters.push_back({"", {rest.begin(), rest.end()}});
    return characters;
}

std::string summaryOfOrganizing(const Document& before, const Document& after, int repeats) {
    const edit::ClipFinder earlier(before);
    int names = 0, once = 0;
    bool movesOrigins = false;
    for (const Clip& clip : after.clips) {
        const Clip* old = earlier.find(clip.id);
        if (old == nullptr || clip.frames.empty() || old->frames.empty()) continue;
        names += clip.name != old->name ? 1 : 0;
        once += clip.playback.mode != old->playback.mode ? 1 : 0;
        movesOrigins = movesOrigins || after.spriteOf(clip.frames.front()).origin !=
                                           before.spriteOf(old->frames.front()).origin;
    }
    std::vector<std::string> parts;
    if (after.variants != before.variants) parts.push_back(counted(std::ssize(after.variants), "variant"));
    if (names > 0) parts.push_back(counted(names, "short name"));
    if (once > 0) parts.push_back(counted(once, "clip that plays once", "clips that play once"));
    if (movesOrigins) parts.emplace_back("the origin under the feet");
    if (repeats > 0)
        parts.push_back(counted(repeats, "repeat or preview", "repeats and previews") + " left out");
    if (parts.empty() && after != before) parts.emplace_back("states and facings");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string warningOfGap(const Document& doc, const VariantGap& gap) {
    constexpr std::size_t kMostNamed = 4;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(gap.clips.size(), kMostNamed); ++index)
        names.push_back(doc.clip(gap.clips[index])->name);
    return fmt::format(
        "The variant {} has no image for {}{}, and shows another variant's.", gap.variant,
        fmt::join(names, ", "),
        gap.clips.size() > kMostNamed ? fmt::format(" and {} more", gap.clips.size() - kMostNamed) : "");
}

// New actions of an old character that its variants do not have yet.
std::vector<VariantGap> gapsOfNewStrips(const Document& doc, const std::vector<Strip>& strips) {
    std::vector<VariantGap> gaps;
    for (const Variant& variant : doc.variants) {
        std::set<SheetId> served;
        for (const LayerChoice& choice : variant.choices)
            if (choice.layer.empty() && !choice.path.empty()) served.insert(choice.sheet);
        VariantGap gap{variant.name};
        for (const Strip& strip : strips)
            if (strip.isNew && hasAnyAction(strip.words) && !served.contains(strip.sheets.front()->id))
                gap.clips.push_back(strip.clips.front()->id);
        if (!gap.clips.empty() && 2 * served.size() > doc.sheets.size()) gaps.push_back(std::move(gap));
    }
    return gaps;
}

Organized finished(const Document& before, Document after, const SheetImages& images, int repeats = 0) {
    if (after.variants != before.variants)
        after = follow::withFingerprints(edit::afterArtEdit(before, std::move(after)), images);
    return {after, summaryOfOrganizing(before, after, repeats)};
}

// `prepare` may change the strips before they are read, and gives whether to go on.
template <class Prepare>
Organized organizeStrips(const Document& opened, const std::set<SheetId>& added, const SheetImages& images,
                         Progress& progress, const Prepare& prepare) {
    Document doc = withKnownVariantsFilled(opened, added);
    std::vector<Strip> strips = stripsOf(doc, added);
    // A stack of several images is no longer the one that its clips were named after.
    const bool isStack = strips.size() == 1 &&
                         std::ranges::any_of(strips.front().sheets.front()->layers, [&](const Layer& layer) {
                             return !layer.path.empty() && layer.path != strips.front().file();
                         });
    if ((strips.size() < 2 && !isStack) || !prepare(doc, strips)) return finished(opened, doc, images);
    const auto goOnWith = [&](Document changed) {
        if (changed == doc) return;
        doc = std::move(changed);
        strips = stripsOf(doc, added);
        prepare(doc, strips);
    };
    goOnWith(withActionsWhole(doc, strips));
    StripPixels pixels(images, progress);
    const Repeats repeats = findRepeats(doc, strips, pixels);
    goOnWith(withoutSheets(doc, repeats.sheets));

    const WordSet looks = findLookWords(strips, pixels);
    goOnWith(withTurnedStillsApart(doc, strips, looks, pixels));
    FoundVariants found = withLooksAsVariants(doc, strips, groupByCharacter(strips, looks), looks, pixels);
    if (found.doc.variants == doc.variants) found.gaps = gapsOfNewStrips(doc, strips);
    const std::vector<StripGroup> groups = groupByCharacter(found.strips, looks);
    const std::vector<ShortName> names = shortNamesOf(found.strips, groups);
    doc = withShortNames(std::move(found.doc), found.strips, names);
    for (const StripGroup& group : groups)
        if (groups.size() == 1 || !group.name.empty()) doc = withOneOrigin(doc, found.strips, group, pixels);
    doc = withLpcFacings(std::move(doc), found.strips, names);

    Organized result = finished(opened, withTimingsOf(repeats, doc), images, repeats.count);
    result.characters = asCharacters(doc, found.strips, groups);
    for (const VariantGap& gap : found.gaps) result.warnings.push_back(warningOfGap(doc, gap));
    return result;
}

// A folder that holds the character alone is followed in place of the pack's.
Document withOwnFolderLinked(Document doc, const Document& pack) {
    Path own = doc.sheets.front()->path.parent_path();
    for (const Sheet& sheet : doc.sheets) own = folderHolding(own, sheet.path);
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (!choice.path.empty()) own = folderHolding(own, choice.path);
    const auto liesInOwn = [&](const Path& file) { return folderHolding(own, file) == own; };
    const std::set<SheetId> kept = allSheetsOf(doc);
    if (std::ranges::any_of(pack.sheets, [&](const Sheet& sheet) {
            return !kept.contains(sheet.id) && liesInOwn(sheet.path);
        }))
        return doc;
    for (Shared<Source>& source : doc.sources)
        if (source->isFolder && folderHolding(source->path, own) == source->path)
            source.update([&](Source& folder) {
                folder.path = own;
                std::erase_if(folder.files, std::not_fn(liesInOwn));
            });
    return doc;
}

}  // namespace

Document withLayoutNames(Document doc, const std::map<SheetId, slice::Detection>& detections) {
    for (const auto& [sheet, detection] : detections) {
        if (detection.proposals.empty()) continue;
        const slice::Proposal& best = detection.proposals.front();
        doc = edit::nameByLayout(std::move(doc), sheet, best.layout, slice::rectsOf(best.slices));
    }
    return doc;
}

Organized organize(const Document& doc, const SheetImages& images, Progress& progress) {
    return organizeAdded(doc, allSheetsOf(doc), images, progress, true);
}

Organized organizeAdded(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                        Progress& progress, bool insists) {
    const Stacked stacked = withSureStacks(doc, added, images, progress, insists);
    Organized organized = organizeStrips(
        stacked.doc, added, images, progress, [&](const Document& now, const std::vector<Strip>& strips) {
            return insists || !now.variants.empty() ||
                   hasShortNames(strips, shortNamesOf(strips, groupByCharacter(strips, {})));
        });
    organized.doc =
        follow::withFingerprints(edit::afterArtEdit(stacked.doc, std::move(organized.doc)), images);
    if (stacked.layers > 0)
        organized.summary =
            counted(stacked.layers, "layer") + (organized.summary.empty() ? "" : ", ") + organized.summary;
    for (const Stack& stack : stacked.offered)
        if (organized.doc.sheet(stack.base) != nullptr) organized.stacks.push_back(stack);
    return organized;
}

std::vector<Character> charactersOf(const Document& doc, const SheetImages& images, Progress& progress) {
    const std::vector<Strip> strips = stripsOf(doc, allSheetsOf(doc));
    StripPixels pixels(images, progress);
    return asCharacters(doc, strips, groupByCharacter(strips, findLookWords(strips, pixels)));
}

Organized projectOfCharacter(const Document& doc, const Character& character, const SheetImages& images,
                             Progress& progress) {
    std::set<SheetId> others = allSheetsOf(doc);
    for (const SheetId sheet : character.sheets) others.erase(sheet);
    Document own = withoutSheets(doc, others);
    if (own.sheets.empty()) return {own};
    // They would all write the same files.
    own.targets.clear();
    if (std::ranges::all_of(own.variants, [](const Variant& variant) {
            return variant.choices.empty() && variant.swaps.empty();
        }))
        own.variants.clear();
    own = withOwnFolderLinked(std::move(own), doc);
    // Among the others, its clips began with its name.
    edit::ClipNames names;
    for (const Clip& clip : own.clips)
        if (!character.name.empty() && clip.name.starts_with(character.name + "_") &&
            (clip.sourceKey != 0 || hasAnyAction(wordsOf(clip.name.substr(character.name.size())))))
            names[clip.id] = clip.name.substr(character.name.size() + 1);
    own = edit::renameClips(std::move(own), names);
    return organizeStrips(own, allSheetsOf(own), images, progress,
                          [](const Document&, std::vector<Strip>& strips) {
                              // Colours that could not be variants among the others still have them in their
                              // names.
                              for (Strip& strip : strips) {
                                  const Words said = strip.allWords();
                                  const Clip& clip = strip.clips.front();
                                  std::string name = edit::withoutFacing(clip.name, clip.facing);
                                  if (strip.clips.size() > 1 && name.ends_with("_1"))
                                      name.resize(name.size() - 2);
                                  if (wordsWithout(wordsOf(name), {said.begin(), said.end()}).empty())
                                      strip.stem = name;
                              }
                              return true;
                          });
}

}  // namespace flipsheet::project
