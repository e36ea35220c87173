#include "app/ui/interface.hpp"

#include "app/editor/files/saving.hpp"
#include "app/kit/embedded.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/dialogs/file_browser.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/window/welcome.hpp"
#include "app/ui/workbench.hpp"
#include "core/image/codecs.hpp"

namespace flipsheet::ui {

class Interface::Parts {
public:
    Parts(Editor& editor, Platform platform)
        : platform_(std::move(platform)),
          ui_(platform_),
          editor_(editor),
          logo_(share(*decodeImage(embedded::logoPng()))) {}

    bool frame(Size pixels, Ticks now) {
        editor::Workspace& workspace = editor_.workspace;
        std::erase_if(views_, [&](const auto& entry) { return editor_.find(entry.first) == nullptr; });
        if (!workspace.fieldToFocus.empty()) ui_.focusPath(std::exchange(workspace.fieldToFocus, {}));
        if (std::exchange(shownDialog_, workspace.dialog) != workspace.dialog) {
            ui_.finishTyping(false);
            ui_.menu.reset();
            dialog_ = {};
        }
        ui_.theme = editor_.preferences.lightTheme ? kLightTheme : kDarkTheme;
        ui_.beginFrame(pixels, scaleFor(pixels), now);
        draw();
        ui_.endFrame();
        workspace.zoom = Zoom::None;
        workspace.renames = dialog_.isNew = false;
        return applyIntents();
    }

    void quitOnceTypingIsKept() {
        ui_.finishTyping(true);
        applyIntents();
        editor::quit(editor_);
    }

    Ui& ui() { return ui_; }

private:
    // Smaller than asked for, if the panes would not fit the window otherwise.
    double scaleFor(Size pixels) const {
        const double asked =
            editor_.preferences.scale > 0 ? editor_.preferences.scale : editor_.workspace.displayScale;
        const double fitting = std::floor(std::min(pixels.w / 960.0, pixels.h / 560.0) * 4) / 4;
        return std::min(asked, std::max(fitting, 0.75));
    }

    void draw() {
        const Project* project = editor_.current();
        const Window window{ui_, editor_,
                            Intents(intents_, project != nullptr ? project->id() : editor::ProjectId{})};
        const std::optional<Scene> scene =
            project != nullptr ? std::optional<Scene>({window, *project, views_[project->id()]})
                               : std::nullopt;
        // Tabs share their scrolling, so one that comes back must show its selection again.
        if (scene && std::exchange(shownProject_, project->id()) != project->id())
            scene->view.revealedClip = {};
        Area area = ui_.window();
        drawTopBar(window, area.takeTop(40), logo_);
        const Area status = area.takeBottom(24);
        if (scene)
            area = drawWorkbench(*scene, area);
        else
            welcome_.draw(window, area, logo_);
        drawStatusBar(window, status);

        const bool hasDialog = editor_.workspace.dialog != editor::Dialog::None || editor_.fileRequest ||
                               !editor_.prompts.empty();
        if (!hasDialog && isFileShortcut()) ui_.finishTyping(true);
        if (!hasDialog && !ui_.menu && !ui_.typing) answerShortcuts(window);
        drawDialog(window, scene);
        if (editor_.fileRequest) browser_.draw(window, *editor_.fileRequest);
        if (!editor_.prompts.empty()) drawPrompt(window, editor_.prompts.front());
        // A dialog's own buttons must stay in view.
        drawNotices(window, hasDialog ? ui_.window().inset(0, 112) : area.inset(0, kGap), hasDialog);
        drawMenu(ui_);
    }

    void drawDialog(const Window& window, const std::optional<Scene>& scene) {
        using DrawForProject = void (*)(const Scene&, DialogState&);
        const auto forProject = [&](DrawForProject draw) {
            scene ? draw(*scene, dialog_) : closeDialog(window);
        };
        switch (editor_.workspace.dialog) {
            case editor::Dialog::None: return;
            case editor::Dialog::Palette: return drawPalette(window, dialog_);
            case editor::Dialog::Shortcuts: return drawShortcuts(window, dialog_);
            case editor::Dialog::About: return drawAbout(window, logo_);
            case editor::Dialog::Export: return forProject(drawExportDialog);
            case editor::Dialog::Timing: return forProject(drawTimingDialog);
            case editor::Dialog::Facings: return forProject(drawFacingsDialog);
            case editor::Dialog::History: return forProject(drawHistory);
            case editor::Dialog::Problems: return forProject(drawProblems);
        }
    }

    // These mean nothing in a field, so Ctrl+S there keeps the value and saves.
    bool isFileShortcut() const {
        const std::optional<Chord>& key = ui_.input.key;
        const editor::Command* command =
            key && key->modifiers.ctrl ? editor::commandForChord(editor_.preferences, *key) : nullptr;
        return command != nullptr && command->menu == editor::Menu::File;
    }

    // Over a canvas Space may be the start of a pan, so there it acts when it is let go.
    void answerShortcuts(const Window& window) {
        std::optional<Chord> chord;
        if (ui_.input.key && ui_.input.key->key != "Tab") chord = ui_.takeAnyKey();
        if (ui_.input.key && ui_.input.key->modifiers.ctrl) chord = ui_.takeAnyKey();
        if (chord == Chord{"Space"} && !ui_.input.keyRepeats) {
            ui_.spaceHasPanned = false;
            spaceIsPending_ = ui_.spaceWouldPan;
            if (spaceIsPending_) return;
        }
        if (ui_.input.releasedKey == "Space" && std::exchange(spaceIsPending_, false) && !ui_.spaceHasPanned)
            chord = {"Space"};
        const editor::Command* command =
            chord ? editor::commandForChord(editor_.preferences, *chord) : nullptr;
        if (command == nullptr || (ui_.input.keyRepeats && !command->repeats)) return;
        window.act.run(*command);
    }

    bool applyIntents() {
        const bool hasAny = !intents_.empty() || !ui_.complaints.empty();
        while (!intents_.empty())
            for (const auto& intent : std::exchange(intents_, {})) intent(editor_);
        for (const std::string& complaint : std::exchange(ui_.complaints, {}))
            editor_.notify(editor::Tone::Warning, complaint);
        // A drag whose handle has gone leaves its preview behind.
        Project* project = editor_.current();
        if (project != nullptr && !ui_.isDragging() && editor_.workspace.dialog != editor::Dialog::Timing)
            project->cancelPreview();
        return hasAny;
    }

    Platform platform_;
    Ui ui_;
    Editor& editor_;
    ImageRef logo_;
    IntentQueue intents_;
    std::map<editor::ProjectId, ProjectView> views_;
    Welcome welcome_;
    FileBrowser browser_;
    editor::ProjectId shownProject_{};
    editor::Dialog shownDialog_ = editor::Dialog::None;
    DialogState dialog_;
    bool spaceIsPending_ = false;
};

Interface::Interface(Editor& editor, Platform platform)
    : parts_(std::make_unique<Parts>(editor, std::move(platform))) {}

Interface::~Interface() = default;

bool Interface::frame(Size pixels, Ticks now) {
    return parts_->frame(pixels, now);
}

void Interface::quitOnceTypingIsKept() {
    parts_->quitOnceTypingIsKept();
}

Ui& Interface::ui() {
    return parts_->ui();
}

}  // namespace flipsheet::ui
