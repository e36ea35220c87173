#pragma once

#include "core/image/codecs.hpp"
#include "tests/support/made_files.hpp"

namespace flipsheet::test {

// The picture in the notation of drawn(), or the error.
inline std::string decodedLetters(std::string_view file) {
    const auto image = decodeImage(file);
    return image ? lettersOf(*image) : image.error().message;
}

inline std::string bytes(std::initializer_list<std::int64_t> values) {
    return littleEndian(1, values);
}

}  // namespace flipsheet::test
