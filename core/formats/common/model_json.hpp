#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/formats/syntax/json_writer.hpp"
#include "core/model/document.hpp"

// How the model's small values are spelled, in the project and in game JSON alike.
namespace flipsheet::formats {

using BoxData = std::vector<std::pair<std::string, std::string>>;
using Likeness = decltype(Fingerprint::likeness);

struct Range {
    double least = -kMaxCoordinate;
    double most = kMaxCoordinate;
};

inline constexpr Range kNotNegative{0, kMaxCoordinate};
inline constexpr Range kSpeeds{kMinSpeed, kMaxSpeed};
inline constexpr Range kPasses{0, kMaxPasses};

void put(JsonWriter& json, const std::optional<int>& count);
void put(JsonWriter& json, const std::optional<bool>& flag);
void put(JsonWriter& json, Point point);
void put(JsonWriter& json, Vec2 point);
void put(JsonWriter& json, Size size);
void put(JsonWriter& json, const Rect& rect);
void put(JsonWriter& json, Rgba color);
void put(JsonWriter& json, const std::optional<Rgba>& color);
void put(JsonWriter& json, Ticks time);  // in milliseconds
void put(JsonWriter& json, Mode mode);
void put(JsonWriter& json, Facing facing);
void put(JsonWriter& json, Turn turn);
void put(JsonWriter& json, SliceMethod method);
void put(JsonWriter& json, Grouping grouping);
void put(JsonWriter& json, PackLayout layout);
void put(JsonWriter& json, ClipsShown shown);
void put(JsonWriter& json, const BoxData& data);
void put(JsonWriter& json, std::uint64_t hash);
void put(JsonWriter& json, const Likeness& likeness);

// Each notes an error in the JSON document if the value is missing or wrong.
void take(const JsonValue& json, std::optional<int>& count);
void take(const JsonValue& json, std::optional<bool>& flag);
void take(const JsonValue& json, Point& point);
void take(const JsonValue& json, Vec2& point);
void take(const JsonValue& json, Size& size);
void take(const JsonValue& json, Rect& rect);
void take(const JsonValue& json, Rgba& color);
void take(const JsonValue& json, std::optional<Rgba>& color);
void take(const JsonValue& json, Ticks& time);  // from 0 to an hour
void take(const JsonValue& json, Mode& mode);
void take(const JsonValue& json, Facing& facing);
void take(const JsonValue& json, Turn& turn);
void take(const JsonValue& json, SliceMethod& method);
void take(const JsonValue& json, Grouping& grouping);
void take(const JsonValue& json, PackLayout& layout);
void take(const JsonValue& json, ClipsShown& shown);
void take(const JsonValue& json, BoxData& data);
void take(const JsonValue& json, std::uint64_t& hash);
void take(const JsonValue& json, Likeness& likeness);

// Refuses a file of another format, or of a version above `newest`.
Status checkHeading(const JsonValue& root, std::string_view format, int newest);

}  // namespace flipsheet::formats
