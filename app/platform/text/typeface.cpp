#include "app/platform/text/typeface.hpp"

#include <freetype/ftcolor.h>
#include <freetype/ftoutln.h>
#include <hb.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "app/kit/text/freetype.hpp"
#include "core/image/resample.hpp"

namespace flipsheet::platform {
namespace {

// Both libraries count in 64ths of a pixel.
constexpr double kSubpixels = 64;
// Of an em. The system's fonts are made stronger by this much, so that no second file is read.
constexpr double kEmboldening = 0.03;

int inSubpixels(double length) {
    return static_cast<int>(std::lround(length * kSubpixels));
}

Image imageOfBitmap(const FT_Bitmap& bitmap) {
    const bool hasColors = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (!hasColors && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
    Image image({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
    for (int y = 0; y < image.height(); ++y) {
        const std::uint8_t* bytes = bitmap.buffer + y * bitmap.pitch;
        for (int x = 0; x < image.width(); ++x, bytes += hasColors ? 4 : 1) {
            const auto straight = [&](int channel) {
                return static_cast<std::uint8_t>(
                    std::min(bytes[channel] * 255 / std::max<int>(bytes[3], 1), 255));
            };
            image.at(x, y) = hasColors ? Rgba{straight(2), straight(1), straight(0), bytes[3]}
                                       : Rgba{255, 255, 255, bytes[0]};
        }
    }
    return image;
}

// Where two letters join, each covers a part of a pixel. Those parts add up, or a seam would show.
void addInk(Image& image, const Image& ink, Point corner) {
    const Rect covered = intersect(ink.bounds().moved(corner), image.bounds());
    for (int y = covered.y; y < covered.bottom(); ++y) {
        for (int x = covered.x; x < covered.right(); ++x) {
            const Rgba added = ink.at(x - corner.x, y - corner.y);
            Rgba& pixel = image.at(x, y);
            const auto alpha = static_cast<std::uint8_t>(std::min(pixel.a + added.a, 255));
            if (added.a > pixel.a || added.a > 127) pixel = added;
            pixel.a = alpha;
        }
    }
}

// A font of pictures has them in a few sizes. Gives how much the largest must be scaled.
double chooseSize(FT_Face face, double em) {
    if (FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face)) {
        const std::span sizes(face->available_sizes, face->num_fixed_sizes);
        const auto largest = std::ranges::max_element(sizes, {}, &FT_Bitmap_Size::y_ppem);
        FT_Select_Size(face, static_cast<FT_Int>(largest - sizes.begin()));
        return em * kSubpixels / static_cast<double>(std::max<FT_Pos>(largest->y_ppem, inSubpixels(1)));
    }
    FT_Set_Char_Size(face, 0, inSubpixels(em), 0, 0);
    return 1;
}

}  // namespace

Typeface::Typeface(std::string_view bytes, int index, bool isStrong)
    : face_(kit::openFace(bytes, index)), isStrong_(isStrong) {
    hb_blob_t* const blob = hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                           HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* const face = hb_face_create(blob, static_cast<unsigned>(index));
    font_.reset(hb_font_create(face), hb_font_destroy);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

std::vector<Glyph> Typeface::shape(const kit::TextRun& run, std::size_t from, std::size_t to) const {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> owner(hb_buffer_create(),
                                                                           hb_buffer_destroy);
    hb_buffer_t* const buffer = owner.get();
    hb_buffer_add_utf8(buffer, run.text.data(), static_cast<int>(run.text.size()),
                       static_cast<unsigned>(from), static_cast<int>(to - from));
    hb_buffer_set_direction(buffer, run.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer);
    hb_font_set_scale(font_.get(), inSubpixels(run.em), inSubpixels(run.em));
    hb_shape(font_.get(), buffer, nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer, &count);
    std::vector<Glyph> glyphs;
    glyphs.reserve(count);
    for (unsigned index = 0; index < count; ++index) {
        const hb_glyph_position_t& position = positions[index];
        glyphs.push_back({this,
                          infos[index].codepoint,
                          infos[index].cluster,
                          position.x_advance / kSubpixels,
                          {position.x_offset / kSubpixels, -position.y_offset / kSubpixels}});
    }
    return glyphs;
}

bool Typeface::canDraw(const Glyph& glyph) const {
    if (!face_ || glyph.id == 0) return false;
    // FreeType draws a glyph of flat layers, but not one that has only gradients.
    FT_OpaquePaint paint{};
    FT_LayerIterator layers{};
    FT_UInt layer = 0, color = 0;
    return FT_Get_Color_Glyph_Paint(face_.get(), glyph.id, FT_COLOR_NO_ROOT_TRANSFORM, &paint) == 0 ||
           FT_Get_Color_Glyph_Layer(face_.get(), glyph.id, &layer, &color, &layers) != 0;
}

void Typeface::draw(const Glyph& glyph, const kit::TextRun& run, Vec2 pen, Image& image) const {
    FT_Face face = face_.get();
    const double scale = chooseSize(face, run.em);
    const auto flags = static_cast<FT_Int32>(FT_HAS_COLOR(face) ? FT_LOAD_COLOR | FT_LOAD_NO_HINTING
                                                                : FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP);
    if (FT_Load_Glyph(face, glyph.id, flags) != 0) return;
    FT_GlyphSlot slot = face->glyph;
    const Vec2 at = pen + glyph.shift;
    const Point whole{static_cast<int>(std::floor(at.x)), static_cast<int>(std::lround(at.y))};
    if (slot->format == FT_GLYPH_FORMAT_OUTLINE) {
        if (run.isStrong && !FT_HAS_COLOR(face) && !isStrong_)
            FT_Outline_EmboldenXY(&slot->outline, inSubpixels(run.em * kEmboldening), 0);
        FT_Outline_Translate(&slot->outline, inSubpixels(at.x - whole.x), 0);
        if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return;
    }
    const Image ink = imageOfBitmap(slot->bitmap);
    const Point corner{slot->bitmap_left, -slot->bitmap_top};
    addInk(image, resampled(ink, corner, scale),
           whole + coveringRect(ink.bounds().moved(corner), scale).corner());
}

}  // namespace flipsheet::platform
