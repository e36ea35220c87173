#pragma once

#include <optional>
#include <vector>

#include "app/ui/scene.hpp"
#include "core/edit/move_cells.hpp"

namespace flipsheet::ui {

// The column of the clips' names, which stands before those of MovesView::columns.
inline constexpr int kNameColumn = -1;

struct MovesSort {
    std::optional<MoveColumn> column{};  // none for the name
    bool descends = false;

    bool operator==(const MovesSort&) const = default;
};

// How a tab's table of moves is being looked at. The cursor's row is that of the clip on show.
struct MovesView {
    std::optional<MovesSort> sort{};  // none for the order of the list of clips
    int cursorColumn = kNameColumn;
    double scroll = 0;  // sideways
    std::pair<ClipId, int> revealed{};

    // Caches. The first two have an entry for each of the document's clips.
    int revision = -1;
    std::vector<Shared<Clip>> clips{};
    std::vector<Move> moves{};

    int columnsRevision = -1;
    std::vector<MoveColumn> columns{};
    std::vector<std::string> longestTexts{};  // of each column
    edit::CellRules rules{};
    Ticks longestMove{0};

    std::vector<int> rows{};  // places among the clips
    std::string rowsFilter{};
    bool rowsAreSorted = false;
};

// With its moves up to date, which costs only what has changed.
MovesView& movesViewOf(const Scene& scene);

// Brings the columns and rows up to date too. While a cell is picked the rows stay where they are.
void arrangeMoves(const Scene& scene, MovesView& view, bool keepsOrder);

// Up, then down, then as in the list of clips.
void cycleSort(MovesView& view, const std::optional<MoveColumn>& column);

}  // namespace flipsheet::ui
