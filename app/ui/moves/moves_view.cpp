#include "app/ui/moves/moves_view.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/stage/hit_values.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

struct SortKey {
    std::optional<double> number{};
    std::string_view text{};  // where there is no number

    bool isEmpty() const { return !number && text.empty(); }
    bool operator<(const SortKey& other) const {
        if (number && other.number) return *number < *other.number;
        return number || other.number ? number.has_value() : naturalLess(text, other.text);
    }
};

// Of several hits, the first that has the value counts.
SortKey sortKeyOf(const Clip& clip, const Move& move, const std::optional<MoveColumn>& column) {
    if (!column) return {.text = clip.name};
    if (column->kind == MoveColumn::Kind::Total) return {toSeconds(move.total)};
    if (column->kind != MoveColumn::Kind::Value)
        return move.phases
                   ? SortKey{toSeconds(move.phases->lengthOf(phasesIn(*move.phases, column->kind)[0].kind))}
                   : SortKey{};
    if (const auto found = move.values.find(column->key); found != move.values.end())
        for (const std::string& value : found->second)
            if (!value.empty()) return {parseNumber(value), value};
    return {};
}

void sortRows(MovesView& view, const MovesSort& sort) {
    std::vector<SortKey> keys(view.moves.size());
    for (const int place : view.rows)
        keys[place] = sortKeyOf(view.clips[place], view.moves[place], sort.column);
    std::ranges::stable_sort(view.rows, [&](int a, int b) {
        if (keys[a].isEmpty() || keys[b].isEmpty()) return !keys[a].isEmpty();
        return sort.descends ? keys[b] < keys[a] : keys[a] < keys[b];
    });
}

void listRows(const Scene& scene, MovesView& view) {
    view.rows.clear();
    int place = 0;
    for (const Clip* listed : editor::listedClips(scene.session)) {
        while (view.clips[place]->id != listed->id) ++place;
        view.rows.push_back(place);
    }
    if (view.sort) sortRows(view, *view.sort);
    view.rowsFilter = scene.session.clipFilter;
    view.rowsAreSorted = true;
}

// Those that no hit has in any spelling get a column to be typed into, where it will stay once it is filled.
void offerStageValues(std::vector<MoveColumn>& columns) {
    runtime::Box probe;
    probe.data.reserve(columns.size());
    for (const MoveColumn& column : columns) probe.data.emplace_back(column.key, "1");
    const editor::HitValues found = editor::hitValuesOf(probe);
    const std::array isSpelled{found.damage != 0, found.hitStop != 0, found.stun != 0, found.knockback != 0};
    auto place = std::ranges::find(columns, MoveColumn::Kind::Value, &MoveColumn::kind);
    for (std::size_t index = 0; index < kStageValues.size(); ++index) {
        if (!isSpelled[index]) place = columns.insert(place, {.key = std::string(kStageValues[index])});
        if (place != columns.end() && place->key == kStageValues[index]) ++place;
    }
}

void findColumns(MovesView& view, int gameRate) {
    const std::vector<MoveColumn> before = std::exchange(view.columns, columnsOf(view.moves));
    offerStageValues(view.columns);
    if (view.cursorColumn != kNameColumn) {
        const auto same = std::ranges::find(view.columns, before[view.cursorColumn]);
        view.cursorColumn =
            same != view.columns.end() ? static_cast<int>(same - view.columns.begin()) : kNameColumn;
    }
    if (view.sort && view.sort->column && std::ranges::count(view.columns, *view.sort->column) == 0)
        view.sort.reset();
    view.rules = edit::cellRulesOf(view.moves, gameRate);

    constexpr int kMostMeasured = 200;
    std::array<int, 3> counts{};  // with no hit, one, and several
    view.longestTexts.assign(view.columns.size(), {});
    view.longestMove = {};
    for (const Move& move : view.moves) {
        if (move.phases) view.longestMove = std::max(view.longestMove, move.total);
        int& measured = counts[std::min(move.hitCount, 2)];
        if (measured == kMostMeasured) continue;
        ++measured;
        for (std::size_t index = 0; index < view.columns.size(); ++index)
            if (std::string text = cellText(move, view.columns[index], gameRate);
                text.size() > view.longestTexts[index].size())
                view.longestTexts[index] = std::move(text);
    }
}

}  // namespace

MovesView& movesViewOf(const Scene& scene) {
    if (!scene.view.moves) scene.view.moves = std::make_shared<MovesView>();
    MovesView& view = *scene.view.moves;
    if (std::exchange(view.revision, scene.session.revision()) == view.revision) return view;
    const std::vector<Shared<Clip>>& clips = scene.doc().clips;
    if (!std::ranges::equal(
            clips, view.clips, {}, [](const Clip& clip) { return clip.id; },
            [](const Clip& clip) { return clip.id; }))
        view.rows.clear();
    view.moves.resize(clips.size());
    for (std::size_t place = 0; place < clips.size(); ++place)
        if (place >= view.clips.size() || !view.clips[place].sharesWith(clips[place]))
            view.moves[place] = moveOf(clips[place]);
    view.clips = clips;
    view.rowsAreSorted = false;
    return view;
}

void arrangeMoves(const Scene& scene, MovesView& view, bool keepsOrder) {
    if (std::exchange(view.columnsRevision, view.revision) != view.revision)
        findColumns(view, scene.doc().gameRate);
    if (view.rows.empty() || view.rowsFilter != scene.session.clipFilter ||
        (!view.rowsAreSorted && !keepsOrder))
        listRows(scene, view);
}

void cycleSort(MovesView& view, const std::optional<MoveColumn>& column) {
    if (!view.sort || view.sort->column != column)
        view.sort = MovesSort{column};
    else if (!view.sort->descends)
        view.sort->descends = true;
    else
        view.sort.reset();
    view.rowsAreSorted = false;
    view.cursorColumn = kNameColumn;
}

}  // namespace flipsheet::ui
