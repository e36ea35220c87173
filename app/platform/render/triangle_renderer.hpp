#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <set>
#include <span>

#include "app/platform/render/renderer.hpp"

namespace flipsheet::platform {

using Triangle = std::array<ImDrawVert, 3>;

// Triangles that are drawn alike.
struct Batch {
    std::span<const Triangle> triangles{};
    Rect clip{};
    kit::TextureId texture = 0;
    const Image* image = nullptr;
    bool isSmooth = false;  // as a picture is when it is reduced, or painted
};

// For ways of drawing that have no back end of ImGui's. It keeps the pixels of every texture.
class TriangleRenderer : public Renderer {
public:
    TriangleRenderer();

    kit::TextureId createTexture(const Image& image) override;
    void destroyTexture(kit::TextureId texture) override;
    void smoothTexture(kit::TextureId texture) override { smooth_.insert(texture); }

protected:
    // Hands the frame to draw(), clipped to that size.
    void drawBatches(Size size);

private:
    virtual void draw(const Batch& batch) = 0;

    std::map<kit::TextureId, Image> images_;
    std::set<kit::TextureId> smooth_;
    kit::TextureId lastTexture_ = 0;
};

}  // namespace flipsheet::platform
