#include <flipsheet/json.hpp>

#include "core/formats/game_json/game_json.hpp"

namespace flipsheet::formats {

std::string runtimeRefusalOfJson(std::string_view bytes) {
    return runtime::parseJson(bytes).error;
}

}  // namespace flipsheet::formats
