#include "app/editor/actions/viewing.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/stage/stage_tools.hpp"
#include "app/ui/variants/variant_panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr std::array<std::string_view, 5> kBackdropNames{"Checkerboard", "Dark", "Light", "Green", "Magenta"};

bool usesMotion(const Scene& scene) {
    return scene.editor.workspace.tools.preview == editor::PreviewTool::Motion ||
           (scene.session.clip() != nullptr && !scene.look(*scene.session.clip()).path.empty());
}

void openViewMenu(const Scene& scene, const Area& anchor) {
    std::vector<MenuItem> items;
    for (const std::string_view id :
         {"view.onion", "view.trace", "view.markers", "view.compare", "clip.ghost"})
        items.emplace_back(menuItemOf(scene, editor::commandById(id))).afterGap = false;
    if (usesMotion(scene)) items.push_back(menuItemOf(scene, editor::commandById("view.motion")));
    for (int index = 0; index < std::ssize(kBackdropNames); ++index) {
        const auto backdrop = static_cast<editor::Backdrop>(index);
        items.push_back({.title = std::string(kBackdropNames[index]),
                         .run =
                             [act = scene.act, backdrop] {
                                 act.onEditor(
                                     [backdrop](Editor& editor) { editor.preferences.backdrop = backdrop; });
                             },
                         .checked = scene.editor.preferences.backdrop == backdrop,
                         .afterGap = index == 0});
    }
    scene.ui.menu = {anchor, std::move(items)};
}

void drawPreviewHeader(const Scene& scene, Area header) {
    constexpr std::array<std::string_view, 2> kTabs{"Preview", "Stage"};
    const editor::Workspace& workspace = scene.editor.workspace;
    if (const auto picked = tabs(scene.ui, header, kTabs, workspace.panes.showsStage ? 1 : 0))
        scene.act.onEditor([picked](Editor& editor) { editor::showStage(editor.workspace, picked == 1); });
    commandIcon(scene, "view.expand", header.takeRight(kToolSide, 1).centredRow(kToolSide),
                workspace.panes.expanded == editor::Pane::None ? Icon::Expand : Icon::Shrink);
    if (workspace.panes.showsStage) return drawStageTools(scene, header);
    const Area more = header.takeRight(kToolSide).centredRow(kToolSide);
    if (iconButton(scene.ui, "Overlays and Background", more, Icon::More)) openViewMenu(scene, more);
    const double room =
        std::min(std::floor((header.w - kGap) / (kToolSide + 1)), usesMotion(scene) ? 8.0 : 7.0) *
            (kToolSide + 1) +
        kGap;
    header.takeLeft(header.w - room);
    commandIcons(scene, header, {"tool.move", "tool.box", "tool.point"});
    if (usesMotion(scene)) commandIcons(scene, header, {"tool.motion"});
    scene.ui.fill(header.takeLeft(kGap).centred(1, 18), scene.ui.theme.line);
    commandIcons(scene, header, {"view.onion", "view.markers", "view.trace", "view.compare"});
}

}  // namespace

void drawBackdrop(const Window& window, const Area& area) {
    constexpr std::array kColors{Rgba{}, rgb(0x0c0d10), rgb(0xf2f2ee), rgb(0x4f8a55), rgb(0xff00ff)};
    const editor::Backdrop backdrop = window.editor.preferences.backdrop;
    backdrop == editor::Backdrop::Checker ? window.ui.checkerboard(area)
                                          : window.ui.fill(area, kColors[static_cast<int>(backdrop)]);
}

void drawPreviewPane(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    const Area header = beginPane(scene, editor::Pane::Preview, area, kHeaderHeight).inset(4, 0);
    drawVariantSwitch(scene, area);
    if (scene.editor.workspace.panes.showsStage) drawStage(scene, area);
    const Ui::Scope scope(ui, "Preview");
    drawPreviewHeader(scene, header);
    if (!scene.editor.workspace.panes.showsStage) drawPreview(scene, area);
}

}  // namespace flipsheet::ui
