#include "app/ui/interface.hpp"

#include "app/editor/commands/bindings.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/sound/sound_actions.hpp"
#include "app/kit/embedded.hpp"
#include "app/ui/art_ground.hpp"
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
        std::erase_if(views_, [&](const auto& entry) { return editor_.tabs.find(entry.first) == nullptr; });
        if (!workspace.requests.field.empty()) ui_.focusPath(workspace.requests.field);
        letGoOfClosedDialog();
        ui_.theme = editor_.preferences.lightTheme ? kLightTheme : kDarkTheme;
        if (const Tab* tab = editor_.tabs.current()) ui_.theme = ground_.suiting(*tab, ui_.theme);
        ui_.beginFrame(pixels, scaleFor(pixels), now);
        draw();
        ui_.endFrame();
        workspace.requests = {};
        return applyIntents();
    }

    void quitOnceTypingIsKept() {
        letGoOfClosedDialog();
        ui_.finishTyping(true);
        applyIntents();
        editor::quit(editor_);
    }

    Ui& ui() { return ui_; }

private:
    // Its fields and menus point into its state, which has gone.
    void letGoOfClosedDialog() {
        const std::size_t open = editor_.workspace.dialog.index();
        if (std::exchange(shownDialog_, open) == open) return;
        ui_.finishTyping(false);
        ui_.menu.reset();
    }

    // Smaller than asked for, if the panes would not fit the window otherwise.
    double scaleFor(Size pixels) const {
        const double asked =
            editor_.preferences.scale > 0 ? editor_.preferences.scale : editor_.workspace.displayScale;
        const double fitting = std::floor(std::min(pixels.w / 960.0, pixels.h / 560.0) * 4) / 4;
        return std::min(asked, std::max(fitting, 0.75));
    }

    void draw() {
        const Tab* tab = editor_.tabs.current();
        const Window window{ui_, editor_, Intents(intents_, tab != nullptr ? tab->id : editor::TabId{})};
        const std::optional<Scene> scene =
            tab != nullptr ? std::optional<Scene>({window, *tab, tab->session, views_[tab->id]})
                           : std::nullopt;
        // Tabs share their scrolling, so one that comes back must show its selection again.
        if (scene && std::exchange(shownTab_, tab->id) != tab->id) scene->view.list.revealedClip = {};
        Area area = ui_.window();
        drawTopBar(window, area.takeTop(40), logo_);
        const Area status = area.takeBottom(24);
        if (scene) {
            drawWorkbench(*scene, area, notices_);
        } else {
            notices_.takeDock(window, area);
            welcome_.draw(window, area, logo_);
        }
        const Area hints = drawStatusBar(window, status);
        // The timeline has had its turn, with the pointer where they fell.
        if (tab != nullptr && !tab->sounds.dropped.empty() && !ui_.queue.isWaiting())
            window.act([](Editor& editor, Tab& own) {
                editor::placeDroppedSounds(editor, own, editor::soundTargetAtPlayhead(own.session));
            });

        const bool hasDialog = showsDialog(editor_);
        if (!hasDialog && isFileShortcut()) ui_.finishTyping(true);
        if (!hasDialog && !ui_.menu && !ui_.typing) answerShortcuts(window);
        drawDialog(window, scene, editor_.workspace.dialog, logo_);
        if (editor_.messages.fileRequest) browser_.draw(window, *editor_.messages.fileRequest);
        if (!editor_.messages.prompts.empty()) drawPrompt(window, editor_.messages.prompts.front());
        notices_.draw(window, hasDialog ? status.inset(12, 0) : hints);
        drawMenu(ui_);
    }

    // These mean nothing in a field, so Ctrl+S there keeps the value and saves.
    bool isFileShortcut() const {
        const std::optional<Chord>& key = ui_.input.key;
        const editor::Command* command =
            key && key->modifiers.ctrl
                ? editor::commandForKey(editor_.preferences, ui_.keyboard, {*key, ui_.input.keyAlias})
                : nullptr;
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
            chord ? editor::commandForKey(editor_.preferences, ui_.keyboard,
                                          {*chord, ui_.input.keyAlias, ui_.input.keyTyped})
                  : nullptr;
        if (command == nullptr || (ui_.input.keyRepeats && !command->repeats)) return;
        window.act.run(*command);
    }

    bool applyIntents() {
        const bool hasAny = !intents_.empty() || !ui_.complaints.empty();
        while (!intents_.empty())
            for (const auto& intent : std::exchange(intents_, {})) {
                editor_.jobs.finishEdit(editor_);
                intent(editor_);
            }
        for (const std::string& complaint : std::exchange(ui_.complaints, {})) {
            // A second try at a field makes the first one's complaint idle.
            std::erase_if(editor_.messages.notices,
                          [&](const editor::Notice& notice) { return notice.text == lastComplaint_; });
            editor_.messages.notify(editor::Tone::Warning, lastComplaint_ = complaint);
        }
        // A drag whose handle has gone leaves its preview behind.
        Tab* tab = editor_.tabs.current();
        if (tab != nullptr && !ui_.isDragging() &&
            !std::holds_alternative<editor::TimingDialog>(editor_.workspace.dialog))
            tab->session.cancelPreview();
        return hasAny;
    }

    Platform platform_;
    Ui ui_;
    Editor& editor_;
    ImageRef logo_;
    IntentQueue intents_;
    std::map<editor::TabId, TabView> views_;
    ArtGround ground_;
    Notices notices_;
    std::string lastComplaint_;
    Welcome welcome_;
    FileBrowser browser_;
    editor::TabId shownTab_{};
    std::size_t shownDialog_ = 0;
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
