#pragma once

#include <memory>
#include <string>

#include "app/ui/kit/ui.hpp"

namespace flipsheet::desktop {

// An SDL window with OpenGL and an ImGui context. SDL's video must be up.
class NativeWindow {
public:
    // `size` is at a scale of 1.
    static Result<std::unique_ptr<NativeWindow>> open(Size size, bool maximised);
    ~NativeWindow();
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;

    ui::Platform platform() const;
    Size pixels() const;
    // Pixels to one unit of the pointer's position.
    double density() const;
    double displayScale() const;
    bool isMaximised() const;
    bool isHidden() const;

    void setTitle(const std::string& title);
    void setCursor(ui::Cursor cursor);
    // Shows the draw lists that ImGui holds.
    void present(Rgba background) const;

private:
    struct Handles;
    explicit NativeWindow(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
    std::string title_;
    ui::Cursor cursor_ = ui::Cursor::Arrow;
};

}  // namespace flipsheet::desktop
