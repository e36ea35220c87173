#include <optional>
#include <unordered_map>

#include "core/formats/project/layers.hpp"
#include "core/formats/project/project.hpp"
#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {
namespace {

using Unknown = std::optional<JsonValue>;

template <class T>
constexpr bool kSpreadsOverLines =
    std::same_as<T, StoredProject> || std::same_as<T, Clip> || std::same_as<T, Stage> ||
    std::same_as<T, Source> || std::same_as<T, SourceClip> || std::same_as<T, Variant>;

class ProjectWriter {
public:
    explicit ProjectWriter(const PathNames& names) : names_(names) {}

    std::string finish() && { return std::move(json_).finish(); }

    template <class T>
    void write(const T& value, const Unknown& unknown) {
        if constexpr (Described<T>)
            writeObject(value, unknown);
        else if constexpr (Id<T>)
            json_.value(static_cast<int>(value));
        else if constexpr (std::same_as<T, Path>)
            json_.value(value.empty() ? "" : names_.nameOf(value));
        else if constexpr (!std::same_as<T, std::uint64_t> && requires { json_.value(value); })
            json_.value(value);
        else if constexpr (requires { put(json_, value); })
            put(json_, value);
        else
            writeList(value, unknown);
    }

    template <class T>
    void write(const Shared<T>& value, const Unknown& unknown) {
        write(*value, unknown);
    }

private:
    template <class T>
    struct Members {
        ProjectWriter& writer;
        const T& item;
        const Unknown& unknown;

        void required(std::string_view name, auto member, Range /*range*/ = {}) {
            add(name, item.*member, true);
        }
        void optional(std::string_view name, auto member, Range /*range*/ = {}) {
            static const T kNew{};
            add(name, item.*member, !(item.*member == kNew.*member));
        }
        template <class Part>
        void within(Part T::* member) {
            Members<Part> part{writer, item.*member, unknown};
            describe(part, Keys<Part>{});
        }
        void add(std::string_view name, const auto& value, bool wanted) {
            const Unknown inner =
                unknown && (*unknown)[name].exists() ? Unknown((*unknown)[name]) : Unknown();
            if (!wanted && !inner) return;
            writer.json_.key(name);
            writer.write(value, inner);
        }
    };

    template <class T>
    void writeObject(const T& item, const Unknown& inherited) {
        std::optional<JsonDocument> own;
        if constexpr (KeepsUnknownKeys<T>)
            if (!item.unknownKeys.empty())
                if (Result<JsonDocument> parsed = JsonDocument::parse(item.unknownKeys))
                    own = *std::move(parsed);
        const Unknown unknown = own ? own->root() : inherited;

        json_.beginObject(kSpreadsOverLines<T> ? JsonLayout::Lines : JsonLayout::Inline);
        Members<T> members{*this, item, unknown};
        describe(members, Keys<T>{});
        if (unknown && unknown->is(JsonKind::Object))
            for (const JsonValue member : *unknown)
                if (!isKeyOf<T>(member.key())) json_.key(member.key()).raw(member.dump());
        json_.end();
    }

    template <class List>
    void writeList(const List& items, const Unknown& unknown) {
        std::vector<Unknown> inner;
        if (unknown)
            for (const JsonValue entry : *unknown) inner.emplace_back(entry);
        json_.beginList();
        for (std::size_t index = 0; index < items.size(); ++index)
            write(items[index], index < inner.size() ? inner[index] : Unknown());
        json_.end();
    }

    JsonWriter json_;
    const PathNames& names_;
};

// A live mirror is stored without what its source gives it. One that has fallen out of step keeps it all.
std::vector<Shared<Clip>> storedClips(const Document& doc) {
    std::unordered_map<ClipId, const Clip*> sources;
    for (const Clip& clip : doc.clips)
        if (clip.mirrorOf == ClipId{}) sources.emplace(clip.id, &clip);
    std::vector<Shared<Clip>> clips = doc.clips;
    for (Shared<Clip>& clip : clips) {
        const auto source = sources.find(clip->mirrorOf);
        if (source == sources.end() || asMirrorOf(*source->second, *clip) != *clip) continue;
        clip.update([](Clip& mirror) {
            mirror.frames.clear();
            mirror.playback = {};
        });
    }
    return clips;
}

}  // namespace

std::string writeProject(const Document& doc, const PathNames& names) {
    StoredProject stored{.version = projectVersionOf(doc),
                         .gameRate = doc.gameRate,
                         .exportOnSave = doc.exportOnSave,
                         .sheets = doc.sheets,
                         .clips = storedClips(doc),
                         .sounds = doc.sounds,
                         .stage = *doc.stage,
                         .targets = doc.targets,
                         .sources = doc.sources,
                         .variants = doc.variants,
                         .attachments = doc.attachments,
                         .unknownKeys = doc.unknownKeys};
    stored.sprites.reserve(doc.sprites.size());
    for (const Sprite& sprite : doc.sprites) stored.sprites.push_back(sprite);
    ProjectWriter writer(names);
    writer.write(stored, {});
    return std::move(writer).finish();
}

}  // namespace flipsheet::formats
