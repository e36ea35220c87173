#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/kit/zoom.hpp"
#include "core/edit/clip_names.hpp"
#include "core/edit/easing.hpp"
#include "core/edit/renaming.hpp"
#include "core/formats/table.hpp"

namespace flipsheet::editor {

struct Command;

// In each of these, `isNew` holds until it has first been drawn.

struct PaletteDialog {
    std::string query{};
    int highlighted = 0;
    bool isNew = true;
};

struct ShortcutsDialog {
    std::string query{};
    const Command* awaitingChord = nullptr;
    bool isNew = true;
};

struct Retiming {
    enum class Way { Fit, Scale, Ease };

    Way way = Way::Fit;
    std::optional<Ticks> length{};
    double percent = 100;
    edit::Easing easing = edit::Easing::InOut;

    bool operator==(const Retiming&) const = default;
};

struct TimingDialog {
    Retiming retiming{};
    std::optional<Retiming> previewed{};
    bool isNew = true;
};

struct FacingsDialog {
    std::optional<std::string> state{};
    std::vector<Facing> facings{};
    bool isNew = true;
};

struct RenameDialog {
    // Of the two names, as they were counted.
    struct Count {
        edit::Named what = edit::Named::Box;
        std::string from{}, to{};
        int revision = -1;
        edit::NameUses ofFrom{}, ofTo{};
    };

    edit::Named what = edit::Named::Box;
    std::string from{}, to{};
    Count count{};
    bool isNew = true;
};

struct RenameClipsDialog {
    struct Row {
        std::string from{}, to{};
        std::string doubt{};  // why it is not what the rule gives
    };

    edit::NameRule rule{};
    // What `previewed` gives at that revision.
    edit::NameRule previewed{};
    int revision = -1;
    edit::ClipNames names{};
    std::vector<Row> rows{};
    bool isNew = true;
};

struct CharactersDialog {
    struct Entry {
        std::string name{};
        std::vector<SheetId> sheets{};
        ClipId shown{};
        int clips = 0;
        bool isChosen = true;
    };

    std::vector<Entry> entries{};
};

struct PresetsDialog {
    struct Entry {
        std::string name{};
        std::string note{};                 // what it holds, or why it does not fit
        std::optional<Document> applied{};  // if it fits
        ClipId shown{};
    };

    std::vector<Entry> entries{};
    std::string name{};      // to save under
    std::string removing{};  // until that is confirmed
    bool isNew = true;
};

struct HistoryDialog {
    bool isNew = true;
};

struct ProblemsDialog {
    int highlighted = 0;
};

struct AboutDialog {};

// One frame of an exported animation.
struct ExportedPicture {
    ImageRef image{};
    Rect part{};
    Ticks end{0};
};

// What a target would write, for one of the variants and clips that it stands for.
struct ExportPreview {
    ExportTarget target{};
    int index = 0, count = 1;
    formats::Export built{};
    std::vector<ExportedPicture> pictures{};
    bool replacesFile = false;  // one that is not yet a target of the project
};

// The export dialog's targets, which join the document only when the user exports or keeps them.
struct ExportDraft {
    struct Asked {
        ExportTarget target{};
        int single = 0;
        int revision = 0;

        bool operator==(const Asked&) const = default;
    };

    std::vector<ExportTarget> targets{};
    int shown = 0;
    int shownSingle = 0;  // of the exports that that target stands for
    bool exportOnSave = false;

    // What `previewed` would write, or why it cannot.
    std::optional<Asked> previewed{};
    std::shared_ptr<const ExportPreview> preview{};
    std::string error{};
};

// How the draft's preview is being looked at.
struct ExportView {
    struct Line {
        std::string_view text{};
        int number = 0;  // 0 where it goes on from the line above
        int indent = 0;
    };

    enum class Page { Picture, Text, Files };

    Page page = Page::Picture;
    int file = -1;
    std::weak_ptr<const ExportPreview> linesOf{};
    std::pair<int, int> linesShape{};  // the file and the columns
    std::vector<Line> lines{};
    kit::Camera atlasCamera{};
    int atlasPage = 0;
};

struct ExportDialog {
    ExportDraft draft{};
    ExportView view{};
};

// The open dialog, with all that it remembers.
using Dialog = std::variant<std::monostate, PaletteDialog, ShortcutsDialog, ExportDialog, TimingDialog,
                            FacingsDialog, RenameDialog, RenameClipsDialog, CharactersDialog, PresetsDialog,
                            HistoryDialog, ProblemsDialog, AboutDialog>;

inline bool isOpen(const Dialog& dialog) {
    return !std::holds_alternative<std::monostate>(dialog);
}

// Null unless the export dialog is open.
inline ExportDraft* exportDraftIn(Dialog& dialog) {
    ExportDialog* open = std::get_if<ExportDialog>(&dialog);
    return open != nullptr ? &open->draft : nullptr;
}

}  // namespace flipsheet::editor
