#include "app/platform/sdl/window.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "app/kit/embedded.hpp"
#include "app/platform/system.hpp"
#include "core/image/codecs.hpp"

namespace flipsheet::platform {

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

namespace {

constexpr Size kSmallestWindow{800, 500};

kit::TextureId upload(const Gl& gl, const Image& image) {
    GLuint texture = 0;
    gl.genTextures(1, &texture);
    gl.bindTexture(GL_TEXTURE_2D, texture);
    gl.texParameter(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.texParameter(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.texParameter(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.texParameter(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.texImage(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                image.row(0));
    return texture;
}

void setIcon(SDL_Window* window) {
    Image logo = *decodeImage(kit::embedded::logoPng());
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(logo.row(0), logo.width(), logo.height(), 32,
                                                              logo.width() * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

Size startingSize(Size wanted) {
    const double scale = desktopScale();
    SDL_Rect room{0, 0, 16384, 16384};
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen") SDL_GetDisplayUsableBounds(0, &room);
    return {std::min(static_cast<int>(wanted.w * scale), room.w),
            std::min(static_cast<int>(wanted.h * scale), room.h)};
}

}  // namespace

struct NativeWindow::Handles {
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context{nullptr, SDL_GL_DeleteContext};
    std::unique_ptr<SDL_Cursor, decltype(&SDL_FreeCursor)> cursor{nullptr, SDL_FreeCursor};
    std::optional<Gl> gl;
    double desktopScale = platform::desktopScale();
};

Result<std::unique_ptr<NativeWindow>> NativeWindow::open(Size size, bool maximised) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    size = startingSize(size);
    auto handles = std::make_unique<Handles>();
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (maximised ? SDL_WINDOW_MAXIMIZED : 0);
    handles->window.reset(
        SDL_CreateWindow("Flipsheet", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h, flags));
    if (handles->window) handles->context.reset(SDL_GL_CreateContext(handles->window.get()));
    if (!handles->context)
        return Error{std::string("The window cannot open, as it needs OpenGL 3.2: ") + SDL_GetError()};
    SDL_SetWindowMinimumSize(handles->window.get(), kSmallestWindow.w, kSmallestWindow.h);
    SDL_GL_SetSwapInterval(1);
    setIcon(handles->window.get());
    handles->gl.emplace();
    return std::unique_ptr<NativeWindow>(new NativeWindow(std::move(handles)));
}

NativeWindow::NativeWindow(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init("#version 150");
    ImGui_ImplOpenGL3_NewFrame();
}

NativeWindow::~NativeWindow() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

kit::Platform NativeWindow::platform() const {
    const Gl* gl = &*handles_->gl;
    return {.createTexture = [gl](const Image& image) { return upload(*gl, image); },
            .destroyTexture =
                [gl](kit::TextureId texture) {
                    const auto name = static_cast<GLuint>(texture);
                    gl->deleteTextures(1, &name);
                },
            .findFont = findSystemFont,
            .readClipboard =
                [] {
                    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
                    return std::string(text ? text.get() : "");
                },
            .writeClipboard = [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
}

Size NativeWindow::pixels() const {
    Size size;
    SDL_GL_GetDrawableSize(handles_->window.get(), &size.w, &size.h);
    return size;
}

double NativeWindow::density() const {
    int width = 0;
    SDL_GetWindowSize(handles_->window.get(), &width, nullptr);
    return width > 0 ? static_cast<double>(pixels().w) / width : 1;
}

double NativeWindow::displayScale() const {
    return density() > 1 ? density() : handles_->desktopScale;
}

bool NativeWindow::isMaximised() const {
    return (SDL_GetWindowFlags(handles_->window.get()) & SDL_WINDOW_MAXIMIZED) != 0;
}

bool NativeWindow::isHidden() const {
    return (SDL_GetWindowFlags(handles_->window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void NativeWindow::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(handles_->window.get(), title.c_str());
}

void NativeWindow::setCursor(kit::Cursor cursor) {
    constexpr std::array kCursors{
        SDL_SYSTEM_CURSOR_ARROW,     SDL_SYSTEM_CURSOR_IBEAM,    SDL_SYSTEM_CURSOR_HAND,
        SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_SIZEALL,  SDL_SYSTEM_CURSOR_SIZEWE,
        SDL_SYSTEM_CURSOR_SIZENS,    SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_SIZENESW};
    if (std::exchange(cursor_, cursor) == cursor) return;
    SDL_Cursor* made = SDL_CreateSystemCursor(kCursors[static_cast<int>(cursor)]);
    if (made != nullptr) SDL_SetCursor(made);
    handles_->cursor.reset(made);
}

void NativeWindow::present(Rgba background) const {
    const Gl& gl = *handles_->gl;
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    gl.viewport(0, 0, pixels().w, pixels().h);
    gl.clearColor(share(background.r), share(background.g), share(background.b), 1);
    gl.clear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(handles_->window.get());
}

}  // namespace flipsheet::platform
