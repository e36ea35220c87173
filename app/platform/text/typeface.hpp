#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "app/kit/text/shaper.hpp"

struct FT_FaceRec_;
struct hb_font_t;

namespace flipsheet::platform {

class Typeface;

// Lengths are in pixels, and y grows downwards.
struct Glyph {
    const Typeface* typeface = nullptr;
    unsigned id = 0;
    std::size_t offset = 0;  // of the first byte that it stands for
    double advance = 0;
    Vec2 shift{};
};

// One face of a font file, which HarfBuzz shapes and FreeType draws.
class Typeface {
public:
    // The bytes must outlive it. If they are no font, it has no glyphs.
    explicit Typeface(std::string_view bytes, int index = 0, bool isStrong = false);

    // Those bytes of the run, in the forms that their neighbours ask for, from left to right.
    std::vector<Glyph> shape(const kit::TextRun& run, std::size_t from, std::size_t to) const;
    bool canDraw(const Glyph& glyph) const;
    void draw(const Glyph& glyph, const kit::TextRun& run, Vec2 pen, Image& image) const;

private:
    std::shared_ptr<FT_FaceRec_> face_;
    std::shared_ptr<hb_font_t> font_;
    bool isStrong_;
};

}  // namespace flipsheet::platform
