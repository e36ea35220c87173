#include <flipsheet/text.hpp>

#include "core/formats/game_text/game_text.hpp"

namespace flipsheet::formats {

std::string runtimeRefusalOfText(std::string_view bytes) {
    return runtime::parseText(bytes).error;
}

}  // namespace flipsheet::formats
