#include <fmt/core.h>

#include "app/editor/actions/grouping.hpp"
#include "app/editor/actions/slicing.hpp"
#include "app/editor/files/source_link.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/strings.hpp"
#include "core/edit/sprites.hpp"
#include "core/slice/cut.hpp"

namespace flipsheet::ui {
namespace {

Change<double> editingGrid(const Scene& scene, const std::function<void(Grid&, int)>& change) {
    return scene.act.calling<double>([sheet = scene.selection().sheet, change](Editor& editor, Tab& tab,
                                                                               double value, Phase phase) {
        editor::setGrid(editor.messages, tab, sheet, phase, [&](Grid& grid) { change(grid, whole(value)); });
    });
}

void inspectGrid(const Scene& scene, Form& form, const Sheet& sheet, Size image) {
    const Grid grid = editor::gridOf(scene.session, scene.tab.findings, sheet);
    const Size counts = slice::gridCounts(grid, image);
    const auto cell = [&](std::string_view prefix, int Size::* side, int Grid::* count) {
        return NumberField{.value = grid.cell.*side,
                           .change = editingGrid(scene,
                                                 [=](Grid& edited, int length) {
                                                     edited.cell.*side = length;
                                                     edited.*count = 0;
                                                 }),
                           .least = 1,
                           .most = static_cast<double>(image.*side),
                           .prefix = prefix};
    };
    const auto count = [&](std::string_view prefix, int Size::* side, int Grid::* own,
                           std::string_view tooltip) {
        return NumberField{.value = counts.*side,
                           .change = editingGrid(scene,
                                                 [=](Grid& edited, int number) {
                                                     Size wanted{1, 1};
                                                     wanted.*side = number;
                                                     const Grid counted =
                                                         slice::gridWithCounts(edited, wanted, image);
                                                     edited.cell.*side = counted.cell.*side;
                                                     edited.*own = counted.*own;
                                                 }),
                           .least = 1,
                           .most = static_cast<double>(image.*side),
                           .prefix = prefix,
                           .tooltip = tooltip};
    };
    const auto spacing = [&](std::string_view prefix, Point Grid::* which, int Point::* axis) {
        return NumberField{
            .value = grid.*which.*axis,
            .change = editingGrid(scene, [=](Grid& edited, int length) { edited.*which.*axis = length; }),
            .least = 0,
            .most = kMaxImageSide,
            .prefix = prefix};
    };
    form.pair("Cell", cell("W", &Size::w, &Grid::columns), cell("H", &Size::h, &Grid::rows));
    form.pair("Count", count("Cols", &Size::w, &Grid::columns, "Columns"),
              count("Rows", &Size::h, &Grid::rows, "Rows"));
    form.pair("Offset", spacing("X", &Grid::offset, &Point::x), spacing("Y", &Grid::offset, &Point::y));
    form.pair("Spacing", spacing("X", &Grid::gap, &Point::x), spacing("Y", &Grid::gap, &Point::y));
    if (const auto skips = checkbox(scene.ui, "Skip empty cells", form.labelled(""), grid.skipEmpty))
        editingGrid(scene, [](Grid& edited, int on) { edited.skipEmpty = on != 0; })(*skips ? 1 : 0,
                                                                                     Phase::Commit);
    const Size over{image.w - grid.offset.x - counts.w * (grid.cell.w + grid.gap.x),
                    image.h - grid.offset.y - counts.h * (grid.cell.h + grid.gap.y)};
    if (sheet.slicing.method == SliceMethod::Grid && (over.w > grid.offset.x || over.h > grid.offset.y))
        form.note(fmt::format("Left over: {} px at the right, {} px at the bottom.", std::max(over.w, 0),
                              std::max(over.h, 0)),
                  scene.ui.theme.warning, "Left over");
}

void inspectLoose(const Scene& scene, Form& form, const LooseSettings& loose) {
    const auto setting = [&](const char* name, int LooseSettings::* member, double least,
                             std::string_view tooltip) {
        const auto change =
            scene.act.calling<double>([sheet = scene.selection().sheet, name, member](
                                          Editor& editor, Tab& tab, double value, Phase phase) {
                editor::setSlicing(editor.messages, tab, sheet, name, phase, [&](Slicing& slicing) {
                    slicing.method = SliceMethod::Loose;
                    slicing.loose.*member = whole(value);
                });
            });
        return NumberField{.value = loose.*member,
                           .change = change,
                           .least = least,
                           .most = 512,
                           .unit = " px",
                           .barEnd = 32,
                           .tooltip = tooltip};
    };
    form.number("Merge gap", setting("Set Merge Distance", &LooseSettings::mergeDistance, 0,
                                     "Pieces of art this close are one sprite"));
    form.number("Min. size", setting("Set Minimum Size", &LooseSettings::leastSize, 1,
                                     "Anything smaller is a speck, and is left out"));
}

void inspectSlicing(const Scene& scene, Form& form, const Sheet& sheet, Size image) {
    const std::array methods{Option{"Grid", Icon::None, "Equal cells in rows and columns"},
                             Option{"Loose sprites", Icon::None, "A frame round each separate picture"}};
    commandIcon(scene, "sheet.detect", form.heading("Slicing").takeRight(24).centred(24, 24), Icon::None,
                true);
    const SliceMethod method = sheet.slicing.method;
    if (const auto picked = segments(scene.ui, "Method", form.row(), methods,
                                     method == SliceMethod::Given ? -1 : static_cast<int>(method)))
        scene.act([id = sheet.id, picked](Editor& editor, Tab& tab) {
            if (picked == 0) return editor::setGrid(editor.messages, tab, id, Phase::Commit, [](Grid&) {});
            editor::setSlicing(editor.messages, tab, id, "Slice Loose Sprites", Phase::Commit,
                               [](Slicing& slicing) { slicing.method = SliceMethod::Loose; });
        });
    const std::vector<Rect>& rects = scene.session.layout().rects();
    const auto sizeChanges = [&] {
        int changes = 0;
        for (std::size_t index = 1; index < rects.size(); ++index)
            changes += rects[index].size() != rects[index - 1].size() ? 1 : 0;
        return changes;
    };
    const bool looksLoose =
        method == SliceMethod::Given ? 2 * sizeChanges() > std::ssize(rects) : method == SliceMethod::Loose;
    looksLoose ? inspectLoose(scene, form, sheet.slicing.loose) : inspectGrid(scene, form, sheet, image);
    if (method == SliceMethod::Given)
        form.note("No setting gives exactly these frames. A change here slices the sheet again.");
}

// The most frames of a clip that slicing made, if they lie in one row; else 0.
int lengthOfRowClips(const Document& doc, SheetId sheet) {
    const Clip* longest = nullptr;
    for (const Clip& clip : doc.clips)
        if (clip.slicedFrom == sheet && (longest == nullptr || clip.frames.size() > longest->frames.size()))
            longest = &clip;
    if (longest == nullptr || longest->frames.empty()) return 0;
    const bool liesInRow =
        doc.spriteOf(longest->frames.back()).rect.y < doc.spriteOf(longest->frames.front()).rect.bottom();
    return liesInRow ? static_cast<int>(longest->frames.size()) : 0;
}

void inspectGrouping(const Scene& scene, Form& form, SheetId sheet) {
    label(scene.ui, "Regroup", form.row(18), "Make a clip of each", {scene.ui.theme.dim});
    const Area row = form.row();
    commandButton(scene, "sheet.rows", "Row", row.column(0, 3, 4));
    commandButton(scene, "sheet.columns", "Column", row.column(1, 3, 4));
    commandButton(scene, "sheet.one_clip", "Sheet", row.column(2, 3, 4));
    form.number("Clips of",
                {.value = lengthOfRowClips(scene.doc(), sheet),
                 .change = scene.act.calling<double>([](Editor&, Tab& tab, double length, Phase phase) {
                     editor::cutRowsEvery(tab.session, whole(length), phase);
                 }),
                 .least = 1,
                 .most = kMaxImageSide,
                 .unit = " frames",
                 .zero = "Any length",
                 .tooltip = "Cut every row into clips of this many frames"});
    commandButton(scene, "sheet.presets", "Presets…", form.row());
}

void inspectPicked(const Scene& scene, Form& form) {
    const std::vector<SpriteId>& picked = scene.selection().sprites;
    if (picked.empty()) return;
    Area tools = form.heading(counted(std::ssize(picked), "picked frame"));
    for (const std::string_view id : {"sheet.split", "sheet.merge"})
        commandIcon(scene, id, tools.takeRight(24, 2).centred(24, 24), Icon::None, true);
    if (picked.size() == 1) {
        const Sprite& sprite = *scene.doc().sprites.find(picked.front());
        const auto part = [&](std::string_view prefix, int Rect::* member, double least) {
            return NumberField{.value = sprite.rect.*member,
                               .change = scene.act.editing<double>(
                                   "Resize Frame",
                                   [id = sprite.id, rect = sprite.rect, member](Document doc, double value) {
                                       Rect edited = rect;
                                       edited.*member = whole(value);
                                       return edit::setSpriteRect(std::move(doc), id, edited);
                                   }),
                               .least = least,
                               .most = kMaxImageSide,
                               .prefix = prefix};
        };
        form.pair("Position", part("X", &Rect::x, 0), part("Y", &Rect::y, 0));
        form.pair("Size", part("W", &Rect::w, 1), part("H", &Rect::h, 1));
    }
    const Area row = form.row();
    commandButton(scene, "clip.new", "New Clip", row.column(0, 2, 4));
    commandButton(scene, "sheet.append", "Add to Clip", row.column(1, 2, 4));
}

}  // namespace

void inspectSheet(const Scene& scene, Form& form) {
    Ui& ui = scene.ui;
    const Sheet* sheet = scene.session.sheet();
    if (sheet == nullptr)
        return form.note(
            "How a sheet is sliced, and its background colour, are set here. Drop an image on the window to "
            "add one.");
    Area title = form.row(22);
    commandIcon(scene, "sheet.replace", title.takeRight(24, 4).centred(24, 24), Icon::None, true);
    label(ui, "File", title, sheet->path.filename().string(),
          {.color = ui.theme.text, .font = Font::Strong, .keepsEnd = true});
    const editor::SheetArt* art = scene.tab.art.find(*sheet);
    if (art == nullptr) return;
    if (!art->keyed) return form.note(art->error, ui.theme.danger);
    const Size image = art->keyed->size();
    form.note(fmt::format("{} × {} px · {}", image.w, image.h,
                          counted(std::ssize(scene.session.layout().ids()), "frame")),
              {}, "Summary");
    if (const std::string sources = editor::describeSources(scene.doc()); !sources.empty())
        form.note("Follows " + sources, {}, "Source");
    inspectSlicing(scene, form, *sheet, image);
    inspectGrouping(scene, form, sheet->id);
    inspectPicked(scene, form);
    inspectBackground(scene, form, *sheet);
    if (sheet->slicing.excluded.empty()) return;
    form.heading("Manual edits");
    form.note(counted(std::ssize(sheet->slicing.excluded), "region is", "regions are") +
              " excluded. Your edits stay when the sheet is sliced again.");
    commandButton(scene, "sheet.forget", "Reset Manual Edits", form.row());
}

}  // namespace flipsheet::ui
