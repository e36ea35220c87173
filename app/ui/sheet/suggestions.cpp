#include "app/ui/panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kProposalCard = 56, kGroupingCard = 64;
// In a lower pane, two rows of cards would leave the sheet too little.
constexpr double kHeightForTwoRows = 520;

const editor::GroupingOffers* offersOnShow(const Scene& scene) {
    const editor::Findings& findings = scene.tab.findings;
    const editor::GroupingOffers& offers = findings.groupings;
    const bool isWorthShowing =
        offers.layouts.size() > 1 || (!offers.layouts.empty() && offers.layouts[0].isKnown());
    return offers.sheet == scene.selection().sheet && findings.detections.contains(offers.sheet) &&
                   isWorthShowing
               ? &offers
               : nullptr;
}

Area takeCardRow(Ui& ui, Area& area, double height, double above, double below) {
    Area strip = area.takeTop(above + height + below);
    ui.fill(strip, ui.theme.panel);
    strip.takeTop(above);
    return strip.takeTop(height).inset(kGap, 0);
}

void drawHideButton(const Scene& scene, Area& row) {
    if (iconButton(scene.ui, "Hide the Suggestions", row.takeRight(20, 4).takeTop(20), Icon::Close))
        scene.act(
            [sheet = scene.selection().sheet](Editor&, Tab& tab) { tab.findings.detections.erase(sheet); });
}

void drawEitherRow(const Scene& scene, const slice::Detection& detection,
                   const editor::GroupingOffers& offers, Area& area) {
    const std::array<kit::Option, 2> rows{{{"Frames"}, {"Clips"}}};
    Ui& ui = scene.ui;
    // Frames that are sure are nearly always right, and their clips far less often.
    const bool showsClips = scene.view.suggestsClips.value_or(!detection.unsure);
    Area header = takeCardRow(ui, area, 22, 4, 4);
    drawHideButton(scene, header);
    ui.text(header.takeLeft(ui.textWidth("Suggested", Font::Small), kGap), "Suggested",
            {ui.theme.dim, Font::Small});
    if (const auto chosen = segments(ui, "Suggested", header.takeLeft(140), rows, showsClips ? 1 : 0, false))
        scene.view.suggestsClips = *chosen == 1;
    const Area row = takeCardRow(ui, area, kProposalCard, 0, 6);
    showsClips ? drawGroupings(scene, offers, row) : drawProposals(scene, detection, row);
}

}  // namespace

const slice::Detection* detectionOf(const Scene& scene) {
    const auto& detections = scene.tab.findings.detections;
    const auto found = detections.find(scene.selection().sheet);
    return found != detections.end() ? &found->second : nullptr;
}

void drawSuggestions(const Scene& scene, Area& area) {
    scene.view.groupings.pointedAt = -1;
    const slice::Detection* detection = detectionOf(scene);
    const editor::GroupingOffers* offers = offersOnShow(scene);
    const bool hasProposals = detection != nullptr && detection->proposals.size() > 1;
    if (hasProposals && offers != nullptr && area.h < kHeightForTwoRows)
        return drawEitherRow(scene, *detection, *offers, area);
    if (hasProposals) {
        Area row = takeCardRow(scene.ui, area, kProposalCard, 4, kGap);
        drawHideButton(scene, row);
        drawProposals(scene, *detection, row);
    }
    if (offers == nullptr) return;
    Area row = takeCardRow(scene.ui, area, kGroupingCard, hasProposals ? 0 : 4, kGap);
    if (hasProposals)
        row.takeRight(20, 4);
    else
        drawHideButton(scene, row);
    drawGroupings(scene, *offers, row);
}

}  // namespace flipsheet::ui
