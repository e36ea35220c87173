#include "app/platform/render/triangle_renderer.hpp"

#include <cmath>
#include <vector>

#include "app/kit/compat.hpp"

namespace flipsheet::platform {
namespace {

// Whether it covers more texels than pixels.
bool isReduced(const Triangle& triangle, Size texture) {
    const auto area = [&](ImVec2 ImDrawVert::* member) {
        const ImVec2 a = triangle[0].*member, b = triangle[1].*member, c = triangle[2].*member;
        return std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    };
    return area(&ImDrawVert::uv) * static_cast<float>(texture.area()) > area(&ImDrawVert::pos) * 1.002F;
}

Rect clipOf(const ImDrawCmd& command) {
    const ImVec4& box = command.ClipRect;
    return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
            static_cast<int>(box.w - box.y)};
}

}  // namespace

TriangleRenderer::TriangleRenderer() {
    kit::compat::standInForBackEnd();
}

kit::TextureId TriangleRenderer::createTexture(const Image& image) {
    images_.emplace(++lastTexture_, image.clone());
    return lastTexture_;
}

void TriangleRenderer::destroyTexture(kit::TextureId texture) {
    images_.erase(texture);
    smooth_.erase(texture);
}

void TriangleRenderer::drawBatches(Size size) {
    kit::compat::updateOwnTextures(
        {.createTexture = [this](const Image& image) { return createTexture(image); },
         .destroyTexture = [this](kit::TextureId texture) { destroyTexture(texture); }});
    const ImDrawData& frame = *ImGui::GetDrawData();
    std::vector<Triangle> triangles;
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList& list = *frame.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const auto found = command.UserCallback != nullptr
                                   ? images_.end()
                                   : images_.find(kit::compat::textureOf(command));
            Batch batch{.clip = intersect(clipOf(command), rectOf(size))};
            if (found == images_.end() || batch.clip.empty()) continue;
            batch.texture = found->first;
            batch.image = &found->second;
            const auto flush = [&] {
                batch.triangles = triangles;
                if (!triangles.empty()) draw(batch);
                triangles.clear();
            };
            const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
            for (unsigned at = 0; at < command.ElemCount; at += 3) {
                const Triangle triangle{vertices[indices[at]], vertices[indices[at + 1]],
                                        vertices[indices[at + 2]]};
                const bool isSmooth =
                    smooth_.contains(batch.texture) || isReduced(triangle, batch.image->size());
                if (isSmooth != batch.isSmooth) flush();
                batch.isSmooth = isSmooth;
                triangles.push_back(triangle);
            }
            flush();
        }
    }
}

}  // namespace flipsheet::platform
