#include "app/ui/window/welcome.hpp"

#include "app/editor/files/opening.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/command_widgets.hpp"
#include "core/project/open.hpp"

namespace flipsheet::ui {
namespace {

struct SampleCard {
    std::string_view title, file, about, clipToShow;
};

constexpr std::array<SampleCard, 5> kSampleCards{
    {{"Hero", "hero/hero.flipsheet", "Facings and boxes", "attack_right"},
     {"Fighter", "fighter/fighter.flipsheet", "A three-hit combo", "dummy_hurt"},
     {"Gems", "gems/gems.flipsheet", "A board to click on", ""},
     {"Orb", "orb/orb.png", "A strip on magenta", ""},
     {"Guard", "guard/guard.txt", "Sheets and game text", "GuardRun"}}};

void openOnClick(const Window& window, const Touch& touch, const Path& path) {
    if (touch.clicked) window.act.onEditor([path](Editor& editor) { editor::openPaths(editor, {path}); });
}

void drawDropZone(const Window& window, const Area& zone) {
    Ui& ui = window.ui;
    ui.fill(zone, ui.theme.well, 2);
    ui.dashedOutline(zone, ui.theme.faint);
    Area inside = zone.centredRow(140);
    ui.icon(inside.takeTop(40, 6), Icon::Drop, ui.theme.accent, Font::LargeIcon);
    ui.text(inside.takeTop(24, 2), "Drop a sprite sheet, and it plays",
            {ui.theme.text, Font::Title, Align::Centre});
    ui.text(inside.takeTop(20, 16), "Or a folder of them, an Aseprite file, an atlas or a GIF",
            {ui.theme.dim, Font::Body, Align::Centre});
    const Area buttons = inside.centred(416, 32);
    commandButton(window, "file.open", "Open…", buttons.column(0, 3, kGap), Look::Primary);
    commandButton(window, "file.open_folder", "Open Folder…", buttons.column(1, 3, kGap));
    commandButton(window, "file.new", "New Project", buttons.column(2, 3, kGap));
}

void drawRecent(const Window& window, const Path& path, int identity, Area row) {
    Ui& ui = window.ui;
    const std::string name = path.filename().string();
    const Touch touch =
        ui.touch("Recent " + name, row, {.cursor = Cursor::Hand, .takesFocus = true, .identity = identity});
    if (touch.hovered || touch.focused) ui.fill(row, ui.theme.raised, kRadius);
    ui.icon(row.takeLeft(30),
            path.extension() == ".flipsheet" ? Icon::Clip
            : path.has_extension()           ? Icon::Image
                                             : Icon::Folder,
            ui.theme.dim, Font::SmallIcon);
    ui.text(row.takeLeft(std::min(ui.textWidth(name), row.w * 0.7), 10), name, {ui.theme.text});
    ui.text(row.inset(2, 0), editor::shortPath(window.editor.host, path.parent_path()),
            {ui.theme.faint, Font::Small});
    openOnClick(window, touch, path);
}

}  // namespace

void Welcome::loadSamples(const Window& window) {
    samples_ = std::make_shared<std::map<int, Sample>>();
    window.act.onEditor([samples = samples_](Editor& editor) {
        editor.jobs.startQuietly(
            {editor::JobKind::Samples},
            [samples, folder = editor.host.samplesFolder](Progress& progress) -> editor::Jobs::Finish {
                std::map<int, Sample> loaded;
                for (int index = 0; index < std::ssize(kSampleCards); ++index) {
                    Sample sample;
                    const Result<project::Opened> opened = project::openInputs(
                        {folder / kSampleCards[index].file}, *sample.art.cache(), progress);
                    if (!opened || opened->doc.clips.empty()) continue;
                    editor::prepareAllArt(opened->doc, sample.art, progress);
                    sample.doc = follow::withFingerprints(opened->doc, sample.art.readyImages());
                    for (int clip = 0; clip < std::ssize(sample.doc.clips); ++clip)
                        if (sample.doc.clips[clip]->name == kSampleCards[index].clipToShow)
                            sample.clip = clip;
                    sample.look = lookOf(sample.doc, sample.doc.clips[sample.clip]);
                    loaded[index] = std::move(sample);
                }
                return [samples, loaded](Editor&) { *samples = loaded; };
            });
    });
}

void Welcome::drawSample(const Window& window, int index, Area card) const {
    Ui& ui = window.ui;
    const SampleCard& about = kSampleCards[index];
    const Touch touch = ui.touch(about.title, card, {.cursor = Cursor::Hand, .takesFocus = true});
    ui.fill(card, faded(ui.theme.raised, touch.hovered ? 1 : 0.55), 7);
    focusRing(ui, touch, card);
    card = card.inset(6);
    Area caption = card.takeBottom(38, 4).inset(4, 0);
    ui.fill(card, ui.theme.well, kRadius);
    if (const auto found = samples_->find(index); found != samples_->end()) {
        const Sample& sample = found->second;
        // Only the card under the pointer plays, so that an idle window sleeps.
        drawPlaying(ui, {sample.doc, sample.art}, sample.doc.clips[sample.clip], sample.look,
                    touch.hovered ? ui.now() : Ticks{0}, card.inset(4));
        ui.isAnimating = ui.isAnimating || touch.hovered;
    }
    ui.text(caption.takeTop(20), about.title, {ui.theme.text, Font::Strong});
    ui.text(caption, about.about, {ui.theme.dim, Font::Small});
    openOnClick(window, touch, window.editor.host.samplesFolder / about.file);
}

void Welcome::draw(const Window& window, const Area& area, const ImageRef& logo) {
    constexpr int kMostRecent = 6;
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Welcome");
    const bool hasSamples = !window.editor.host.samplesFolder.empty();
    if (hasSamples && !samples_) loadSamples(window);
    const std::vector<Path>& recent = window.editor.preferences.recent;
    const int recentCount = std::min(static_cast<int>(recent.size()), kMostRecent);
    const int recentRows = (recentCount + 1) / 2;
    const double height = 262 + (hasSamples ? 214 : 0) + (recentRows > 0 ? 48 + recentRows * 30 : 0);

    ui.fill(area, ui.theme.panel);
    Scroller list(ui, "Page", area);
    Area page = list.take(std::max(height + 32, area.h)).centred(std::min(area.w - 48, 760.0), height);
    Area title = page.takeTop(52, 18);
    ui.picture(logo, logo->bounds(), title.takeLeft(52, 14));
    commandButton(window, "help.manual", "Manual", title.takeRight(100).centredRow(28), Look::Quiet);
    ui.text(title.takeTop(30), "Flipsheet", {ui.theme.text, Font::Title});
    ui.text(title.takeTop(16), "Slice sheets, time them exactly, and ship what you preview.", {ui.theme.dim});
    drawDropZone(window, page.takeTop(192, 20));
    if (recentRows > 0) ui.text(page.takeTop(28), "Recent", {ui.theme.dim, Font::Strong});
    const Area recents = page.takeTop(recentRows * 30, recentRows > 0 ? 20 : 0);
    for (int index = 0; index < recentCount; ++index) {
        const int row = index / 2;
        drawRecent(window, recent[index], index + 1,
                   Area{recents.x, recents.y + row * 30, recents.w, 30}.column(index % 2, 2, 12));
    }
    if (!hasSamples) return;
    ui.text(page.takeTop(28), "Samples", {ui.theme.dim, Font::Strong});
    for (int index = 0; index < std::ssize(kSampleCards); ++index)
        drawSample(window, index, Area(page).takeTop(166).column(index, int{kSampleCards.size()}, 12));
}

}  // namespace flipsheet::ui
