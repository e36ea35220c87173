#include "core/formats/input_bytes.hpp"

#include <fstream>
#include <new>

#include "core/base/limits.hpp"
#include "core/formats/text_decoding.hpp"
#include "core/image/codecs.hpp"

namespace flipsheet {
namespace {

// The largest image, stored without compression, and room for its headers.
constexpr std::size_t kMaxImageBytes =
    std::size_t{4} * kMaxImageSide * kMaxImageSide + (std::size_t{16} << 20);

}  // namespace

Result<std::string> readInput(const Path& path) try {
    std::size_t limit = kMaxDefinitionBytes;
    if (stampOf(path).bytes > limit) {
        if (const std::string head = readHead(path, std::size_t{1} << 20); looksLikeImage(head)) {
            if (const Result<Size> size = imageSize(head); !size)
                return size.error().within(displayPath(path));
            limit = kMaxImageBytes;
        }
    }
    Result<std::string> bytes = readFile(path, limit);
    if (!bytes || !looksLikeText(*bytes)) return bytes;
    return decodeText(*std::move(bytes));
} catch (const std::bad_alloc&) {
    return notEnoughMemory().within(displayPath(path));
}

std::string readHead(const Path& path, std::size_t length) {
    std::string head(std::min<std::uintmax_t>(length, stampOf(path).bytes), '\0');
    if (head.empty()) return head;
    std::ifstream file(path, std::ios::binary);
    file.read(head.data(), std::ssize(head));
    head.resize(static_cast<std::size_t>(file.gcount()));
    return head;
}

Error notEnoughMemory() {
    return {"there is not enough memory"};
}

}  // namespace flipsheet
