#include <fmt/core.h>

#include "app/editor/actions/showing.hpp"
#include "app/kit/code_box.hpp"
#include "app/kit/scroller.hpp"
#include "app/kit/widgets.hpp"
#include "app/ui/dialogs/export_parts.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/io/paths.hpp"
#include "core/project/outputs/target_series.hpp"

namespace flipsheet::ui {
namespace {

bool isText(std::string_view bytes) {
    return bytes.substr(0, 4096).find('\0') == std::string_view::npos;
}

std::string sizeName(std::size_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1000  ? fmt::format("{} B", bytes)
           : size < 1e6 ? formatNumber(size / 1e3, 1) + " kB"
                        : formatNumber(size / 1e6, 1) + " MB";
}

// By a count of bytes, which is quick for any length of text. Breaks fall after a space where there is one.
std::vector<editor::ExportView::Line> wrappedLines(std::string_view text, std::size_t columns) {
    std::vector<editor::ExportView::Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::size_t indent = std::min({line.find_first_not_of(" \t"), line.size(), columns / 4});
        line.remove_prefix(indent);
        for (bool isFirst = true; isFirst || !line.empty(); isFirst = false) {
            std::size_t end = std::min(columns - indent * 3 / 2, line.size());
            if (const std::size_t space = line.substr(0, end).rfind(' ');
                end < line.size() && space != std::string_view::npos)
                end = space + 1;
            end = std::max(truncatedUtf8(line, end).size(), std::min<std::size_t>(line.size(), 1));
            lines.push_back(
                {line.substr(0, end), isFirst ? number : 0, static_cast<int>(indent) + (isFirst ? 0 : 1)});
            line.remove_prefix(end);
        }
    }
    return lines;
}

void drawText(Ui& ui, editor::ExportView& state, const std::shared_ptr<const editor::ExportPreview>& preview,
              int file, const Area& area) {
    constexpr double kLine = 18;
    constexpr double kColumn = 6;
    const std::string_view text = preview->built.files[file].bytes;
    const std::pair shape{file, std::max(static_cast<int>((area.w - 70) / kColumn), 20)};
    if (state.linesOf.lock() != preview || state.linesShape != shape) {
        state.linesOf = preview;
        state.linesShape = shape;
        state.lines = wrappedLines(text, shape.second);
    }
    ui.record("Text", area, text);
    Scroller list(ui, "Lines", area.inset(0, 6));
    const int count = static_cast<int>(state.lines.size());
    const Area rows = list.take(count * kLine);
    const Scroller::Visible visible = list.visibleAmong(rows, count);
    for (int index = visible.first; index < visible.end; ++index) {
        Area row{rows.x, rows.y + index * kLine, rows.w - 10, kLine};
        const editor::ExportView::Line& line = state.lines[index];
        const Area gutter = row.takeLeft(40, 12 + kColumn * line.indent);
        if (line.number > 0)
            ui.text(gutter, std::to_string(line.number), {ui.theme.faint, Font::Small, Align::Right});
        ui.text(row, line.text, {ui.theme.text, Font::Small});
    }
}

void drawFileList(Ui& ui, editor::ExportView& state, const formats::Export& built, const Area& area) {
    constexpr double kRow = 26;
    Scroller list(ui, "Files", area.inset(6));
    const int count = static_cast<int>(built.files.size());
    const Area rows = list.take(count * kRow);
    const Scroller::Visible visible = list.visibleAmong(rows, count);
    for (int index = visible.first; index < visible.end; ++index) {
        const OutputFile& file = built.files[index];
        Area row{rows.x, rows.y + index * kRow, rows.w, kRow};
        const bool canShow = isText(file.bytes);
        const Touch touch =
            ui.touch(fmt::format("File {}", index + 1), row, {.text = file.path.filename().string()});
        if (touch.hovered && canShow) ui.fill(row, ui.theme.raised, kRadius);
        if (touch.hovered) ui.tooltip(row, io::displayPath(file.path));
        if (touch.clicked && canShow) {
            state.file = index;
            state.page = editor::ExportView::Page::Text;
        }
        ui.icon(row.takeLeft(30), canShow ? Icon::File : Icon::Image, ui.theme.dim, Font::SmallIcon);
        ui.text(row.takeRight(84).inset(10, 0), sizeName(file.bytes.size()),
                {ui.theme.dim, Font::Small, Align::Right});
        ui.text(row, file.path.filename().string(), {ui.theme.text});
    }
}

void drawWarnings(Ui& ui, const editor::ExportPreview& preview, Area& area) {
    std::string text =
        preview.replacesFile ? "A file of this name is there already, and will be replaced." : "";
    for (const std::string& warning : preview.built.warnings) text += (text.empty() ? "" : "\n") + warning;
    if (text.empty()) return;
    const double height = ui.paragraphHeight(area.w - 48, text, Font::Small) + 16;
    const Area box = area.takeBottom(std::min(height, area.h * 0.25));
    ui.record("Warnings", box, text);
    ui.fill(box, mixed(ui.theme.panel, ui.theme.warning, 0.12));
    Scroller list(ui, "Warning list", box);
    Area inside = list.take(height).inset(0, 8);
    ui.icon(inside.takeLeft(36).takeTop(16), Icon::Warning, ui.theme.warning, Font::SmallIcon);
    ui.paragraph(inside.takeLeft(area.w - 48), text, {ui.theme.text, Font::Small});
}

void drawAdvice(const Scene& scene, const editor::ExportPreview& preview, Area& area) {
    Ui& ui = scene.ui;
    const auto [text, code] = exportAdvice(preview, scene.doc());
    if (text.empty()) return;
    const double width = area.w - 28, textHeight = ui.paragraphHeight(width, text);
    const double codeHeight = code.empty() ? 0 : codeBoxHeight(code) + kGap;
    const Area box = area.takeBottom(textHeight + codeHeight + 44);
    ui.record("How to Load", box, text);
    ui.fill(box, ui.theme.panel);
    Area inside = box.inset(14, 10);
    Area heading = inside.takeTop(20, 4);
    if (button(ui, "Manual", heading.takeRight(buttonWidth(ui, "Manual", Icon::Help)).centredRow(24),
               {.icon = Icon::Help, .look = Look::Quiet, .tooltip = "Open the manual's page on this format"}))
        scene.act.onEditor(
            [page = manualPageOf(preview.target)](Editor& editor) { editor::showManual(editor, page); });
    ui.text(heading, "How to use it", {ui.theme.text, Font::Strong});
    ui.paragraph(inside.takeTop(textHeight, kGap), text, {ui.theme.dim});
    if (!code.empty()) codeBox(ui, "Code", inside, code);
}

// Steps through the variants and clips that a target stands for.
void drawSeries(const Scene& scene, const ExportTarget& target, const editor::ExportPreview& preview,
                Area row) {
    constexpr int kMostListed = 200;
    Ui& ui = scene.ui;
    const Change<int> show = [act = scene.act](int index, Phase) {
        editDraft(act, [index](editor::ExportDraft& draft, const Tab&) { draft.shownSingle = index; });
    };
    // From where the paths begin to differ.
    const auto nameOf = [&](const Path& path) {
        Path shared = target.path.parent_path();
        while (project::hasMark(scene.doc(), shared, project::kVariantMark) ||
               project::hasMark(scene.doc(), shared, project::kClipMark))
            shared = shared.parent_path();
        return io::relativePath(path, shared);
    };
    if (iconButton(ui, "Next Export", row.takeRight(kRowHeight), Icon::Next, true))
        show((preview.index + 1) % preview.count, Phase::Commit);
    if (iconButton(ui, "Previous Export", row.takeRight(kRowHeight, 4), Icon::Previous, true))
        show((preview.index + preview.count - 1) % preview.count, Phase::Commit);
    dropdown(ui, "Series", row,
             fmt::format("{} of {} · {}", preview.index + 1, preview.count, nameOf(preview.target.path)),
             [&] {
                 const std::vector<Path> paths = project::pathsOf(scene.doc(), target);
                 const int first = std::max(preview.index - kMostListed / 2, 0);
                 std::vector<MenuItem> items;
                 for (int index = first;
                      index < std::min(first + kMostListed, static_cast<int>(paths.size())); ++index)
                     items.push_back(choosing(nameOf(paths[index]), show, index, index == preview.index));
                 return items;
             });
}

}  // namespace

void drawExportPreview(const Scene& scene, const editor::ExportDraft& draft, editor::ExportView& state,
                       Area area) {
    using Page = editor::ExportView::Page;
    Ui& ui = scene.ui;
    ui.fill(area, ui.theme.well);
    if (!draft.error.empty()) ui.record("Error", area, draft.error);
    if (!draft.error.empty()) return emptyHint(ui, area, Icon::Error, draft.error);
    if (!draft.preview) return emptyHint(ui, area, Icon::Timer, "Working out what would be written…");
    const editor::ExportPreview& preview = *draft.preview;
    const formats::Export& built = preview.built;
    const auto isTextFile = [&](int index) {
        return index >= 0 && index < std::ssize(built.files) && isText(built.files[index].bytes);
    };
    const int file = isTextFile(state.file) ? state.file : static_cast<int>(built.files.size()) - 1;

    std::vector<std::string_view> titles{built.pages.empty() || !built.cell.empty() ? "Picture" : "Atlas",
                                         "Text", "Files"};
    std::vector pages{Page::Picture, Page::Text, Page::Files};
    if (!isTextFile(file)) {
        titles.erase(titles.begin() + 1);
        pages.erase(pages.begin() + 1);
    }
    const Page page = std::ranges::count(pages, state.page) > 0 ? state.page : Page::Picture;
    Area header = area.takeTop(kHeaderHeight).inset(6, 0);
    if (const auto picked =
            tabs(ui, header, titles, static_cast<int>(std::ranges::find(pages, page) - pages.begin())))
        state.page = pages[*picked];
    std::size_t bytes = 0;
    for (const OutputFile& output : built.files) bytes += output.bytes.size();
    label(ui, "Summary", header.inset(kGap, 0),
          fmt::format("{}{} · {}",
                      preview.count > 1 ? fmt::format("{} exports; this one has ", preview.count) : "",
                      counted(std::ssize(built.files), "file"), sizeName(bytes)),
          {ui.theme.dim, Font::Small, Align::Right});
    if (preview.count > 1)
        drawSeries(scene, draft.targets[draft.shown], preview,
                   area.takeTop(kRowHeight + kGap).inset(12, 0).takeBottom(kRowHeight));
    if (page == Page::Picture) drawAdvice(scene, preview, area);
    drawWarnings(ui, preview, area);

    if (page == Page::Files)
        drawFileList(ui, state, built, area);
    else if (page == Page::Text)
        drawText(ui, state, draft.preview, file, area);
    else
        drawExportPicture(scene, preview, state, area);
}

}  // namespace flipsheet::ui
