#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "app/kit/area.hpp"
#include "app/kit/font.hpp"
#include "app/kit/icons.hpp"
#include "app/kit/textures.hpp"
#include "app/kit/theme.hpp"

namespace flipsheet::kit {

class Typesetter;
struct TextLine;

enum class Align { Left, Centre, Right };

struct TextStyle {
    Rgba color{};
    Font font = Font::Body;
    Align align = Align::Left;
    bool keepsEnd = false;  // too long, it is cut in the middle, as names often differ only at their ends
};

struct PictureStyle {
    Turn turn = Turn::None;
    bool flipX = false, flipY = false;
    Rgba tint = kWhite;
    double angle = 0;       // degrees clockwise, after the flips
    Vec2 pivot{};           // of the angle, on screen
    bool isSmooth = false;  // as painted art wants
};

// Draws at the display's scale, with edges on whole pixels. Text is drawn as it is, never read for markup.
class Painter {
public:
    // Nothing is drawn, or can be pointed at, outside the area while this lives.
    class [[nodiscard]] Clipping {
    public:
        Clipping(const Painter& painter, const Area& area);
        ~Clipping();
        Clipping(const Clipping&) = delete;
        Clipping& operator=(const Clipping&) = delete;
    };

    explicit Painter(const Platform& platform);
    ~Painter();

    double scale() const { return scale_; }
    // The size of one of the screen's own pixels.
    double pixel() const { return 1 / scale_; }
    Area visibleArea() const;

    void fill(const Area& area, Rgba color, double radius = 0) const;
    // Inside the area.
    void outline(const Area& area, Rgba color, double radius = 0, double thickness = 1) const;
    void dashedOutline(const Area& area, Rgba color) const;
    void shadow(const Area& area, double radius) const;
    void line(Vec2 from, Vec2 to, Rgba color, double thickness = 1) const;
    void polygon(std::initializer_list<Vec2> clockwise, Rgba color) const;
    void disc(Vec2 centre, double radius, Rgba color) const;
    void ring(Vec2 centre, double radius, Rgba color, double thickness = 1) const;

    // On one line, in the middle of the area's height. Gives false if it had to be cut short.
    bool text(const Area& area, std::string_view text, const TextStyle& style);
    double textWidth(std::string_view text, Font font = Font::Body) const;
    // Wrapped to the area's width.
    void paragraph(const Area& area, std::string_view text, const TextStyle& style);
    double paragraphHeight(double width, std::string_view text, Font font = Font::Body) const;
    void icon(const Area& area, Icon icon, Rgba color, Font font = Font::Icon) const;

    void picture(const ImageRef& image, const Rect& part, const Area& to, const PictureStyle& style = {});
    void checkerboard(const Area& area, double cell = 8);

    Theme theme = kDarkTheme;

protected:
    void beginPainting(double scale);
    bool hasRoughTiles() const { return textures_.hasRoughTiles(); }
    // It only remembers what it has worked out, so measuring stays const.
    Typesetter& typesetter() const { return *typesetter_; }
    void drawLine(TextLine& line, Vec2 corner, Rgba color);

private:
    double scale_ = 1;
    std::unique_ptr<Typesetter> typesetter_;
    Textures textures_;
    ImageRef checker_;
};

}  // namespace flipsheet::kit
