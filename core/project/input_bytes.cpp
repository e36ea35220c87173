#include "core/project/input_bytes.hpp"

#include <new>

#include "core/base/limits.hpp"
#include "core/base/zip/reader.hpp"
#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/text.hpp"

namespace flipsheet::project {
namespace {

// The largest image, stored without compression, and room for its headers.
constexpr std::size_t kMaxImageBytes =
    std::size_t{4} * kMaxImageSide * kMaxImageSide + (std::size_t{16} << 20);

}  // namespace

Result<std::string> readInput(const Path& path) try {
    std::size_t limit = kMaxDefinitionBytes;
    if (io::stampOf(path).bytes > limit) {
        if (const std::string head = io::readHead(path, std::size_t{1} << 20); looksLikeImage(head)) {
            if (const Result<Size> size = imageSize(head); !size)
                return size.error().within(io::displayPath(path));
            limit = kMaxImageBytes;
        }
    }
    Result<std::string> bytes = io::readFile(path, limit);
    // An image's first bytes can pass for UTF-16, so a signature decides. This is too short for TGA's header,
    // which has none.
    if (!bytes || looksLikeImage(std::string_view(*bytes).substr(0, 16)) || looksLikeZip(*bytes) ||
        !io::looksLikeText(*bytes))
        return bytes;
    return io::decodeText(*bytes);
} catch (const std::bad_alloc&) {
    return notEnoughMemory().within(io::displayPath(path));
}

bool mayBeHalfWritten(const Path& path) {
    if (io::readHead(path, 3) != "GIF") return false;
    const Result<std::string> bytes = readInput(path);
    return bytes && lacksClosingMark(*bytes);
}

}  // namespace flipsheet::project
