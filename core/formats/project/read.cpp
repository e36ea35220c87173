#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/project/clashing_ids.hpp"
#include "core/formats/project/layers.hpp"
#include "core/formats/project/merge_notes.hpp"
#include "core/formats/project/project.hpp"
#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {
namespace {

// Each read() gives, as JSON, the unknown keys within the value that it has no place for.
class ProjectReader {
public:
    explicit ProjectReader(const PathNames& names) : names_(names) {}

    template <class T>
    std::string read(const JsonValue& json, T& value, const std::optional<Range>& given) {
        const Range range = given.value_or(Range{});
        if constexpr (Described<T>)
            return readObject(json.object(), value);
        else if constexpr (Id<T>)
            value = static_cast<T>(json.integer(0, kMaxId));
        else if constexpr (std::same_as<T, Path>)
            value = json.text().empty() ? Path() : names_.pathOf(json.text());
        else if constexpr (std::same_as<T, std::string>)
            value = json.text();
        else if constexpr (std::same_as<T, bool>)
            value = json.flagOr(false);
        else if constexpr (std::same_as<T, int>)
            value = json.integer(static_cast<int>(range.least), static_cast<int>(range.most));
        else if constexpr (std::same_as<T, double>)
            value = json.number(range.least, range.most);
        else if constexpr (requires { take(json, value); })
            take(json, value);
        else
            return readList(json.list(), value);
        return {};
    }

    static std::string read(const JsonValue& json, Ticks& time, const std::optional<Range>& millis) {
        if (millis)
            time = fromMillis(json.number(millis->least, millis->most));
        else
            take(json, time);
        return {};
    }

private:
    struct Gathered {
        std::size_t present = 0;
        std::size_t found = 0;
        std::vector<std::pair<std::string_view, std::string>> unknown{};
    };

    template <class T>
    struct Members {
        ProjectReader& reader;
        const JsonValue& json;
        T& item;
        Gathered& gathered;

        void required(std::string_view name, auto member) { add(name, item.*member, {}, true); }
        void optional(std::string_view name, auto member, const std::optional<Range>& range = {}) {
            add(name, item.*member, range, false);
        }
        template <class Part>
        void within(Part T::* member) {
            Members<Part> part{reader, json, item.*member, gathered};
            describe(part, Keys<Part>{});
        }
        void add(std::string_view name, auto& value, const std::optional<Range>& range, bool needed) {
            if (!needed && gathered.found == gathered.present) return;
            const JsonValue member = json[name];
            if (!needed && !member.exists()) return;
            ++gathered.found;
            std::string inner = reader.read(member, value, range);
            if (!inner.empty()) gathered.unknown.emplace_back(name, std::move(inner));
        }
    };

    template <class T>
    static std::string unknownKeysOf(const JsonValue& json, Gathered& gathered) {
        if (gathered.found != gathered.present)
            for (const JsonValue member : json)
                if (!isKeyOf<T>(member.key())) gathered.unknown.emplace_back(member.key(), member.dump());
        if (gathered.unknown.empty()) return {};
        JsonWriter out;
        out.beginObject(JsonLayout::Inline);
        for (const auto& [key, text] : gathered.unknown) out.key(key).raw(text);
        return std::move(out.end()).fragment();
    }

    template <class T>
    std::string readObject(const JsonValue& json, T& item) {
        Gathered gathered{json.size()};
        Members<T> members{*this, json, item, gathered};
        describe(members, Keys<T>{});
        std::string unknown = unknownKeysOf<T>(json, gathered);
        if constexpr (KeepsUnknownKeys<T>) item.unknownKeys.swap(unknown);
        return unknown;
    }

    template <class T>
    std::string readList(const JsonValue& json, std::vector<Shared<T>>& items) {
        items.reserve(json.size());
        for (const JsonValue entry : json) {
            if (json.failed()) break;
            T item{};
            read(entry, item, {});
            items.emplace_back(std::move(item));
        }
        return {};
    }

    template <class T>
    std::string readList(const JsonValue& json, SharedList<T>& items) {
        return readList(json, items.ownItems());
    }

    template <class T>
    std::string readList(const JsonValue& json, std::vector<T>& items) {
        items.reserve(json.size());
        std::string unknown;
        std::size_t listed = 0;
        for (const JsonValue entry : json) {
            if (json.failed()) break;
            const std::string inner = read(entry, items.emplace_back(), {});
            if (inner.empty()) continue;
            for (; ++listed < items.size();) unknown += unknown.empty() ? "[{}" : ", {}";
            unknown += (unknown.empty() ? "[" : ", ") + inner;
        }
        return unknown.empty() ? unknown : unknown + "]";
    }

    const PathNames& names_;
};

// Counts the entries that have each id.
template <class IdType>
class IdCounts {
public:
    explicit IdCounts(const JsonValue& list) : list_(list) {}

    void add(IdType id) {
        if (id == IdType{} || ++counts_[id] > kMostWithOneId)
            next()["id"].fail(id == IdType{} ? "ids start at 1" : "many earlier entries have the same id");
        ++entries_;
    }
    JsonValue next() const { return list_.at(entries_); }
    bool has(IdType id) const { return counts_.contains(id); }
    bool clash() const { return counts_.size() < entries_; }

private:
    JsonValue list_;
    std::unordered_map<IdType, std::size_t> counts_;
    std::size_t entries_ = 0;
};

// Notes an error for what does not exist, and parts entries that have one id.
void resolveReferences(StoredProject& stored, const JsonValue& root) {
    IdCounts<SheetId> sheets(root["sheets"]);
    for (const Sheet& sheet : stored.sheets) sheets.add(sheet.id);
    IdCounts<SpriteId> sprites(root["sprites"]);
    for (const Sprite& sprite : stored.sprites) {
        if (!sheets.has(sprite.sheet))
            return sprites.next().fail(fmt::format("there is no sheet {}", static_cast<int>(sprite.sheet)));
        sprites.add(sprite.id);
    }
    IdCounts<ClipId> clips(root["clips"]);
    for (const Clip& clip : stored.clips) {
        for (std::size_t index = 0; index < clip.frames.size(); ++index)
            if (const SpriteId sprite = clip.frames[index]->sprite; !sprites.has(sprite))
                return clips.next()["frames"].at(index).fail(
                    fmt::format("there is no sprite {}", static_cast<int>(sprite)));
        clips.add(clip.id);
    }
    if (root.failed()) return;
    if (sheets.clash() || sprites.clash()) partClashingPictures(stored);
    if (clips.clash()) partClashingClips(stored);
}

// A line that was copied by hand, or a merge, leaves frames with no id or the same one.
void giveFramesOwnIds(Shared<Clip>& clip) {
    std::unordered_set<FrameId> taken{FrameId{}};
    std::vector<std::size_t> lacking;
    for (std::size_t index = 0; index < clip->frames.size(); ++index)
        if (!taken.insert(clip->frames[index]->id).second) lacking.push_back(index);
    if (lacking.empty()) return;
    FrameId unused = unusedFrameId(clip);
    clip.update([&](Clip& mended) {
        for (const std::size_t index : lacking)
            mended.frames[index].update(
                [&](Frame& frame) { frame.id = std::exchange(unused, following(unused)); });
    });
}

Status rebuildMirrors(Document& doc) {
    struct Source {
        Shared<Clip> clip;
        std::optional<Clip> mirrored{};  // made once, however many mirrors share it
    };
    std::unordered_map<ClipId, Source> sources;
    for (const Shared<Clip>& clip : doc.clips)
        if (clip->mirrorOf == ClipId{}) sources.emplace(clip->id, Source{clip});

    std::size_t frames = frameCount(doc);
    for (Shared<Clip>& clip : doc.clips) {
        if (clip->mirrorOf == ClipId{} || !clip->frames.empty()) continue;
        const auto found = sources.find(clip->mirrorOf);
        if (found == sources.end())
            return Error{fmt::format("clip {}: it mirrors clip {}, which is missing or a mirror itself",
                                     quotedBriefly(clip->name), static_cast<int>(clip->mirrorOf))};
        Source& source = found->second;
        frames += source.clip->frames.size();
        if (frames > kMaxFrames) return tooMany("frames");
        if (!source.mirrored) source.mirrored = asMirrorOf(source.clip, {});
        clip.update([&](Clip& mirror) {
            mirror.frames = source.mirrored->frames;
            mirror.playback = source.mirrored->playback;
        });
    }
    return {};
}

Document withNotedClipNames(const Document& doc) {
    Document named = withUniqueClipNames(doc);
    for (std::size_t index = 0; index < doc.clips.size(); ++index)
        if (const std::string& name = doc.clips[index]->name; name != named.clips[index]->name)
            named.clips[index].update(
                [&](Clip& clip) { addMergeNote(clip.unknownKeys, sameNameNote(name)); });
    return named;
}

std::int32_t highestIdOf(const Document& doc) {
    std::int32_t highest = 1;
    const auto note = [&](auto id) { highest = std::max(highest, static_cast<std::int32_t>(id)); };
    for (const Sheet& sheet : doc.sheets) note(sheet.id);
    for (const Sprite& sprite : doc.sprites) note(sprite.id);
    for (const Clip& clip : doc.clips) {
        note(clip.id);
        for (const Frame& frame : clip.frames) note(frame.id);
    }
    return highest;
}

Result<Document> documentOf(StoredProject stored) {
    Document doc{.sheets = std::move(stored.sheets),
                 .clips = std::move(stored.clips),
                 .sounds = std::move(stored.sounds),
                 .stage = std::move(stored.stage),
                 .targets = std::move(stored.targets),
                 .exportOnSave = stored.exportOnSave,
                 .gameRate = stored.gameRate,
                 .sources = std::move(stored.sources),
                 .variants = std::move(stored.variants),
                 .attachments = std::move(stored.attachments),
                 .unknownKeys = std::move(stored.unknownKeys)};
    if (!std::ranges::is_sorted(stored.sprites, {}, &Sprite::id))
        std::ranges::sort(stored.sprites, {}, &Sprite::id);
    for (Sprite& sprite : stored.sprites) doc.sprites.put(std::move(sprite));
    for (Shared<Clip>& clip : doc.clips) giveFramesOwnIds(clip);
    doc.sprites.newIds.highestRead = highestIdOf(doc);
    if (const Status rebuilt = rebuildMirrors(doc); !rebuilt) return rebuilt.error();
    return withNotedClipNames(withUniqueLayerNames(std::move(doc)));
}

}  // namespace

Result<Document> readProject(std::string_view text, const PathNames& names,
                             std::span<const Migration> migrations) {
    Result<JsonDocument> json = JsonDocument::parse(text);
    if (!json) return json.error();
    if (const Status migrated = migrateProject(*json, migrations); !migrated) return migrated.error();

    StoredProject stored;
    ProjectReader(names).read(json->root(), stored, {});
    if (json->status()) vetLayers(json->root());
    if (json->status()) resolveReferences(stored, json->root());
    if (const Status status = json->status(); !status) return status.error();
    return documentOf(std::move(stored));
}

}  // namespace flipsheet::formats
