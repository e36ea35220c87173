#include <png.h>

#include "core/image/byte_reader.hpp"
#include "core/image/decoders/decoders.hpp"

namespace flipsheet::decoders {

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Result<Size> pngSize(std::string_view bytes) {
    ByteReader in(bytes);
    in.skip(16);
    const auto width = in.u32BigEndian();
    const auto height = in.u32BigEndian();
    if (in.cutShort()) return cutShort("PNG");
    return allowedSize(width, height);
}

Result<Image> decodePng(std::string_view bytes) {
    const auto size = pngSize(bytes);
    if (!size) return size.error();
    Image image(*size);
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
        return damaged("PNG", png.message);
    png.format = PNG_FORMAT_RGBA;
    if (png_image_finish_read(&png, nullptr, image.row(0), 0, nullptr) == 0)
        return damaged("PNG", png.message);
    return image;
}

}  // namespace flipsheet::decoders
