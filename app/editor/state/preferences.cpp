#include "app/editor/state/preferences.hpp"

#include <set>

#include "core/formats/syntax/json_value.hpp"
#include "core/formats/syntax/json_writer.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::editor {
namespace {

constexpr std::size_t kMostRecent = 12;
constexpr const char* kPreferencesFile = "preferences.json";

}  // namespace

void noteRecent(Preferences& preferences, const Path& path) {
    // A page keeps a copy only while it is open.
    if (io::mountOf(path).isCopy()) return;
    std::erase(preferences.recent, path);
    preferences.recent.insert(preferences.recent.begin(), path);
    if (preferences.recent.size() > kMostRecent) preferences.recent.resize(kMostRecent);
}

void noteFacingOrder(Preferences& preferences, const std::vector<Facing>& order) {
    const std::set<Facing> distinct(order.begin(), order.end());
    if (order.size() < 2 || distinct.size() < order.size() || distinct.contains(Facing::None)) return;
    std::erase_if(preferences.facingOrders, [&](const auto& old) { return old.size() == order.size(); });
    preferences.facingOrders.push_back(order);
}

Preferences loadPreferences(const Path& folder) {
    Preferences loaded;
    if (folder.empty()) return loaded;
    const Result<std::string> text = io::readFile(folder / kPreferencesFile, 1 << 20);
    if (!text) return loaded;
    const Result<formats::JsonDocument> json = formats::JsonDocument::parse(*text);
    if (!json) return loaded;

    const formats::JsonValue root = json->root();
    loaded.lightTheme = root["light_theme"].flagOr(loaded.lightTheme);
    loaded.scale = root["scale"].numberOr(loaded.scale, 0, 4);
    if (root["game_frames"].flagOr(false)) loaded.unit = TimeUnit::GameFrames;
    loaded.backdrop =
        static_cast<Backdrop>(root["backdrop"].integerOr(0, 0, static_cast<int>(Backdrop::Magenta)));
    loaded.muted = root["muted"].flagOr(loaded.muted);
    loaded.window = {root["window_width"].integerOr(loaded.window.w, 320, 16384),
                     root["window_height"].integerOr(loaded.window.h, 240, 16384)};
    loaded.maximised = root["maximised"].flagOr(loaded.maximised);
    loaded.clipsWidth = root["clips_width"].numberOr(loaded.clipsWidth, 0, 4000);
    loaded.inspectorWidth = root["inspector_width"].numberOr(loaded.inspectorWidth, 0, 4000);
    loaded.timelineHeight = root["timeline_height"].numberOr(loaded.timelineHeight, 0, 4000);
    loaded.sheetShare = root["sheet_share"].numberOr(loaded.sheetShare, 0, 1);
    for (const formats::JsonValue path : root["recent"])
        loaded.recent.push_back(io::tidyPath(io::pathOfText(path.text())));
    for (const formats::JsonValue keys : root["keys"]) loaded.bindings.emplace(keys.key(), keys.text());
    for (const formats::JsonValue names : root["facing_orders"]) {
        std::vector<Facing> order;
        for (const formats::JsonValue name : names)
            order.push_back(parseFacing(name.text()).value_or(Facing::None));
        noteFacingOrder(loaded, order);
    }
    return json->status() ? loaded : Preferences{};
}

Status savePreferences(const Preferences& preferences, const Path& folder) {
    if (folder.empty()) return {};
    formats::JsonWriter json;
    json.beginObject()
        .field("light_theme", preferences.lightTheme)
        .field("scale", preferences.scale)
        .field("game_frames", preferences.unit == TimeUnit::GameFrames)
        .field("backdrop", static_cast<int>(preferences.backdrop))
        .field("muted", preferences.muted)
        .field("window_width", preferences.window.w)
        .field("window_height", preferences.window.h)
        .field("maximised", preferences.maximised)
        .field("clips_width", preferences.clipsWidth)
        .field("inspector_width", preferences.inspectorWidth)
        .field("timeline_height", preferences.timelineHeight)
        .field("sheet_share", preferences.sheetShare);
    json.key("recent").beginList();
    for (const Path& path : preferences.recent) json.value(io::textOfPath(path));
    json.end().key("facing_orders").beginList();
    for (const std::vector<Facing>& order : preferences.facingOrders) {
        json.beginList(formats::JsonLayout::Inline);
        for (const Facing facing : order) json.value(facingName(facing));
        json.end();
    }
    json.end().key("keys").beginObject();
    for (const auto& [command, keys] : preferences.bindings) json.field(command, keys);
    json.end().end();
    const auto written = io::writeAtomically({{folder / kPreferencesFile, std::move(json).finish()}});
    return written ? Status{} : written.error();
}

}  // namespace flipsheet::editor
