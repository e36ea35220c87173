#pragma once

#include <memory>

#include "app/kit/platform.hpp"
#include "core/base/result.hpp"

struct SDL_Window;

namespace flipsheet::platform {

// Puts ImGui's draw lists on a window. The window and an ImGui context must outlive it.
class Renderer {
public:
    virtual ~Renderer() = default;

    // As those of kit::Platform.
    virtual kit::TextureId createTexture(const Image& image) = 0;
    virtual void destroyTexture(kit::TextureId texture) = 0;
    virtual void smoothTexture(kit::TextureId texture) = 0;

    virtual Size pixels() const = 0;
    virtual void present(Rgba background) = 0;
};

// An error is the cause alone.
using MadeRenderer = Result<std::unique_ptr<Renderer>>;

// OpenGL 3.2, which must be asked for before the window is made.
void askForOpenGl();
MadeRenderer makeGlRenderer(SDL_Window* window);
// One of SDL's own, by its number.
MadeRenderer makeSdlRenderer(SDL_Window* window, int driver);
// It needs no graphics driver at all.
MadeRenderer makeSoftwareRenderer(SDL_Window* window);

}  // namespace flipsheet::platform
