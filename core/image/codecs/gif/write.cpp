#include <gif_lib.h>

#include <array>
#include <memory>
#include <utility>

#include "core/image/codecs/changes.hpp"
#include "core/image/codecs/gif/patches.hpp"
#include "core/image/codecs/gif/quantize.hpp"
#include "core/image/makers_mark.hpp"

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

    bool addPicture(Patch patch, const Image& picture, const Image& shown) {
        Palette palette = shared_.value_or(Palette{});
        if (!indexPatch(patch, picture, patch.area.corner(), palette)) {
            Image part = picture.crop(patch.area);
            clearUnchanged(part, shown, patch.area.corner());
            if (reduceColors(part, Palette::kCapacity)) out_.reducedColors = true;
            palette = {};
            indexPatch(patch, part, {}, palette);
        }
        return addPatch(patch, palette);
    }

    // giflib masks the indices in place.
    bool addPatch(Patch& patch, Palette& palette) {
        const Rect& area = patch.area;
        const GraphicsControlBlock control{patch.clearAfter ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                           patch.length, palette.indexOf({})};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        const ColorMap own = shared_ ? ColorMap(nullptr, GifFreeMapObject) : colorMapOf(palette);
        return EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
                   GIF_OK &&
               EGifPutImageDesc(file_, area.x, area.y, area.w, area.h, false, own.get()) == GIF_OK &&
               EGifPutLine(file_, patch.indices.data(), static_cast<int>(patch.indices.size())) == GIF_OK;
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
    std::optional<IndexedAnimation> indexed = indexedIfSmall(animation, progress);
    GifWriter writer(out, indexed ? indexed->palette : sharedPalette(animation, progress));
    double done = 0;
    const auto goesOn = [&] {
        return progress.report(done++ / static_cast<double>(animation.frames.size()));
    };
    const auto addPatch = [&](Patch& patch) { return goesOn() && writer.addPatch(patch, indexed->palette); };
    const auto addPicture = [&](Patch patch, const Image& picture, const Image& shown) {
        return goesOn() && writer.addPicture(std::move(patch), picture, shown);
    };
    if (writer.begin(animation.canvas, animation.plays) &&
        (indexed ? std::ranges::all_of(indexed->patches, addPatch) : forEachPatch(animation, addPicture)) &&
        writer.sign())
        return {};
    return progress.cancelled() ? cancelledError()
                                : Error{"there is not enough memory to encode the GIF picture"};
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
