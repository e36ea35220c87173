#include "core/image/codecs/sdl_image.hpp"

#include <tiffio.h>

#include <array>
#include <climits>
#include <cstdio>
#include <memory>
#include <mutex>
#include <string>

#include "core/image/codecs/decoders.hpp"

namespace flipsheet::inline image {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

// SDL2_image has libtiff carry on past damage, and gives it this stream as the handle to complain with.
struct SdlStream : SDL_RWops {
    static constexpr Uint32 kType = 0x466C6970;

    std::string complaint{};
};

void noteTiffError(thandle_t handle, const char* module, const char* format, va_list arguments) {
    auto* stream = static_cast<SDL_RWops*>(handle);
    if (stream == nullptr || stream->type != SdlStream::kType) return;
    // libtiff drops a tag with a bad value, such as a resolution, and reads the pixels rightly.
    if (module != nullptr && std::string_view(module) == "_TIFFVSetField") return;
    std::array<char, 200> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    std::string& complaint = static_cast<SdlStream*>(stream)->complaint;
    if (complaint.empty()) complaint = text.data();
}

// libjpeg only warns before it fills the rest of a strip with grey.
void noteTiffWarning(thandle_t handle, const char* module, const char* format, va_list arguments) {
    if (module != nullptr && std::string_view(module) == "JPEGLib")
        noteTiffError(handle, module, format, arguments);
}

// Each of these would otherwise be set up on first use, with no lock.
void prepareLibraries() {
    SDL_ClearError();
    IMG_Init(IMG_INIT_TIF | IMG_INIT_WEBP);
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandlerExt(noteTiffError);
    TIFFSetWarningHandlerExt(noteTiffWarning);
}

Result<Image> imageOf(Surface surface) {
    if (surface->format->format != SDL_PIXELFORMAT_RGBA32)
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
    if (!surface) return outOfMemory();
    const Size size{surface->w, surface->h};
    auto* pixels = static_cast<Rgba*>(surface->pixels);
    return Image(size, {std::shared_ptr<SDL_Surface>(std::move(surface)), pixels});
}

}  // namespace

Result<Image> decodeWithSdl(std::string_view bytes, std::string_view type, SdlLoader load) {
    static std::once_flag prepared;
    std::call_once(prepared, prepareLibraries);

    if (bytes.size() > INT_MAX) return Error{"the file is past the limit of 2 GB"};
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!memory) return outOfMemory();
    SdlStream stream{*memory};
    stream.type = SdlStream::kType;

    Surface surface(load(&stream), SDL_FreeSurface);
    if (!stream.complaint.empty()) return damaged(type, stream.complaint);
    if (surface) return imageOf(std::move(surface));
    if (std::string_view(SDL_GetError()) == "Out of memory") return outOfMemory();
    return damaged(type, "it cannot be decoded");
}

}  // namespace flipsheet::inline image
