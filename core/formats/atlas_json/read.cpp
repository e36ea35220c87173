#include <fmt/core.h>

#include <set>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/atlas_json/atlas_json.hpp"
#include "core/formats/common/atlas.hpp"
#include "core/formats/files.hpp"
#include "core/formats/syntax/json_value.hpp"

namespace flipsheet::formats {
namespace {

// An entry of PixiJS's "animations". Its frames may be in a file that is read later.
struct NamedFrames {
    std::string name;
    std::vector<std::string> frames{};
    std::vector<Ticks> durations{};
    bool loops = true;
};

struct JsonAtlas {
    Atlas atlas;
    std::vector<AnimationTag> tags;
    std::vector<NamedFrames> animations;
    std::vector<std::string> relatedFiles;
};

int coordinateAt(JsonValue object, std::string_view key) {
    return object[key].integer(-kMaxCoordinate, kMaxCoordinate);
}

Point pointOf(JsonValue value) {
    return {coordinateAt(value.object(), "x"), coordinateAt(value, "y")};
}

Size sizeOf(JsonValue value) {
    return {value.object()["w"].integer(0, kMaxCoordinate), value["h"].integer(0, kMaxCoordinate)};
}

Rect rectangleOf(JsonValue value) {
    const Point corner = pointOf(value);
    return rectOf(sizeOf(value)).moved(corner);
}

Ticks durationOf(JsonValue millis) {
    return fromMillis(millis.numberOr(toMillis(kDefaultDuration), 0, toMillis(kMaxDuration)));
}

Region jsonRegion(JsonValue entry, int page) {
    Region region{.name = std::string(entry.object()["filename"].textOr(entry.key())),
                  .page = page,
                  .rect = rectangleOf(entry["frame"])};
    if (entry["rotated"].flagOr(false)) {
        region.turn = Turn::Clockwise;
        std::swap(region.rect.w, region.rect.h);
    }
    if (entry["sourceSize"].exists()) {
        const JsonValue trim = entry["spriteSourceSize"];
        region.untrimmed =
            rectOf(sizeOf(entry["sourceSize"])).moved(Point{} - (trim.exists() ? pointOf(trim) : Point{}));
    }
    if (const JsonValue pivot = entry[entry["anchor"].exists() ? "anchor" : "pivot"]; pivot.exists()) {
        // Fractions are written to five or six places, which leaves a whole pixel slightly off.
        const auto along = [&](std::string_view key, int length) {
            const double pixels = pivot.object()[key].number(-kMaxCoordinate, kMaxCoordinate) * length;
            return std::clamp<double>(std::round(pixels * 100) / 100, -2 * kMaxCoordinate,
                                      2 * kMaxCoordinate);
        };
        const Rect whole = wholePicture(region);
        region.pivot = {along("x", whole.w), along("y", whole.h)};
    }
    region.duration = durationOf(entry["duration"]);
    return region;
}

void readJsonPage(Atlas& atlas, JsonValue frames, JsonValue image, const Path& definition) {
    if (!frames.is(JsonKind::Object)) frames.list();
    for (const JsonValue entry : frames)
        atlas.regions.push_back(jsonRegion(entry, static_cast<int>(atlas.pages.size())));
    atlas.pages.push_back({std::string(image.textOr("")), definition});
}

AnimationTag jsonTag(JsonValue entry) {
    const std::string_view direction = entry.object()["direction"].textOr("forward");
    return {.name = std::string(entry["name"].textOr("")),
            .from = entry["from"].integer(0, kMaxCoordinate),
            .to = entry["to"].integer(0, kMaxCoordinate),
            .reverse = direction.ends_with("reverse"),
            .pingPong = direction.starts_with("pingpong"),
            .passes = entry["repeat"].integerOr(0, 0, kMaxPasses)};
}

AnimationSlice jsonSlice(JsonValue entry) {
    AnimationSlice slice{.name = std::string(entry.object()["name"].textOr("")),
                         .note = std::string(entry["data"].textOr(""))};
    for (const JsonValue key : entry["keys"].optionalList()) {
        slice.keys.push_back(
            {key.object()["frame"].integerOr(0, 0, kMaxCoordinate), rectangleOf(key["bounds"])});
        if (key["pivot"].exists()) slice.keys.back().pivot = pointOf(key["pivot"]);
    }
    return slice;
}

// Flipsheet's own PixiJS export lists its animations a second time, with their timing.
void readAnimations(std::vector<NamedFrames>& animations, JsonValue root) {
    if (root["clips"].is(JsonKind::List) && root["meta"]["app"].spelling() == "Flipsheet") {
        for (const JsonValue clip : root["clips"]) {
            animations.push_back(
                {.name = std::string(clip.object()["name"].text()), .loops = clip["loop"].flagOr(true)});
            for (const JsonValue entry : clip["frames"].list()) {
                animations.back().frames.emplace_back(entry.object()["frame"].text());
                animations.back().durations.push_back(durationOf(entry["time"]));
            }
        }
        return;
    }
    for (const JsonValue animation : root["animations"].optionalObject()) {
        animations.push_back({std::string(animation.key())});
        for (const JsonValue name : animation.list()) animations.back().frames.emplace_back(name.text());
    }
}

// Adds one file's contents. Tags and slices count frames from the start, so only the first file's apply.
Status readJsonFile(JsonAtlas& out, std::string_view text, const Path& path) {
    const auto json = JsonDocument::parse(text);
    if (!json) return json.error();
    const JsonValue root = json->root().object();
    const JsonValue meta = root["meta"].optionalObject();
    if (out.atlas.pages.empty()) {
        for (const JsonValue tag : meta["frameTags"].optionalList()) out.tags.push_back(jsonTag(tag));
        for (const JsonValue slice : meta["slices"].optionalList())
            out.atlas.slices.push_back(jsonSlice(slice));
        for (const JsonValue name : meta["related_multi_packs"].optionalList())
            out.relatedFiles.emplace_back(name.text());
    }
    for (const JsonValue page : root["textures"].optionalList())
        readJsonPage(out.atlas, page.object()["frames"], page["image"], path);
    if (!root["textures"].exists()) readJsonPage(out.atlas, root["frames"], meta["image"], path);
    readAnimations(out.animations, root);
    if (out.atlas.regions.size() > kMaxFrames) return tooMany("frames");
    return json->status();
}

// TexturePacker writes a file for each page, and each names the others.
Status readRelatedFiles(JsonAtlas& out, const Path& first, Files& files) {
    std::set<Path> seen{first};
    for (const std::string& name : std::exchange(out.relatedFiles, {})) {
        const Path path = files.resolve(name, first.parent_path());
        if (!seen.insert(path).second) continue;
        const Result<std::string> text = files.text(path, kMaxDefinitionBytes);
        if (!text)
            out.atlas.warnings.push_back(
                fmt::format("A further page was left out: {}.", text.error().message));
        else if (const Status read = readJsonFile(out, *text, path); !read)
            return read.error().within(files.nameInMessages(path));
    }
    return {};
}

void addAnimations(Atlas& atlas, const std::vector<NamedFrames>& animations) {
    std::unordered_map<std::string_view, int> regionNamed;
    for (int index = 0; index < std::ssize(atlas.regions); ++index)
        regionNamed.emplace(atlas.regions[index].name, index);
    for (const auto& [name, frames, durations, loops] : animations) {
        Sequence sequence{.name = name, .playback = {.mode = loops ? Mode::Loop : Mode::Once}};
        for (std::size_t place = 0; place < frames.size(); ++place) {
            const auto found = regionNamed.find(frames[place]);
            if (found == regionNamed.end()) continue;
            sequence.regions.push_back(found->second);
            if (!durations.empty()) sequence.durations.push_back(durations[place]);
        }
        if (sequence.regions.size() < frames.size())
            atlas.warnings.push_back(
                fmt::format("The animation {} names frames that the file lacks; {} of {} were left out.",
                            quotedBriefly(name), frames.size() - sequence.regions.size(), frames.size()));
        if (!sequence.regions.empty()) atlas.sequences.push_back(std::move(sequence));
    }
}

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

}  // namespace

bool isTexturePackerJson(std::string_view text) {
    return startsJsonObject(text) && mentions(text, R"("frames")") &&
           (mentions(text, R"("frame")") || mentions(text, R"("meta")"));
}

bool isAsepriteJson(std::string_view text) {
    return isTexturePackerJson(text) && mentions(text, R"("duration")");
}

Result<Import> importAtlasJson(const ImportRequest& request) {
    JsonAtlas json;
    if (const Status read = readJsonFile(json, request.bytes, request.path); !read) return read.error();
    if (const Status read = readRelatedFiles(json, request.path, request.files); !read) return read.error();
    if (json.tags.empty()) {
        addAnimations(json.atlas, json.animations);
        addNamedSequences(json.atlas);
    } else {
        checkFrameOrder(json.atlas);
        if (const Status added = addTaggedSequences(json.atlas, json.tags); !added) return added.error();
    }
    return buildImport(std::move(json.atlas), request);
}

}  // namespace flipsheet::formats
