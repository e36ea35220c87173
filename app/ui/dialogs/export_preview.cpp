#include <fmt/core.h>

#include "app/kit/scroller.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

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

void drawText(Ui& ui, editor::ExportView& state, const std::shared_ptr<const formats::Export>& built,
              int file, const Area& area) {
    constexpr double kLine = 18;
    constexpr double kColumn = 6;
    const std::string_view text = built->files[file].bytes;
    const std::pair shape{file, std::max(static_cast<int>((area.w - 70) / kColumn), 20)};
    if (state.linesOf.lock() != built || state.linesShape != shape) {
        state.linesOf = built;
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

void drawAtlas(const Scene& scene, editor::ExportView& state, const formats::Export& built,
               const Area& area) {
    Ui& ui = scene.ui;
    const int count = static_cast<int>(built.pages.size());
    state.atlasPage = std::clamp(state.atlasPage, 0, count - 1);
    const ImageRef& page = built.pages[state.atlasPage];
    Area room = area;
    Area caption = room.takeBottom(30).inset(12, 0);
    if (count > 1 && iconButton(ui, "Next Page", caption.takeRight(24).centredRow(24), Icon::Next, true))
        state.atlasPage = (state.atlasPage + 1) % count;
    if (count > 1 &&
        iconButton(ui, "Previous Page", caption.takeRight(24).centredRow(24), Icon::Previous, true))
        state.atlasPage = (state.atlasPage + count - 1) % count;
    label(ui, "Atlas", caption,
          fmt::format("{} × {} px · {}% full{}", page->width(), page->height(),
                      formatNumber(built.fullness * 100, 0),
                      count > 1 ? fmt::format(" · page {} of {}", state.atlasPage + 1, count) : ""),
          {ui.theme.dim});
    const Canvas canvas(ui, state.atlasCamera, room, page->bounds(), Zoom::None);
    ui.checkerboard(canvas.toScreen(page->bounds()));
    ui.picture(page, page->bounds(), canvas.toScreen(page->bounds()));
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
        if (touch.hovered) ui.tooltip(row, file.path.string());
        if (touch.clicked && canShow) {
            state.file = index;
            state.page = 0;
        }
        ui.icon(row.takeLeft(30), canShow ? Icon::File : Icon::Image, ui.theme.dim, Font::SmallIcon);
        ui.text(row.takeRight(84).inset(10, 0), sizeName(file.bytes.size()),
                {ui.theme.dim, Font::Small, Align::Right});
        ui.text(row, file.path.filename().string(), {ui.theme.text});
    }
}

void drawWarnings(Ui& ui, const editor::ExportDraft& draft, Area& area) {
    std::string text =
        draft.replacesFile ? "A file of this name is there already, and will be replaced." : "";
    for (const std::string& warning : draft.preview->warnings) text += (text.empty() ? "" : "\n") + warning;
    if (text.empty()) return;
    const double height = ui.paragraphHeight(area.w - 48, text, Font::Small) + 16;
    const Area box = area.takeBottom(std::min(height, area.h * 0.35));
    ui.record("Warnings", box, text);
    ui.fill(box, mixed(ui.theme.panel, ui.theme.warning, 0.12));
    Scroller list(ui, "Warning list", box);
    Area inside = list.take(height).inset(0, 8);
    ui.icon(inside.takeLeft(36).takeTop(16), Icon::Warning, ui.theme.warning, Font::SmallIcon);
    ui.paragraph(inside.takeLeft(area.w - 48), text, {ui.theme.text, Font::Small});
}

}  // namespace

void drawExportPreview(const Scene& scene, const editor::ExportDraft& draft, editor::ExportView& state,
                       Area area) {
    Ui& ui = scene.ui;

    ui.fill(area, ui.theme.well);
    if (!draft.error.empty()) ui.record("Error", area, draft.error);
    if (!draft.error.empty()) return emptyHint(ui, area, Icon::Error, draft.error);
    if (!draft.preview) return emptyHint(ui, area, Icon::Timer, "Working out what would be written…");
    const formats::Export& built = *draft.preview;
    const auto isTextFile = [&](int index) {
        return index >= 0 && index < std::ssize(built.files) && isText(built.files[index].bytes);
    };
    const int file = isTextFile(state.file) ? state.file : static_cast<int>(built.files.size()) - 1;
    const Clip* clip = draft.previewed->clip.empty() && !scene.doc().clips.empty()
                           ? &*scene.doc().clips.front()
                           : scene.doc().clipNamed(draft.previewed->clip);

    const std::array<std::string_view, 3> titles{isTextFile(file) ? "Text" : "Picture", "Files", "Atlas"};
    const std::span shown(titles.data(), built.pages.empty() ? 2 : 3);
    const int page = state.page < std::ssize(shown) ? state.page : 0;
    Area header = area.takeTop(kHeaderHeight).inset(6, 0);
    if (const auto picked = tabs(ui, header, shown, page)) state.page = *picked;
    std::size_t bytes = 0;
    for (const OutputFile& output : built.files) bytes += output.bytes.size();
    label(ui, "Summary", header.inset(kGap, 0),
          counted(std::ssize(built.files), "file") + " · " + sizeName(bytes),
          {ui.theme.dim, Font::Small, Align::Right});
    drawWarnings(ui, draft, area);

    if (page == 2)
        drawAtlas(scene, state, built, area);
    else if (page == 1)
        drawFileList(ui, state, built, area);
    else if (isTextFile(file))
        drawText(ui, state, draft.preview, file, area);
    else if (clip != nullptr)
        drawPlaying(ui, scene.source(), *clip, scene.look(*clip), scene.session.transport.clock(),
                    area.inset(area.w / 5, area.h / 5));
}

}  // namespace flipsheet::ui
