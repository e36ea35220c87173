#include "core/image/deflate.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace flipsheet::inline image {

std::string compress(std::span<const std::uint8_t> bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    // Left uninitialised, the room for the worst case costs only the pages that are written.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto out = std::make_unique_for_overwrite<char[]>(room);
    return {out.get(),
            libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.get(), room)};
}

bool decompress(std::string_view stream, std::span<std::uint8_t> out) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    return libdeflate_zlib_decompress(decompressor.get(), stream.data(), stream.size(), out.data(),
                                      out.size(), nullptr) == LIBDEFLATE_SUCCESS;
}

std::uint32_t checksum(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

}  // namespace flipsheet::inline image
