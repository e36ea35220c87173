#include "core/image/codecs.hpp"

#include "core/image/decoders/decoders.hpp"

namespace flipsheet {

bool looksLikeImage(std::string_view bytes) {
    return decoders::isPng(bytes);
}

Result<Image> decodeImage(std::string_view bytes) {
    if (!looksLikeImage(bytes)) return Error{"not a PNG image"};
    return decoders::decodePng(bytes);
}

Result<Size> imageSize(std::string_view bytes) {
    if (!looksLikeImage(bytes)) return Error{"not a PNG image"};
    return decoders::pngSize(bytes);
}

bool looksLikeAnimation(std::string_view) {
    return false;
}

Result<Animation> decodeAnimation(std::string_view) {
    return Error{"not an animation"};
}

}  // namespace flipsheet
