#include <gif_lib.h>

#include <array>
#include <memory>
#include <utility>

#include "core/image/codecs/changes.hpp"
#include "core/image/codecs/gif/quantize.hpp"
#include "core/image/makers_mark.hpp"
#include "core/image/simd.hpp"

namespace flipsheet::inline image {
namespace {

using ColorMap = std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>;

ColorMap colorMapOf(const Palette& palette) {
    std::array<GifColorType, Palette::kCapacity> colors{};
    std::ranges::transform(palette.colors(), colors.begin(),
                           [](Rgba color) { return GifColorType{color.r, color.g, color.b}; });
    const auto count = std::bit_ceil(std::max<std::size_t>(palette.colors().size(), 2));
    return {GifMakeMapObject(static_cast<int>(count), colors.data()), GifFreeMapObject};
}

// Whether `bitsOf`, which takes packed pixels singly or as vectors, gives any for a place in two pictures.
bool anyBits(const Image& one, const Image& other, const auto& bitsOf) {
    const std::span<const Rgba> a = one.pixels(), b = other.pixels();
    simd::Pixels bits{};
    std::size_t at = 0;
    for (; at + simd::kPixels <= a.size(); at += simd::kPixels)
        bits |= bitsOf(simd::load<simd::Pixels>(&a[at]), simd::load<simd::Pixels>(&b[at]));
    for (; at < a.size(); ++at) bits |= bitsOf(packed(a[at]), packed(b[at]));
    return !simd::isZero(bits);
}

// A pixel is either there or not. Gives whether that changed any.
bool hardenAlpha(Image& picture) {
    if (!anyBits(picture, picture, [](auto pixel, auto) { return ((pixel >> 24) + 1) & 0xFE; })) return false;
    for (Rgba& pixel : picture.pixels())
        pixel = pixel.a < 128 ? Rgba{} : Rgba{pixel.r, pixel.g, pixel.b, 255};
    return true;
}

// A frame can only add pixels. To take one away, the frame before it has to be cleared.
bool losesPixels(const Image& before, const Image& after) {
    return anyBits(before, after, [](auto was, auto is) { return (was & ~is) >> 24; });
}

// `part` lies at `corner` over `shown`. What is there already need not be drawn again.
void clearUnchanged(Image& part, const Image& shown, Point corner) {
    for (int y = 0; y < part.height(); ++y)
        for (int x = 0; x < part.width(); ++x)
            if (part.at(x, y) == shown.at(corner.x + x, corner.y + y)) part.at(x, y) = {};
}

class GifWriter {
public:
    GifWriter(EncodedGif& out, const std::optional<Palette>& shared)
        : out_(out), shared_(shared), file_(EGifOpen(&out.bytes, append, nullptr)) {}
    // Writes the trailer.
    ~GifWriter() { EGifCloseFile(file_, nullptr); }
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    bool begin(Size canvas, int plays) {
        if (file_ == nullptr) return false;
        EGifSetGifVersion(file_, true);
        // Some viewers clear to the background colour, so it is the transparent one.
        const int background = shared_ ? std::max(shared_->indexOf({}), 0) : 0;
        const ColorMap colors = colorMapOf(shared_.value_or(Palette{}));
        if (EGifPutScreenDesc(file_, canvas.w, canvas.h, 8, background, colors.get()) != GIF_OK) return false;
        if (plays == 1) return true;
        const int repeats = std::max(plays - 1, 0);
        const std::array<GifByteType, 3> loop{1, static_cast<GifByteType>(repeats),
                                              static_cast<GifByteType>(repeats >> 8)};
        return EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0") == GIF_OK &&
               EGifPutExtensionBlock(file_, loop.size(), loop.data()) == GIF_OK &&
               EGifPutExtensionTrailer(file_) == GIF_OK;
    }

    bool addFrame(const Image& picture, const Image& shown, const Rect& area, int length, bool clearAfter) {
        Image part = picture.crop(area);
        std::vector<std::uint8_t> indices(area.area());
        Palette palette = shared_.value_or(Palette{});
        if (!palette.index(part.pixels(), indices.data())) {
            clearUnchanged(part, shown, area.corner());
            if (reduceColors(part, Palette::kCapacity)) out_.reducedColors = true;
            palette = {};
            palette.index(part.pixels(), indices.data());
        }

        const GraphicsControlBlock control{clearAfter ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, length,
                                           palette.indexOf({})};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        const ColorMap own = shared_ ? ColorMap(nullptr, GifFreeMapObject) : colorMapOf(palette);
        return EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
                   GIF_OK &&
               EGifPutImageDesc(file_, area.x, area.y, area.w, area.h, false, own.get()) == GIF_OK &&
               EGifPutLine(file_, indices.data(), static_cast<int>(indices.size())) == GIF_OK;
    }

    bool sign() { return EGifPutComment(file_, std::string(kMakersName).c_str()) == GIF_OK; }

private:
    static int append(GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
        return count;
    }

    EncodedGif& out_;
    std::optional<Palette> shared_;
    GifFileType* file_;
};

Status writeGif(EncodedGif& out, const OutputAnimation& animation, Progress& progress) {
    const Error failed{"there is not enough memory to encode the GIF picture"};
    GifWriter writer(out, sharedPalette(animation, progress));
    if (!writer.begin(animation.canvas, animation.plays)) return failed;

    const std::size_t count = animation.frames.size();
    Image shown(animation.canvas);
    Image picture = animation.draw(animation.frames[0].picture);
    for (std::size_t index = 0; index < count; ++index) {
        if (!progress.report(static_cast<double>(index) / static_cast<double>(count)))
            return cancelledError();
        Image next = animation.draw(animation.frames[(index + 1) % count].picture);
        const bool clearAfter = losesPixels(picture, next);
        // Some viewers take the canvas from the first frame.
        Rect area = index == 0   ? picture.bounds()
                    : clearAfter ? artBounds(picture, picture.bounds())
                                 : changedArea(shown, picture);
        if (area.empty()) area = {0, 0, 1, 1};
        if (!writer.addFrame(picture, shown, area, animation.frames[index].length, clearAfter)) return failed;
        shown = std::exchange(picture, std::move(next));
        if (clearAfter) shown.fill(area, {});
    }
    return writer.sign() ? Status() : failed;
}

}  // namespace

Result<EncodedGif> encodeGif(const OutputAnimation& animation, Progress& progress) {
    EncodedGif out;
    OutputAnimation hardened = animation;
    hardened.draw = [&](int number) {
        Image picture = animation.draw(number);
        if (hardenAlpha(picture)) out.hardenedAlpha = true;
        return picture;
    };
    if (const Status written = writeGif(out, hardened, progress); !written) return written.error();
    return out;
}

}  // namespace flipsheet::inline image
