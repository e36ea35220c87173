#pragma once

#include "app/ui/scene.hpp"

// The parts of the window. Each draws into the area that it is given.
namespace flipsheet::ui {

void drawTopBar(const Window& window, Area area, const ImageRef& logo);
// Gives the room that notices may take.
Area drawStatusBar(const Window& window, Area area);

void drawClipList(const Scene& scene, Area area);

void drawSheetPane(const Scene& scene, Area area);
// Each takes a strip off the top, if it has anything to say.
void drawSheetBanners(const Scene& scene, Area& area);
void drawSuggestions(const Scene& scene, Area& area);
// Each fills a row with cards: other ways to cut the frames, and to group them.
void drawProposals(const Scene& scene, const slice::Detection& detection, Area row);
void drawGroupings(const Scene& scene, const editor::GroupingOffers& offers, Area row);
// Null unless the sheet on show has just been sliced.
const slice::Detection* detectionOf(const Scene& scene);
// The proposal that the sheet is cut by, if it is by one.
const slice::Proposal* appliedProposal(const Scene& scene);
void drawSheetArt(const Scene& scene, const Canvas& canvas, const editor::SheetArt& art);
void drawSheetMarks(const Scene& scene, const Canvas& canvas);
// Tints them, and numbers them in their order.
void markSprites(const Scene& scene, const Canvas& canvas, const std::vector<SpriteId>& sprites, Rgba color);
// Shows the clips of the grouping whose card is pointed at. Gives whether there is one.
bool drawPointedGrouping(const Scene& scene, const Canvas& canvas);
void useClipTool(const Scene& scene, const Canvas& canvas);
void useSheetTool(const Scene& scene, const Canvas& canvas, const editor::SheetArt& art);
void drawGallery(const Scene& scene, const Area& area);

void drawPreviewPane(const Scene& scene, Area area);
void drawPreview(const Scene& scene, const Area& area);
void drawBackdrop(const Window& window, const Area& area);
void usePreviewTool(const Scene& scene, const Canvas& canvas, const Frame& shown);
void drawBox(Ui& ui, const Box& box, const Area& area, bool isLit);
void drawStage(const Scene& scene, const Area& area);

void drawTimeline(const Scene& scene, Area area);
// Gives the zoom that its buttons ask for.
Zoom drawTransport(const Scene& scene, Area row);

}  // namespace flipsheet::ui
