#include "app/platform/web/drawing.hpp"

#include <imgui.h>

#include <memory>

#include "app/kit/compat.hpp"
#include "app/platform/web/page_calls.hpp"
#include "app/platform/web/page_shaper.hpp"

namespace flipsheet::platform {

static_assert(sizeof(ImDrawVert) == 20 && sizeof(ImDrawIdx) == 2, "renderer.js reads them");

kit::Platform canvasPlatform() {
    return {
        .createTexture =
            [](const Image& image) { return pageCreateTexture(image.row(0), image.width(), image.height()); },
        .destroyTexture = pageDestroyTexture,
        .smoothTexture = pageSmoothTexture,
        .shaper = std::make_shared<PageShaper>()};
}

void presentOnCanvas(Rgba background) {
    pageClear(background.r, background.g, background.b);
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList& list = *frame.CmdLists[index];
        pageLoadTriangles(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes(), list.IdxBuffer.Data,
                          list.IdxBuffer.size_in_bytes());
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& box = command.ClipRect;
            const Rect clip = rectFromEdges(static_cast<int>(box.x), static_cast<int>(box.y),
                                            static_cast<int>(box.z), static_cast<int>(box.w));
            if (command.UserCallback != nullptr || clip.empty()) continue;
            pageDrawTriangles(kit::compat::textureOf(command), command.VtxOffset, command.IdxOffset,
                              command.ElemCount, clip.x, clip.y, clip.w, clip.h);
        }
    }
}

}  // namespace flipsheet::platform
