#pragma once

#include "app/kit/modal.hpp"
#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// What an open dialog remembers. It starts afresh with each.
struct DialogState {
    std::string query{};
    int highlighted = 0;
    const editor::Command* awaitingChord = nullptr;

    enum class Retiming { Fit, Scale, Ease };
    Retiming retiming = Retiming::Fit;
    std::optional<Ticks> length{};
    double percent = 100;
    edit::Easing easing = edit::Easing::InOut;
    std::tuple<Retiming, std::optional<Ticks>, double, edit::Easing> previewedRetiming{};

    std::optional<std::string> state{};
    std::vector<Facing> facings{};

    struct Line {
        std::string_view text{};
        int number = 0;  // 0 where it goes on from the line above
        int indent = 0;
    };
    int exportTab = 0;
    int exportFile = -1;
    std::weak_ptr<const formats::Export> linesOf{};
    std::pair<int, int> linesShape{};  // the file and the columns
    std::vector<Line> lines{};
    Camera atlasCamera{};
    int atlasPage = 0;

    bool isNew = true;
};

void closeDialog(const Window& window);

void drawPalette(const Window& window, DialogState& state);
void drawShortcuts(const Window& window, DialogState& state);
void drawAbout(const Window& window, const ImageRef& logo);
void drawPrompt(const Window& window, const editor::Prompt& prompt);

void drawExportDialog(const Scene& scene, DialogState& state);
void drawExportPreview(const Scene& scene, DialogState& state, Area area);
void drawTimingDialog(const Scene& scene, DialogState& state);
void drawFacingsDialog(const Scene& scene, DialogState& state);
void drawHistory(const Scene& scene, DialogState& state);
void drawProblems(const Scene& scene, DialogState& state);

// The commands whose menu and title have every word of the query, the best first.
std::vector<const editor::Command*> commandsMatching(const Editor& editor, std::string_view query);

// Moves a list's highlight with Up and Down, and gives whether it did.
bool stepWithArrows(Ui& ui, int& highlighted, int count);

}  // namespace flipsheet::ui
