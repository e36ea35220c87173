#pragma once

// The one header of the runtime that needs a library: nlohmann's JSON. It throws nothing.

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "loading.hpp"

namespace flipsheet::runtime {
namespace detail {

using Json = nlohmann::json;

// Reads the keys of one object, and keeps the first complaint of all the readers that share `error`.
class JsonFields {
public:
    enum Need { Optional, Required };

    JsonFields(const Json& object, std::string place, std::string& error)
        : object_(object), place_(std::move(place)), error_(error) {
        if (!object.is_object()) complain("expected an object");
    }

    void complain(const std::string& cause) const {
        if (error_.empty()) error_ = place_.empty() ? cause : place_ + ": " + cause;
    }

    void reject(const char* key, const std::string& wanted) const {
        complain('"' + std::string(key) + "\" must be " + wanted);
    }

    // Null if the key is absent, or its value is not of the type that `is` tests for.
    const Json* find(const char* key, bool (Json::*is)() const noexcept, const char* wanted,
                     Need need = Optional) const {
        const auto found = object_.find(key);
        if (found == object_.end() || found->is_null()) {
            if (need == Required) complain('"' + std::string(key) + "\" is missing");
            return nullptr;
        }
        if (((*found).*is)()) return &*found;
        reject(key, wanted);
        return nullptr;
    }

    std::string text(const char* key, const char* otherwise = "", Need need = Optional) const {
        const Json* value = find(key, &Json::is_string, "text", need);
        return value ? value->get<std::string>() : otherwise;
    }

    bool flag(const char* key) const {
        const Json* value = find(key, &Json::is_boolean, "true or false");
        return value && value->get<bool>();
    }

    // The key is required unless there is a value for `otherwise`.
    double number(const char* key, double least, double most, std::optional<double> otherwise = {}) const {
        const Json* value = find(key, &Json::is_number, "a number", otherwise ? Optional : Required);
        if (value && (value->get<double>() < least || value->get<double>() > most))
            reject(key, "from " + spelled(least) + " to " + spelled(most) + ", not " + value->dump());
        else if (value)
            return value->get<double>();
        return otherwise.value_or(0);
    }

    int whole(const char* key, int least, int most, std::optional<double> otherwise = {}) const {
        const double value = number(key, least, most, otherwise);
        if (value != std::floor(value)) reject(key, "a whole number");
        return static_cast<int>(value);
    }

    int coordinate(const char* key) const { return whole(key, -kMaxPixels, kMaxPixels); }

    std::pair<double, double> pair(const char* key, std::pair<double, double> otherwise) const {
        const Json* value = find(key, &Json::is_array, "[x, y]");
        if (!value) return otherwise;
        const auto fits = [](const Json& part) {
            return part.is_number() && std::abs(part.get<double>()) <= kMaxPixels;
        };
        if (value->size() == 2 && fits(value->front()) && fits(value->back()))
            return {value->front().get<double>(), value->back().get<double>()};
        reject(key, "[x, y], each within 1000000 pixels");
        return otherwise;
    }

    std::vector<std::string> texts(const char* key) const {
        std::vector<std::string> items;
        const Json* list = find(key, &Json::is_array, "a list of texts");
        for (std::size_t index = 0; list && index < list->size(); ++index) {
            if ((*list)[index].is_string())
                items.push_back((*list)[index].get<std::string>());
            else
                reject(key, "a list of texts");
        }
        return items;
    }

    // A list of objects. Complaints call one by its name, or else by its place, counting from 1.
    template <class Read>
    auto objects(const char* key, const char* noun, const Read& read, Need need = Optional) const {
        std::vector<decltype(read(*this))> items;
        const Json* list = find(key, &Json::is_array, "a list", need);
        for (std::size_t index = 0; list && index < list->size() && error_.empty(); ++index) {
            const Json& item = (*list)[index];
            const auto name = item.find("name");
            const std::string label = name != item.end() && name->is_string()
                                          ? '"' + name->get<std::string>() + '"'
                                          : std::to_string(index + 1);
            items.push_back(
                read(JsonFields(item, (place_.empty() ? "" : place_ + ", ") + noun + " " + label, error_)));
        }
        return items;
    }

private:
    static std::string spelled(double limit) {
        return limit == std::floor(limit) ? std::to_string(std::llround(limit)) : Json(limit).dump();
    }

    const Json& object_;
    std::string place_;
    std::string& error_;
};

inline Image readImage(const JsonFields& fields) {
    Image image{fields.text("path", "", JsonFields::Required)};
    for (std::string key : fields.texts("color_keys")) {
        if (!key.empty() && key[0] == '#') key.erase(0, 1);
        if (key.size() != 6 || key.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
            fields.reject("color_keys", "colours like \"#ff00ff\"");
        image.colorKeys.push_back(static_cast<std::uint32_t>(std::strtoul(key.c_str(), nullptr, 16)));
    }
    return image;
}

inline Box readBox(const JsonFields& fields) {
    Box box{fields.text("name"),    fields.text("kind", "hit"), fields.coordinate("x"),
            fields.coordinate("y"), fields.coordinate("w"),     fields.coordinate("h")};
    const Json* data = fields.find("data", &Json::is_object, "an object");
    if (!data) return box;
    for (auto entry = data->begin(); entry != data->end(); ++entry) {
        if (entry->is_structured())
            fields.reject("data", "an object of texts");
        else
            box.data.emplace_back(entry.key(),
                                  entry->is_string() ? entry->get<std::string>() : entry->dump());
    }
    return box;
}

inline Point readPoint(const JsonFields& fields) {
    return {fields.text("name"), fields.coordinate("x"), fields.coordinate("y"),
            fields.number("angle", -360, 360, 0), fields.flag("behind")};
}

// A piece that names no times covers its frame.
inline SpanPiece readSpanPiece(const JsonFields& fields, Ticks duration) {
    const Ticks from = fromMillis(fields.number("from_ms", 0, kMaxSeconds * 1000, 0));
    const Ticks to =
        fromMillis(fields.number("to_ms", 0, kMaxSeconds * 1000, toMillis(std::max(duration, from))));
    if (to < from) fields.reject("to_ms", "at least \"from_ms\"");
    return {fields.text("name", "", JsonFields::Required), std::min(from, duration), std::min(to, duration)};
}

inline std::vector<EventSound> readSounds(const JsonFields& fields) {
    std::vector<EventSound> sounds;
    const Json* table = fields.find("sounds", &Json::is_object, "an object");
    if (!table) return sounds;
    for (auto entry = table->begin(); entry != table->end(); ++entry) {
        if (entry->is_string())
            sounds.push_back({entry.key(), entry->get<std::string>()});
        else
            fields.reject("sounds", "an object of paths");
    }
    return sounds;
}

inline Frame readFrame(const JsonFields& fields, int imageCount) {
    Frame frame{fields.whole("image", 0, kMaxPixels, 0), fields.whole("x", 0, kMaxPixels),
                fields.whole("y", 0, kMaxPixels), fields.whole("w", 1, kMaxPixels),
                fields.whole("h", 1, kMaxPixels)};
    if (frame.image >= imageCount) fields.complain("there is no image " + std::to_string(frame.image));
    const auto [originX, originY] = fields.pair("origin", {frame.w / 2.0, frame.h});
    frame.originX = static_cast<float>(originX);
    frame.originY = static_cast<float>(originY);
    const auto [offsetX, offsetY] = fields.pair("offset", {0, 0});
    frame.offsetX = static_cast<int>(std::lround(offsetX));
    frame.offsetY = static_cast<int>(std::lround(offsetY));
    frame.flipX = fields.flag("flip_x");
    frame.flipY = fields.flag("flip_y");
    frame.duration = fromMillis(fields.number("duration_ms", 0, kMaxSeconds * 1000));
    frame.boxes = fields.objects("boxes", "box", readBox);
    frame.points = fields.objects("points", "point", readPoint);
    frame.events = fields.texts("events");
    frame.spans = fields.objects(
        "spans", "span", [&](const JsonFields& piece) { return readSpanPiece(piece, frame.duration); });
    const auto [motionX, motionY] = fields.pair("motion", {0, 0});
    frame.motion = {motionX, motionY};
    return frame;
}

inline Clip readClip(const JsonFields& fields, int imageCount) {
    constexpr int kMaxCount = 1'000'000'000;
    Clip clip{fields.text("name", "", JsonFields::Required)};
    const std::optional<Mode> mode = parseMode(fields.text("mode", "loop"));
    if (!mode) fields.reject("mode", "loop, once or oscillate");
    clip.playback = {mode.value_or(Mode::Loop), fields.flag("reverse"),
                     fields.whole("passes", 0, kMaxCount, 0), fields.whole("loop_start", 0, kMaxCount, 0),
                     fields.number("speed", 0.001, 1000, 1)};
    clip.next = fields.text("next");
    clip.state = fields.text("state");
    const std::optional<Facing> facing = parseFacing(fields.text("facing"));
    if (!facing) fields.reject("facing", "a direction such as left or up_right");
    clip.facing = facing.value_or(Facing::None);
    clip.frames = fields.objects(
        "frames", "frame", [&](const JsonFields& frame) { return readFrame(frame, imageCount); },
        JsonFields::Required);
    return clip;
}

// The parser tells why it failed only by throwing or to a SAX handler, and games often build
// without exceptions.
struct SyntaxCheck : nlohmann::json_sax<Json> {
    std::string error;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return true; }
    bool key(string_t&) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t, const std::string&, const Json::exception& cause) override {
        error = cause.what();
        error.erase(0, error.find(' ') + 1);  // the library's own code for it
        return false;
    }
};

}  // namespace detail

// Game JSON. Comments, a byte-order mark and unknown keys are passed over.
inline Loaded parseJson(std::string_view text) {
    using detail::Json, detail::JsonFields;
    const Json root = Json::parse(text.begin(), text.end(), nullptr, false, true);
    if (root.is_discarded()) {
        detail::SyntaxCheck check;
        Json::sax_parse(text.begin(), text.end(), &check, Json::input_format_t::json, true, true);
        return detail::failure(check.error);
    }

    std::string error;
    const JsonFields fields(root, "", error);
    constexpr const char* kFormat = "flipsheet-animations";
    if (const std::string format = fields.text("format", kFormat); format != kFormat)
        fields.complain("its format is \"" + format + "\"; export it as game JSON");
    if (const int version = fields.whole("version", 1, INT32_MAX, 1); version > 1)
        fields.complain("it is version " + std::to_string(version) + ", and this runtime reads version 1");
    std::vector<Image> images = fields.objects("images", "image", detail::readImage, JsonFields::Required);
    std::vector<Clip> clips = fields.objects(
        "clips", "clip",
        [&](const JsonFields& clip) { return detail::readClip(clip, static_cast<int>(images.size())); },
        JsonFields::Required);
    std::vector<EventSound> sounds = detail::readSounds(fields);
    const int gameRate = fields.whole("game_rate", 1, 1000, 60);
    if (!error.empty()) return detail::failure(error);
    return {
        std::make_unique<const Animations>(std::move(images), std::move(clips), std::move(sounds), gameRate)};
}

inline Loaded loadJson(const std::filesystem::path& file) {
    return detail::load(file, parseJson);
}

}  // namespace flipsheet::runtime
