#include "app/platform/sdl/window.hpp"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/kit/embedded.hpp"
#include "app/platform/render/choice.hpp"
#include "app/platform/text/font_shaper.hpp"
#include "core/image/codecs.hpp"

namespace flipsheet::platform {
namespace {

constexpr Size kSmallestWindow{800, 500};

void setIcon(SDL_Window* window) {
    Image logo = *decodeImage(kit::embedded::logoPng());
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(logo.row(0), logo.width(), logo.height(), 32,
                                                              logo.width() * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

// In the middle of the main display, and small enough for it with its title bar and borders.
Rect centredPlace(Size wanted, double scale, SDL_Window* framed) {
    SDL_Rect room{0, 0, 16384, 16384};
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen") SDL_GetDisplayUsableBounds(0, &room);
    int top = 0, left = 0, bottom = 0, right = 0;
    if (framed != nullptr) SDL_GetWindowBordersSize(framed, &top, &left, &bottom, &right);
    room = {room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    // Up, as the size is rounded down when it is remembered.
    const auto scaled = [scale](int length) { return static_cast<int>(std::ceil(length * scale)); };
    const Size size{std::min(scaled(wanted.w), room.w), std::min(scaled(wanted.h), room.h)};
    return {room.x + (room.w - size.w) / 2, room.y + (room.h - size.h) / 2, size.w, size.h};
}

}  // namespace

struct NativeWindow::Handles {
    std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context{ImGui::CreateContext(),
                                                                            ImGui::DestroyContext};
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<Renderer> renderer;
    std::unique_ptr<SDL_Cursor, decltype(&SDL_FreeCursor)> cursor{nullptr, SDL_FreeCursor};
    WindowExtras extras = windowExtras();
    double desktopScale = platform::desktopScale();

    double scale() const { return extras.scaleOf != nullptr ? extras.scaleOf(window.get()) : desktopScale; }
};

Result<std::unique_ptr<NativeWindow>> NativeWindow::open(Size size, bool maximised) {
    auto handles = std::make_unique<Handles>();
    const Rect guessed = centredPlace(size, handles->desktopScale, nullptr);
    Result<DrawnWindow> made = makeDrawnWindow(guessed);
    if (!made) return made.error();
    handles->window = std::move(made->window);
    handles->renderer = std::move(made->renderer);

    SDL_Window* window = handles->window.get();
    if (const Rect place = centredPlace(size, handles->scale(), window); place != guessed) {
        SDL_SetWindowSize(window, place.w, place.h);
        SDL_SetWindowPosition(window, place.x, place.y);
    }
    const Rect smallest = centredPlace(kSmallestWindow, handles->scale(), window);
    SDL_SetWindowMinimumSize(window, smallest.w, smallest.h);
    setIcon(window);
    if (maximised) SDL_MaximizeWindow(window);
    SDL_ShowWindow(window);
    return std::unique_ptr<NativeWindow>(new NativeWindow(std::move(handles)));
}

NativeWindow::NativeWindow(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

NativeWindow::~NativeWindow() = default;

std::shared_ptr<void> NativeWindow::hook(WindowHooks hooks) {
    if (handles_->extras.hook == nullptr) return nullptr;
    return handles_->extras.hook(handles_->window.get(), kSmallestWindow, std::move(hooks));
}

kit::Platform NativeWindow::platform() const {
    Renderer* renderer = handles_->renderer.get();
    return {.createTexture = [renderer](const Image& image) { return renderer->createTexture(image); },
            .destroyTexture = [renderer](kit::TextureId texture) { renderer->destroyTexture(texture); },
            .smoothTexture = [renderer](kit::TextureId texture) { renderer->smoothTexture(texture); },
            .shaper = std::make_shared<FontShaper>(findSystemFont),
            .readClipboard =
                [] {
                    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
                    return std::string(text ? text.get() : "");
                },
            .writeClipboard = [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
}

Size NativeWindow::pixels() const {
    return handles_->renderer->pixels();
}

Vec2 NativeWindow::pointer() const {
    Point onScreen, corner;
    SDL_GetGlobalMouseState(&onScreen.x, &onScreen.y);
    SDL_GetWindowPosition(handles_->window.get(), &corner.x, &corner.y);
    return {(onScreen.x - corner.x) * density(), (onScreen.y - corner.y) * density()};
}

double NativeWindow::density() const {
    int width = 0;
    SDL_GetWindowSize(handles_->window.get(), &width, nullptr);
    return width > 0 ? static_cast<double>(pixels().w) / width : 1;
}

double NativeWindow::displayScale() const {
    return density() > 1 ? density() : handles_->scale();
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

void NativeWindow::present(Rgba background) {
    const bool isDark = background.g < 128;
    if (std::exchange(isDark_, isDark) != isDark && handles_->extras.setDarkFrame != nullptr)
        handles_->extras.setDarkFrame(handles_->window.get(), isDark);
    handles_->renderer->present(background);
}

}  // namespace flipsheet::platform
