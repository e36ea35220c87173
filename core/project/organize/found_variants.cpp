#include "core/project/organize/found_variants.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

#include "core/base/free_names.hpp"
#include "core/model/layer_limits.hpp"

namespace flipsheet::project {
namespace {

Words wordsBelow(const Path& file, const Path& folder) {
    Words words;
    for (const Path& part : Path(file).replace_extension().lexically_relative(folder))
        for (std::string& word : wordsOf(part.string())) words.push_back(std::move(word));
    return words;
}

WordSet wordsOnlyIn(const Words& words, const Words& other) {
    const Words only = wordsWithout(words, {other.begin(), other.end()});
    return {only.begin(), only.end()};
}

// Gives the sheets that it has taken.
std::vector<SheetId> fillVariant(Variant& variant, const Document& doc, const std::set<SheetId>& newSheets) {
    const auto known = std::ranges::find_if(variant.choices, [&](const LayerChoice& choice) {
        return choice.layer.empty() && !choice.path.empty() && doc.sheet(choice.sheet) != nullptr;
    });
    if (known == variant.choices.end()) return {};
    const Path& usual = doc.sheet(known->sheet)->path;
    Path folder = folderHolding(usual.parent_path(), known->path);
    for (const Sheet& sheet : doc.sheets) folder = folderHolding(folder, sheet.path);
    const WordSet from = wordsOnlyIn(wordsBelow(usual, folder), wordsBelow(known->path, folder));
    const WordSet to = wordsOnlyIn(wordsBelow(known->path, folder), wordsBelow(usual, folder));
    if (from == to) return {};
    WordSet either = from;
    either.insert(to.begin(), to.end());

    std::set<SheetId> served;
    for (const LayerChoice& choice : variant.choices) served.insert(choice.sheet);
    std::map<Words, const Sheet*> lacking;
    std::vector<std::pair<Words, const Sheet*>> offered;
    for (const Sheet& sheet : doc.sheets) {
        if (served.contains(sheet.id) || !sheet.layers.empty()) continue;
        const Words words = wordsBelow(sheet.path, folder), rest = wordsWithout(words, either);
        const WordSet look = wordsOnlyIn(words, rest);
        if (look == from) lacking.emplace(rest, &sheet);
        if (look == to && newSheets.contains(sheet.id)) offered.emplace_back(rest, &sheet);
    }
    std::vector<SheetId> taken;
    for (const auto& [rest, sheet] : offered)
        if (const auto holder = lacking.extract(rest); holder && holder.mapped()->size == sheet->size) {
            variant.choices.push_back({.sheet = holder.mapped()->id, .path = sheet->path});
            taken.push_back(sheet->id);
        }
    return taken;
}

// One strip in each look that has it.
using LookRow = std::map<std::string, std::size_t>;

struct LookTable {
    std::vector<std::string> looks{};  // the usual one first
    std::vector<LookRow> rows{};
};

class LookSorter {
public:
    LookSorter(const Document& doc, const std::vector<Strip>& strips, const WordSet& lookWords,
               StripPixels& pixels)
        : doc_(doc), strips_(strips), lookWords_(lookWords), pixels_(pixels) {
        for (const Variant& variant : doc.variants)
            for (const LayerChoice& choice : variant.choices) settled_.insert(choice.sheet);
        for (const Clip& clip : doc.clips)
            if (const Clip* source = clip.mirrorOf == ClipId{} ? nullptr : doc.clip(clip.mirrorOf))
                for (const Frame& frame : source->frames) settled_.insert(doc.spriteOf(frame).sheet);
    }

    // Without looks if there are fewer than two.
    LookTable tableOf(const StripGroup& group) {
        std::map<Words, LookRow> byName;
        for (const std::size_t index : group.strips)
            byName[wordsWithout(strips_[index].allWords(), lookWords_)].emplace(lookOf(strips_[index]),
                                                                                index);
        std::vector<LookRow> rows;
        rows.reserve(byName.size());
        for (auto& entry : byName) rows.push_back(std::move(entry.second));
        if (std::ranges::any_of(rows, [](const LookRow& row) { return row.size() > kMaxVariants; }))
            return {};
        // Names promise more than pixels may keep, so the looks are counted again.
        LookTable table = joinedTable(looksIn(rows), rows);
        if (const std::vector<std::string> looks = looksIn(table.rows); looks.size() < table.looks.size())
            table = joinedTable(looks, rows);
        joinMisnamed(table);
        if (std::ranges::none_of(table.rows, [](const LookRow& row) { return row.size() > 1; })) return {};
        // A lone strip that names no look, such as a projectile, is everybody's.
        std::erase_if(table.rows, [&](const LookRow& row) {
            if (row.size() > 1 || !row.contains("")) return false;
            const Words words = strips_[row.at("")].allWords();
            return !hasAnyAction(words) || std::ranges::any_of(words, isEffectWord);
        });
        return table;
    }

    static std::size_t holderOf(const LookTable& table, const LookRow& row) {
        return row.at(
            *std::ranges::find_if(table.looks, [&](const std::string& look) { return row.contains(look); }));
    }

private:
    std::string lookOf(const Strip& strip) const {
        Words look;
        for (const std::string& word : strip.allWords())
            if (lookWords_.contains(word) && std::ranges::count(look, word) == 0) look.push_back(word);
        return joinedWords(look);
    }

    bool isSettled(const Strip& strip) const {
        return !strip.isNew || settled_.contains(strip.sheets.front()->id);
    }

    bool joins(std::size_t holder, std::size_t other) {
        const Strip &kept = strips_[holder], &joining = strips_[other];
        if (isSettled(joining) || hasOwnWork(joining, kept)) return false;
        const StripLikeness likeness = pixels_.compare(kept, joining);
        // A portrait need only be as large as its twin.
        const bool isStill = kept.clips.size() == 1 && kept.clips.front()->frames.size() == 1;
        return (likeness.isOneLayout() || (isStill && likeness.ofLarger > 0)) &&
               pixels_.cutServes(doc_, kept, joining);
    }

    // This only chooses the usual look, so the first few stand for a long row.
    bool servesRow(const Strip& strip, const LookRow& row) {
        constexpr std::ptrdiff_t kMostTried = 8;
        return std::all_of(
            row.begin(), std::next(row.begin(), std::min(std::ssize(row), kMostTried)),
            [&](const auto& cell) { return pixels_.cutServes(doc_, strip, strips_[cell.second]); });
    }

    std::vector<std::string> looksIn(const std::vector<LookRow>& rows) {
        struct Tally {
            int strips = 0, twinned = 0, settled = 0, serving = 0, faced = 0;
            std::size_t first = SIZE_MAX;
        };
        std::map<std::string, Tally> tallies;
        for (const LookRow& row : rows)
            for (const auto& [look, index] : row) {
                Tally& tally = tallies[look];
                const Strip& strip = strips_[index];
                tally.strips += row.size() > 1 || hasAnyAction(strip.allWords()) ? 1 : 0;
                tally.twinned += row.size() > 1 ? 1 : 0;
                tally.settled += isSettled(strip) || hasOwnWork(strip, strip) ? 1 : 0;
                tally.serving += row.size() > 1 && servesRow(strip, row) ? 1 : 0;
                tally.faced += strip.clips.front()->facing != Facing::None ? 1 : 0;
                tally.first = std::min(tally.first, index);
            }
        int most = 0;
        for (const auto& [look, tally] : tallies)
            most = std::max(most, tally.twinned > 0 || look.empty() ? tally.strips : 0);
        std::vector<std::string> looks;
        for (const auto& [look, tally] : tallies)
            if (tally.twinned > 0 && 2 * tally.twinned >= most) looks.push_back(look);
        std::ranges::sort(looks, {}, [&](const std::string& look) {
            const Tally& tally = tallies[look];
            const bool isPlain = look.empty() || look == "white" || look == "default" || look == "normal";
            return std::tuple(-tally.settled, -tally.serving, -tally.strips, -tally.faced, !look.empty(),
                              !isPlain, tally.first);
        });
        if (!looks.empty())
            std::sort(looks.begin() + 1, looks.end(),
                      [&](const auto& a, const auto& b) { return tallies[a].first < tallies[b].first; });
        return looks;
    }

    // With only those looks, and in each row only the strips that can share its frames.
    LookTable joinedTable(std::vector<std::string> looks, std::vector<LookRow> rows) {
        LookTable table{std::move(looks)};
        for (LookRow& row : rows) {
            std::erase_if(row,
                          [&](const auto& cell) { return std::ranges::count(table.looks, cell.first) == 0; });
            if (row.empty()) continue;
            const std::size_t holder = holderOf(table, row);
            std::erase_if(
                row, [&](const auto& cell) { return cell.second != holder && !joins(holder, cell.second); });
            table.rows.push_back(std::move(row));
        }
        return table;
    }

    // A strip that some looks name otherwise is known by its pixels.
    void joinMisnamed(LookTable& table) {
        for (LookRow& stray : table.rows) {
            if (stray.contains(table.looks.front())) continue;
            const auto takesIt = [&](const LookRow& row) {
                if (!row.contains(table.looks.front())) return false;
                const std::size_t holder = holderOf(table, row);
                return std::ranges::all_of(stray, [&](const auto& cell) {
                    return !row.contains(cell.first) && joins(holder, cell.second) &&
                           pixels_.compare(strips_[holder], strips_[cell.second]).ofSmaller >= 0.98;
                });
            };
            if (const auto row = std::ranges::find_if(table.rows, takesIt); row != table.rows.end())
                row->merge(stray);
        }
        std::erase_if(table.rows, [](const LookRow& row) { return row.empty(); });
    }

    const Document& doc_;
    const std::vector<Strip>& strips_;
    const WordSet& lookWords_;
    StripPixels& pixels_;
    std::set<SheetId> settled_;  // variants or mirrors depend on them
};

// The tables as one, if those with looks are not few, and have the same looks and the same usual one.
LookTable commonTable(std::vector<LookTable> tables) {
    const auto plain = std::erase_if(tables, [](const LookTable& table) { return table.looks.empty(); });
    if (plain > 2 * tables.size()) return {};
    LookTable common;
    for (const LookTable& table : tables) {
        if (common.looks.empty()) common.looks = table.looks;
        if (table.looks.front() != common.looks.front() ||
            !std::ranges::is_permutation(table.looks, common.looks))
            return {};
        common.rows.insert(common.rows.end(), table.rows.begin(), table.rows.end());
    }
    return common;
}

}  // namespace

Document withKnownVariantsFilled(Document doc, const std::set<SheetId>& newSheets) {
    std::set<SheetId> free = newSheets, taken;
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices) free.erase(choice.sheet);
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            if (hasMarkers(frame)) free.erase(doc.spriteOf(frame).sheet);
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& filled) {
            for (const SheetId sheet : fillVariant(filled, doc, free)) taken.insert(sheet);
        });
    return withoutSheets(std::move(doc), taken);
}

FoundVariants withLooksAsVariants(Document doc, std::vector<Strip> strips,
                                  const std::vector<StripGroup>& groups, const WordSet& lookWords,
                                  StripPixels& pixels) {
    std::vector<LookTable> tables;
    if (LookSorter sorter(doc, strips, lookWords, pixels); !lookWords.empty())
        for (const StripGroup& group : groups) tables.push_back(sorter.tableOf(group));
    LookTable table = commonTable(std::move(tables));
    if (doc.variants.size() + table.looks.size() > kMaxVariants) table = {};

    FoundVariants found;
    std::set<SheetId> taken;
    const bool hadVariants = !doc.variants.empty();
    for (const std::string& look : table.looks) {
        const bool isUsual = look == table.looks.front();
        Variant variant{.name = isUsual && hadVariants ? doc.variants.front()->name
                                : look.empty()         ? "default"
                                                       : look};
        VariantGap gap{variant.name};
        for (const LookRow& row : table.rows) {
            const Strip& holder = strips[LookSorter::holderOf(table, row)];
            const Strip* own = row.contains(look) ? &strips[row.at(look)] : nullptr;
            if (own == nullptr) gap.clips.push_back(holder.clips.front()->id);
            for (std::size_t at = 0; own != nullptr && own != &holder && at < own->sheets.size(); ++at) {
                variant.choices.push_back({.sheet = holder.sheets[at]->id, .path = own->sheets[at]->path});
                taken.insert(own->sheets[at]->id);
            }
        }
        if (!gap.clips.empty()) found.gaps.push_back(std::move(gap));
        if (isUsual && hadVariants) continue;
        variant.name = freeName(variant.name,
                                [&](const std::string& name) { return doc.variantNamed(name) == nullptr; });
        doc.variants.emplace_back(std::move(variant));
    }
    for (const LookRow& row : table.rows) strips[LookSorter::holderOf(table, row)].dropWords(lookWords);
    std::erase_if(strips, [&](const Strip& strip) { return taken.contains(strip.sheets.front()->id); });
    found.doc = withoutSheets(std::move(doc), taken);
    found.strips = std::move(strips);
    return found;
}

}  // namespace flipsheet::project
