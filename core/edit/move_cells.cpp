#include "core/edit/move_cells.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/durations.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/hits.hpp"
#include "core/edit/phases.hpp"
#include "core/edit/update.hpp"

namespace flipsheet::edit {
namespace {

using CellParts = std::vector<std::string_view>;

CellParts partsBetween(std::string_view marks, std::string_view text) {
    CellParts parts;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find_first_of(marks, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
    }
    return parts;
}

bool isNoValue(std::string_view text) {
    return text.empty() || text == kNoValue;
}

// "10|12" and "low | high" are lists, but "low|high" is one value.
CellParts valuesIn(const MoveCell& cell) {
    CellParts parts = partsBetween("|", cell.text);
    const bool isList =
        cell.text.find(" | ") != std::string::npos ||
        std::ranges::all_of(parts, [](auto part) { return isNoValue(part) || parseNumber(part); });
    if (parts.size() == 1 || !isList) parts = {cell.text};
    if (parts.size() > 1 || !cell.isText)
        for (std::string_view& part : parts)
            if (isNoValue(part)) part = {};
    return parts;
}

bool saysTheSame(std::string_view typed, std::string_view shown, bool isText = false) {
    const std::optional<double> number = isText ? std::nullopt : parseNumber(typed);
    return trimmed(typed) == trimmed(shown) || (number && number == parseNumber(shown));
}

Status checkNotThousands(std::string_view number, std::string_view doubtfulMarks) {
    const std::string_view digits = number.substr(std::min(number.find_first_not_of("+-"), number.size()));
    const std::size_t mark = digits.find_first_of(doubtfulMarks);
    if (mark == 0 || mark > 3 || digits.size() != mark + 4 || digits.front() == '0' || !parseNumber(number))
        return {};
    return Error{fmt::format("{0} may have thousands or decimals; write {1}{2} or {0}0", number,
                             number.substr(0, number.size() - 4), number.substr(number.size() - 3))};
}

Result<Ticks> lengthIn(std::string_view text, const CellRules& rules) {
    // A spreadsheet's "1/2" is a date sooner than half a second.
    const std::size_t unit = text.find_last_of(kDigits) + 1;
    if (!parseNumber(text.substr(0, unit)) || !parseDuration(fmt::format("1{}", text.substr(unit)), 60))
        return Error{fmt::format("{} is not a number of game frames", quotedBriefly(text))};
    if (const Status plain = checkNotThousands(text, rules.doubtfulMarks); !plain) return plain.error();
    return parseDuration(text, rules.gameRate, TimeUnit::GameFrames);
}

bool bracketsAlternate(std::string_view text) {
    char next = '(';
    for (const char letter : text) {
        if (letter != '(' && letter != ')') continue;
        if (letter != next) return false;
        next = letter == '(' ? ')' : '(';
    }
    return next == '(';
}

Result<Clip> withPhases(Clip clip, const Move& move, const MoveCell& cell, const CellRules& rules) {
    if (!move.phases) return Error{"no hit box shows in the clip, so it has only a total"};
    const std::span<const AttackPhase> phases = phasesIn(*move.phases, cell.column.kind);
    const bool hasGaps = cell.column.kind == MoveColumn::Kind::Active && bracketsAlternate(cell.text);
    const CellParts parts = partsBetween(hasGaps ? "()" : "", cell.text);
    if (parts.size() != phases.size())
        return Error{fmt::format(
            "{} does not have the shape of {}; hits are added and removed in the timeline",
            quotedBriefly(cell.text), quotedBriefly(cellText(move, cell.column, rules.gameRate)))};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (saysTheSame(parts[index], inGameFrames(phases[index].length, rules.gameRate))) continue;
        const Result<Ticks> length = lengthIn(parts[index], rules);
        if (!length) return length.error();
        Result<Clip> retimed = retimePhase(std::move(clip), phases[index], *length, rules.gameRate);
        if (!retimed) return retimed;
        clip = *std::move(retimed);
    }
    return clip;
}

// A game reads a number with a decimal point, and has no use for a spreadsheet's "12.00" or "1.2E+01".
Result<std::string> valueToKeep(std::string_view typed, const MoveCell& cell, const CellRules& rules) {
    std::string text(typed);
    const bool wantsNumber = rules.numberKeys.contains(cell.column.key);
    if (text.empty() || (cell.isText && !wantsNumber)) return text;
    const std::optional<double> number = parseNumber(text);
    if (wantsNumber && countsGameFrames(cell.column.key) && !(number >= 0)) {
        const Result<Ticks> length = lengthIn(text, rules);
        if (!length) return length.error();
        return inGameFrames(*length, rules.gameRate);
    }
    if (!number) {
        if (!wantsNumber) return text;
        return Error{fmt::format("{} is not a number", quotedBriefly(text))};
    }
    if (const Status plain = checkNotThousands(text, rules.doubtfulMarks); !plain) return plain.error();
    return text.find_first_of(".,") == std::string::npos ? text : fmt::format("{}", *number);
}

void setValueOfHit(Clip& clip, const BoxRun& hit, const std::string& key, const std::string& text) {
    const auto setIn = [&](Frame& frame) {
        for (Box& box : frame.boxes)
            if (hit.has(box)) text.empty() ? removeValue(box, key) : setValue(box, key, text);
    };
    for (int place = hit.first; place <= hit.last; ++place) clip.frames[place].update(setIn);
}

// The hits for which `parts`, one for all or one for each, have something new.
std::vector<int> changedHits(const Move& move, const MoveCell& cell, const CellParts& parts) {
    const auto present = move.values.find(cell.column.key);
    std::vector<int> changed;
    for (int hit = 0; hit < move.hitCount; ++hit)
        if (!saysTheSame(parts[parts.size() == 1 ? 0 : hit],
                         present == move.values.end() ? std::string_view() : present->second[hit],
                         cell.isText))
            changed.push_back(hit);
    return changed;
}

bool hasOneOrEach(const CellParts& parts, const Move& move) {
    return parts.size() == 1 || std::ssize(parts) == move.hitCount;
}

Result<Clip> withValues(Clip clip, const Move& move, const MoveCell& cell, const CellRules& rules) {
    if (move.hitCount == 0) return Error{"the clip has no hit box to hold a value"};
    const CellParts parts = valuesIn(cell);
    if (!hasOneOrEach(parts, move))
        return Error{fmt::format("{} is {} values, and the clip has {}", quotedBriefly(cell.text),
                                 parts.size(), counted(move.hitCount, "hit"))};
    const std::vector<BoxRun> hits = hitsAsPlayed(clip);
    for (const int hit : changedHits(move, cell, parts)) {
        const Result<std::string> value = valueToKeep(parts[parts.size() == 1 ? 0 : hit], cell, rules);
        if (!value) return value.error();
        setValueOfHit(clip, hits[hit], cell.column.key, *value);
    }
    return clip;
}

}  // namespace

CellRules cellRulesOf(std::span<const Move> moves, int gameRate) {
    CellRules rules{.gameRate = gameRate};
    for (const std::string_view key : kStageValues) rules.numberKeys.emplace(key);
    std::set<std::string> withText;
    for (const Move& move : moves)
        for (const auto& [key, values] : move.values)
            for (const std::string& value : values)
                if (!value.empty()) (parseNumber(value) ? rules.numberKeys : withText).insert(key);
    for (const std::string& key : withText) rules.numberKeys.erase(key);
    return rules;
}

bool changesMove(const Move& move, const MoveCell& cell, int gameRate) {
    const std::string shown = cellText(move, cell.column, gameRate);
    if (saysTheSame(cell.text, shown, cell.isText)) return false;
    const bool isValue = cell.column.kind == MoveColumn::Kind::Value;
    // A formula that is filled down gives 0 in the rows that have nothing.
    if (shown.empty() && (!isValue || move.hitCount == 0) && parseNumber(cell.text) == 0.0) return false;
    if (!isValue)
        return !isNoValue(cell.text) &&
               !std::ranges::equal(partsBetween("()", cell.text), partsBetween("()", shown),
                                   [](auto typed, auto present) { return saysTheSame(typed, present); });
    if (move.hitCount == 0) return !isNoValue(cell.text);
    const CellParts parts = valuesIn(cell);
    return !hasOneOrEach(parts, move) || !changedHits(move, cell, parts).empty();
}

Result<Clip> withCell(Clip clip, const MoveCell& cell, const CellRules& rules) {
    const Move move = moveOf(clip);
    if (!changesMove(move, cell, rules.gameRate)) return clip;
    if (cell.column.kind == MoveColumn::Kind::Value) return withValues(std::move(clip), move, cell, rules);
    if (cell.column.kind != MoveColumn::Kind::Total) return withPhases(std::move(clip), move, cell, rules);
    const Result<Ticks> total = lengthIn(trimmed(cell.text), rules);
    if (!total) return total.error();
    return retimeTotal(std::move(clip), *total, rules.gameRate);
}

Result<Document> setMoveCell(const Document& doc, ClipId clip, const MoveCell& cell, const CellRules& rules) {
    const Clip* present = doc.clip(clip);
    if (present == nullptr) return doc;
    const Result<Clip> changed = withCell(*present, cell, rules);
    if (!changed)
        return changed.error().within(
            fmt::format("{} of {}", titleOf(cell.column), quotedBriefly(present->name)));
    return syncMirrors(doc, updateClips(doc, {clip}, [&](Clip& edited) { edited = *changed; }));
}

}  // namespace flipsheet::edit
