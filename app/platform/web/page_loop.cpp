#include "app/platform/web/page_loop.hpp"

#include <imgui.h>
#include <nlohmann/json.hpp>

#include <array>

#include "app/editor/commands/bindings.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/page/open_work.hpp"
#include "app/kit/compat.hpp"
#include "app/platform/system.hpp"
#include "app/platform/web/drawing.hpp"
#include "app/platform/web/page_calls.hpp"
#include "app/platform/web/page_files.hpp"

namespace flipsheet::platform {
namespace {

// cmake/Web.cmake puts them there.
constexpr std::string_view kSamplesFolder = "/flipsheet/samples";

// In the order of kit::Cursor.
constexpr std::array kCssCursors{"default",   "text",      "pointer",     "crosshair",  "move",
                                 "ew-resize", "ns-resize", "nwse-resize", "nesw-resize"};

void playInPage(const sound::AudioRef& audio) {
    pagePlaySound(audio->samples().data(), static_cast<int>(audio->samples().size()), sound::kSampleRate);
}

editor::Host hostWithAudio() {
    editor::Host host = hostOfThisPage(kSamplesFolder);
    host.audio = {.open = pageOpenAudio, .play = playInPage, .stop = pageStopSounds};
    return host;
}

}  // namespace

PageLoop::PageLoop() : executor_(makeFiber), editor_(hostWithAudio(), executor_) {
    ImGui::CreateContext();
    kit::compat::standInForBackEnd();
    showOnNewCanvas();
    if (!editor::resumeWork(editor_))
        editor::openPaths(editor_, {editor_.host.samplesFolder / "hero/hero.flipsheet"});
}

// A browser may take WebGL away for a while, and every texture with it. The interface holds no work.
void PageLoop::showOnNewCanvas() {
    kit::Platform platform = canvasPlatform();
    platform.readClipboard = [this] { return clipboard_; };
    platform.writeClipboard = [](const std::string& text) { pageWriteClipboard(text.c_str()); };
    const kit::Keyboard keyboard = frames_ ? frames_->ui().keyboard : kit::Keyboard();
    frames_.emplace(editor_, std::move(platform));
    frames_->ui().keyboard = keyboard;
}

// The browser keeps F11, Ctrl+L and the like, unless a command has them.
bool PageLoop::takes(const kit::InputEvent& key) {
    const kit::Ui& ui = frames_->ui();
    const bool isFunctionKey = key.text.size() > 1 && key.text.front() == 'F';
    if (!isFunctionKey && !key.modifiers.ctrl && !key.modifiers.alt) return true;
    const auto* shortcuts = std::get_if<editor::ShortcutsDialog>(&editor_.workspace.dialog);
    if (shortcuts != nullptr && shortcuts->awaitingChord != nullptr) return true;
    if (ui.typing && !isFunctionKey && !kit::isCharacterKey(key.text)) return true;
    return editor::commandForKey(editor_.preferences, ui.keyboard, {{key.text, key.modifiers}, key.alias}) !=
           nullptr;
}

bool PageLoop::answer(std::string_view event) {
    const nlohmann::json parsed = nlohmann::json::parse(event);
    if (parsed.at("type") == "restored") showOnNewCanvas();
    if (parsed.at("type") == "paste") clipboard_ = parsed.at("text");
    frames_->noteActivity();
    const std::optional<kit::InputEvent> input = input_.translate(parsed, frames_->ui().keyboard);
    if (!input) return false;
    frames_->ui().queue.add(*input);
    return input->kind != kit::InputEvent::Kind::KeyDown || takes(*input);
}

int PageLoop::wants() {
    const bool hasWork = editor_.jobs.count() > 0;
    // Where a job cannot be suspended, the page at least shows its title before it stands still.
    const bool mayWork = pageCanSuspend() || hasShownJobs_ || editor_.jobs.shown().empty();
    return (frames_->isWanted() ? kFrame : 0) | (hasWork && mayWork ? kWork : 0);
}

int PageLoop::draw(Size pixels, double density) {
    frames_->passTime();
    frames_->build(pixels, density);
    hasShownJobs_ = !editor_.jobs.shown().empty();
    const kit::Ui& ui = frames_->ui();
    presentOnCanvas(ui.theme.window);
    pageSetCursor(kCssCursors[static_cast<int>(ui.cursor)]);
    pageSetTitle(frames_->title().c_str());
    const kit::Area caret = ui.typing ? ui.typing->caret : kit::Area{};
    pageFollowCaret(ui.typing ? ui.typing->serial : 0, caret.x * ui.scale(), caret.y * ui.scale(),
                    caret.h * ui.scale());
    return wants();
}

int PageLoop::work() {
    if ((wants() & kWork) != 0) executor_.runSlice();
    frames_->passTime();
    return wants();
}

std::string PageLoop::widgetMap() {
    if (!std::exchange(frames_->ui().recordsWidgets, true)) frames_->noteActivity();
    return frames_->widgetMap();
}

}  // namespace flipsheet::platform
