#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "app/platform/render/renderer.hpp"

namespace flipsheet::platform {
namespace {

// Asked of SDL, so that the program starts without OpenGL when it needs no window.
template <class Function>
Function* glFunction(const char* name) {
    return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

struct Gl {
    decltype(&glGenTextures) genTextures = glFunction<decltype(glGenTextures)>("glGenTextures");
    decltype(&glDeleteTextures) deleteTextures = glFunction<decltype(glDeleteTextures)>("glDeleteTextures");
    decltype(&glBindTexture) bindTexture = glFunction<decltype(glBindTexture)>("glBindTexture");
    decltype(&glTexParameteri) texParameter = glFunction<decltype(glTexParameteri)>("glTexParameteri");
    decltype(&glTexImage2D) texImage = glFunction<decltype(glTexImage2D)>("glTexImage2D");
    decltype(&glViewport) viewport = glFunction<decltype(glViewport)>("glViewport");
    decltype(&glClearColor) clearColor = glFunction<decltype(glClearColor)>("glClearColor");
    decltype(&glClear) clear = glFunction<decltype(glClear)>("glClear");
};

using GlContext = std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)>;

class GlRenderer final : public Renderer {
public:
    GlRenderer(SDL_Window* window, GlContext context) : window_(window), context_(std::move(context)) {}
    ~GlRenderer() override { ImGui_ImplOpenGL3_Shutdown(); }

    kit::TextureId createTexture(const Image& image) override {
        GLuint texture = 0;
        gl_.genTextures(1, &texture);
        gl_.bindTexture(GL_TEXTURE_2D, texture);
        gl_.texParameter(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl_.texParameter(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl_.texParameter(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl_.texParameter(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        gl_.texImage(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.row(0));
        return texture;
    }

    void destroyTexture(kit::TextureId texture) override {
        const auto name = static_cast<GLuint>(texture);
        gl_.deleteTextures(1, &name);
    }

    void smoothTexture(kit::TextureId texture) override {
        gl_.bindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture));
        gl_.texParameter(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    }

    Size pixels() const override {
        Size size;
        SDL_GL_GetDrawableSize(window_, &size.w, &size.h);
        return size;
    }

    void present(Rgba background) override {
        const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
        gl_.viewport(0, 0, pixels().w, pixels().h);
        gl_.clearColor(share(background.r), share(background.g), share(background.b), 1);
        gl_.clear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window_);
    }

private:
    SDL_Window* window_;
    GlContext context_;
    Gl gl_;
};

}  // namespace

void askForOpenGl() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

MadeRenderer makeGlRenderer(SDL_Window* window) {
    GlContext context(SDL_GL_CreateContext(window), SDL_GL_DeleteContext);
    if (!context) return Error{SDL_GetError()};
    if (!ImGui_ImplOpenGL3_Init("#version 150")) return Error{"its functions cannot be loaded"};
    ImGui_ImplOpenGL3_NewFrame();
    SDL_GL_SetSwapInterval(1);
    return std::unique_ptr<Renderer>(std::make_unique<GlRenderer>(window, std::move(context)));
}

}  // namespace flipsheet::platform
