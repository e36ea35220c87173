#include "tests/stories/driver/artist.hpp"

#include <imgui.h>

#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "app/editor/files/opening.hpp"
#include "app/editor/files/recovery.hpp"
#include "app/editor/jobs/sliced_executor.hpp"
#include "app/editor/jobs/thread_executor.hpp"
#include "app/editor/page/page.hpp"
#include "app/platform/system.hpp"
#include "app/platform/text/font_shaper.hpp"
#include "app/ui/interface.hpp"
#include "core/base/strings.hpp"
#include "tests/stories/driver/fonts.hpp"

namespace flipsheet::test {

using Kind = kit::InputEvent::Kind;

JobsRun jobsRunAsAsked() {
    const char* variable = std::getenv("FLIPSHEET_JOBS");
    const std::string_view asked = variable != nullptr ? variable : "";
    return asked == "threads" ? JobsRun::OnThreads : asked == "slices" ? JobsRun::InSlices : JobsRun::ByHand;
}

struct Artist::Desk {
    Desk(const Path& given, Size size, JobsRun how, const std::shared_ptr<editor::Page>& page = {})
        : home(given.empty() ? own.path() : given),
          window(size),
          jobsRun(how),
          editor(page ? editor::hostOf(page, sourceDir() / "assets/samples") : desktop(), executor()) {
        ImGui::SetCurrentContext(context);
        interface.emplace(
            editor, kit::Platform{.createTexture =
                                      [this](const Image& image) {
                                          largestTexture = {std::max(largestTexture.w, image.width()),
                                                            std::max(largestTexture.h, image.height())};
                                          ++textures;
                                          return ++lastTexture;
                                      },
                                  .destroyTexture = [this](kit::TextureId) { --textures; },
                                  .shaper = std::make_shared<platform::FontShaper>(findTestFont),
                                  .readClipboard = [this] { return clipboard; },
                                  .writeClipboard = [this](const std::string& text) { clipboard = text; },
                                  .renders = false});
        interface->ui().recordsWidgets = true;
        page ? void(editor::resumeWork(editor)) : editor::offerRecovery(editor.host, editor.jobs);
    }

    // As after a crash: the editor is not shut down.
    ~Desk() {
        ImGui::SetCurrentContext(context);
        interface.reset();
        ImGui::DestroyContext(context);
    }

    editor::Host desktop() {
        return {.configFolder = home / ".config",
                .stateFolder = home / ".state",
                .samplesFolder = sourceDir() / "assets/samples",
                .homeFolder = home,
                .showManual =
                    [this](const std::string& page) {
                        pagesOfManual.push_back(page);
                        return Status{};
                    },
                .audio = {.open = [this] { ++speakers.opened; },
                          .play = [this](const sound::AudioRef& audio) { speakers.played.push_back(audio); },
                          .stop = [this] { ++speakers.stopped; },
                          .fault = [this] { return speakers.fault; }}};
    }

    bool frame() {
        ImGui::SetCurrentContext(context);
        const bool changed = editor.tick(now);
        return interface->frame(window, now) || changed;
    }

    editor::Executor& executor() {
        if (jobsRun == JobsRun::OnThreads) return threads;
        if (jobsRun == JobsRun::InSlices) return slices;
        return byHand;
    }

    bool hasJobsToWaitFor() const { return editor.jobs.count() > (byHand.isHolding() ? 1 : 0); }

    // Except by hand, the window goes on drawing meanwhile, as the real one does.
    void awaitJobs() {
        if (jobsRun == JobsRun::ByHand) return editor.jobs.wait();
        while (hasJobsToWaitFor()) {
            frame();
            if (!executor().runSlice()) std::this_thread::yield();
        }
    }

    TempFolder own;
    Path home;
    Size window;
    JobsRun jobsRun;
    Speakers speakers;
    std::vector<std::string> pagesOfManual;
    ManualExecutor byHand;
    editor::ThreadExecutor threads;
    editor::SlicedExecutor slices{platform::makeFiber, 0ms};  // suspends at every report
    editor::Editor editor;
    ImGuiContext* context = ImGui::CreateContext();
    std::optional<ui::Interface> interface;
    Ticks now = 10s;
    kit::InputEvent drag;
    std::string clipboard;
    kit::TextureId lastTexture = 0;
    int textures = 0;
    Size largestTexture;
};

Artist::Artist(Size window, JobsRun jobs) : Artist(Path{}, window, jobs) {}

Artist::Artist(const Path& home, Size window, JobsRun jobs)
    : desk_(std::make_unique<Desk>(home, window, jobs)) {
    settles();
}

Artist::Artist(const std::shared_ptr<editor::Page>& page)
    : desk_(std::make_unique<Desk>(Path{}, kWindowSize, jobsRunAsAsked(), page)) {
    settles();
}

Artist::~Artist() = default;

const Path& Artist::home() const {
    return desk_->home;
}

editor::Editor& Artist::editor() {
    return desk_->editor;
}

kit::Ui& Artist::ui() {
    return desk_->interface->ui();
}

int Artist::texturesHeld() const {
    return desk_->textures;
}

Size Artist::largestTexture() const {
    return desk_->largestTexture;
}

const editor::Tab& Artist::tab() {
    if (editor().tabs.current() == nullptr)
        throw std::runtime_error("no project is open" + (sees("Notice") ? ": " + reads("Notice") : ""));
    return *editor().tabs.current();
}

const Clip& Artist::clip(std::string_view name) {
    if (const Clip* found = doc().clipNamed(name)) return *found;
    std::string names;
    for (const Clip& other : doc().clips) names += " " + other.name;
    throw std::runtime_error("no clip " + std::string(name) + " among" + names);
}

void Artist::drawsAFrame(Ticks later) {
    desk_->now += later;
    desk_->frame();
}

void Artist::settles() {
    constexpr int kMostFrames = 500;
    for (int frames = 0, quiet = 0; quiet < 2; ++frames) {
        if (frames == kMostFrames) throw std::runtime_error("the window does not come to rest");
        desk_->awaitJobs();
        const bool acted = desk_->frame();
        quiet = acted || ui().queue.isWaiting() || ui().lacksGlyphs() || desk_->hasJobsToWaitFor()
                    ? 0
                    : quiet + 1;
    }
}

void Artist::waits(Ticks time) {
    for (; time > Ticks{0}; time -= 50ms) {
        desk_->awaitJobs();
        drawsAFrame(std::min<Ticks>(time, 50ms));
    }
    settles();
}

void Artist::holdsNextJob(editor::JobKind kind, Moment moment) {
    desk_->byHand.holdNext(kind, moment);
}

bool Artist::isHoldingAJob() const {
    return desk_->byHand.isHolding();
}

void Artist::letsTheJobGo() {
    desk_->byHand.release();
    settles();
}

void Artist::sends(kit::InputEvent event) {
    ui().queue.add(std::move(event));
}

Path Artist::gets(const std::string& sampleName) const {
    Path copy = home() / Path(sampleName).filename();
    std::filesystem::copy(sample(sampleName), copy, std::filesystem::copy_options::recursive);
    return copy;
}

void Artist::drops(const std::vector<Path>& paths) {
    editor::dropPaths(editor(), paths);
    settles();
}

void Artist::dropsOn(const Place& place, const std::vector<Path>& paths) {
    sends({.kind = Kind::Move, .at = pointOf(place)});
    drops(paths);
}

const std::vector<std::string>& Artist::pagesOfManualShown() const {
    return desk_->pagesOfManual;
}

Speakers& Artist::speakers() {
    return desk_->speakers;
}

std::vector<std::string> Artist::hears() {
    std::vector<std::string> names;
    for (const sound::AudioRef& audio : std::exchange(speakers().played, {})) {
        std::string& name = names.emplace_back("a sound that has gone");
        for (const auto& [path, file] : tab().sounds.files)
            if (file.audio == audio) name = path.filename().string();
    }
    return names;
}

void Artist::resizesTo(Size window) {
    desk_->window = window;
    settles();
}

std::vector<std::string> Artist::readsAll(const std::string& path) const {
    std::vector<std::string> texts;
    for (const kit::Widget& widget : desk_->interface->ui().widgets)
        if (widget.path == path) texts.push_back(widget.text);
    return texts;
}

bool Artist::sees(const std::string& path) const {
    return !readsAll(path).empty();
}

const kit::Widget& Artist::find(const std::string& path) const {
    const std::vector<kit::Widget>& widgets = desk_->interface->ui().widgets;
    const auto found = std::find_if(widgets.begin(), widgets.end(),
                                    [&](const kit::Widget& widget) { return widget.path == path; });
    if (found != widgets.end()) return *found;
    std::string others;
    for (const kit::Widget& widget : widgets)
        if (widget.path.starts_with(path.substr(0, path.find('/'))) || widget.path == "Notice")
            others += "\n  " + widget.path + " = " + widget.text.substr(0, 120);
    throw std::runtime_error("there is no " + path + ", only:" + others);
}

std::string Artist::reads(const std::string& path) const {
    return find(path).text;
}

kit::Area Artist::areaOf(const std::string& path) {
    for (int notches = 0; notches < 200; ++notches) {
        const kit::Widget widget = find(path);
        const Vec2 centre = widget.area.centre();
        const bool isOnCanvas =
            path.starts_with("Sheet/") || path.starts_with("Preview/") || path.starts_with("Stage/");
        if (isOnCanvas || (centre.y >= widget.visible.y && centre.y < widget.visible.bottom()))
            return widget.area;
        scrolls(widget.visible.centre(), centre.y < widget.visible.y ? 1 : -1);
    }
    throw std::runtime_error(path + " cannot be scrolled into view");
}

Vec2 Artist::pointOf(const Place& place) {
    if (place.path.empty()) return place.point;
    const Vec2 centre = areaOf(place.path).centre();
    if (!find(place.path).isOnTop) throw std::runtime_error(place.path + " is under a dialog or a menu");
    if (!find(place.path).visible.contains(centre)) throw std::runtime_error(place.path + " is out of view");
    return centre;
}

Vec2 Artist::onSheet(Point pixel) {
    const kit::Area image = areaOf("Sheet/Image");
    return image.corner() + (toVec2(pixel) + Vec2{0.5, 0.5}) * (image.w / tab().session.sheet()->size.w);
}

Vec2 Artist::onPreview(Point pixel) {
    const std::string percent = reads("Preview/Zoom");
    return areaOf("Preview/Axes").centre() +
           toVec2(pixel) * (*parseNumber(percent.substr(0, percent.size() - 1)) / 100);
}

std::vector<std::string> Artist::durations() const {
    std::vector<std::string> texts;
    while (sees("Timeline/Frame " + std::to_string(texts.size() + 1)))
        texts.push_back(reads("Timeline/Frame " + std::to_string(texts.size() + 1)));
    return texts;
}

void Artist::pointsAt(const Place& place) {
    sends({.kind = Kind::Move, .at = pointOf(place)});
    settles();
}

void Artist::pressButton(const Place& place, kit::Button button, int clicks, kit::Modifiers held) {
    const Vec2 at = pointOf(place);
    sends({.kind = Kind::Move, .at = at, .modifiers = held});
    for (int click = 1; click <= clicks; ++click)
        for (const Kind kind : {Kind::Press, Kind::Release})
            sends({.kind = kind, .at = at, .button = button, .clicks = click, .modifiers = held});
    sends({.kind = Kind::Move, .at = at});
    settles();
}

void Artist::clicks(const Place& place, kit::Modifiers held) {
    pressButton(place, kit::Button::Left, 1, held);
}

void Artist::doubleClicks(const Place& place) {
    pressButton(place, kit::Button::Left, 2, {});
}

void Artist::rightClicks(const Place& place) {
    pressButton(place, kit::Button::Right, 1, {});
}

void Artist::startsDragging(const Place& from, const Place& to, kit::Modifiers held, kit::Button button) {
    const Vec2 start = pointOf(from);
    const Vec2 end = pointOf(to);
    sends({.kind = Kind::Press, .at = start, .button = button, .modifiers = held});
    for (const double share : {0.5, 1.0}) {
        sends({.kind = Kind::Move, .at = start + (end - start) * share, .modifiers = held});
        settles();
    }
    desk_->drag = {.kind = Kind::Release, .at = end, .button = button, .modifiers = held};
}

void Artist::letsGo() {
    sends(desk_->drag);
    sends({.kind = Kind::Move, .at = desk_->drag.at});
    settles();
}

void Artist::drags(const Place& from, const Place& to, kit::Modifiers held) {
    startsDragging(from, to, held);
    letsGo();
}

void Artist::dragsBy(const Place& from, Vec2 by, kit::Modifiers held) {
    const Vec2 start = pointOf(from);
    drags(start, start + by, held);
}

void Artist::scrolls(const Place& place, double notches, kit::Modifiers held) {
    sends({.kind = Kind::Move, .at = pointOf(place), .modifiers = held});
    sends({.kind = Kind::Wheel, .at = {0, notches}, .modifiers = held});
    settles();
}

void Artist::presses(std::string_view chord) {
    const kit::Chord parsed = kit::parseChord(chord);
    sends({.kind = Kind::KeyDown, .text = parsed.key, .modifiers = parsed.modifiers});
    const bool makesText =
        (parsed.key.size() == 1 || parsed.key == "Space") && !parsed.modifiers.ctrl && !parsed.modifiers.alt;
    if (makesText)
        sends({.kind = Kind::Text,
               .text = parsed.key == "Space"    ? " "
                       : parsed.modifiers.shift ? parsed.key
                                                : lowerCase(parsed.key)});
    sends({.kind = Kind::KeyUp, .text = parsed.key});
    settles();
}

void Artist::holds(std::string_view key) {
    sends({.kind = Kind::KeyDown, .text = std::string(key)});
    settles();
}

void Artist::releases(std::string_view key) {
    sends({.kind = Kind::KeyUp, .text = std::string(key)});
    settles();
}

void Artist::types(std::string_view text) {
    sends({.kind = Kind::Text, .text = std::string(text)});
    settles();
}

void Artist::enters(const std::string& field, std::string_view text) {
    clicks(field);
    text.empty() ? presses("Backspace") : types(text);
    presses("Enter");
}

void Artist::chooses(const std::string& dropdown, const std::string& item) {
    clicks(dropdown);
    clicks("Menu/" + item);
}

void Artist::runs(const std::string& title) {
    presses("Ctrl+P");
    types(title);
    clicks("Palette/" + title);
    if (sees("Palette")) throw std::runtime_error(title + " is disabled");
}

void Artist::namesFile(const Path& path) {
    presses("Ctrl+A");
    types(path.string());
    presses("Enter");
}

void Artist::savesAs(const Path& project) {
    presses("Ctrl+Shift+S");
    namesFile(project);
}

}  // namespace flipsheet::test
