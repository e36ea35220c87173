#pragma once

#include "core/formats/common/atlas.hpp"
#include "core/formats/syntax/json_value.hpp"

// The single entries of an atlas's JSON. Faults are noted in its document.
namespace flipsheet::formats {

Region jsonRegion(JsonValue entry, int page);
bool isPolygon(JsonValue entry);
AnimationTag jsonTag(JsonValue entry);
AnimationSlice jsonSlice(JsonValue entry);
Ticks durationOf(JsonValue millis);

}  // namespace flipsheet::formats
