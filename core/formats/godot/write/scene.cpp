#include <fmt/core.h>

#include <map>
#include <vector>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/fight_data.hpp"
#include "core/formats/common/integrations.hpp"
#include "core/formats/godot/godot.hpp"
#include "core/formats/godot/scene_words.hpp"
#include "core/formats/godot/write/scene_animation.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/model/hits.hpp"
#include "core/model/to_runtime.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kSceneTitle = "Godot 4";
// Each clip has a track for every box and point of any clip, and each is looked at for every frame.
constexpr std::int64_t kMostSceneTracks = 200'000;
constexpr std::int64_t kMostSceneKeys = 5'000'000;

// A scene's file has these three parts, in this order.
struct SceneText {
    std::string external{};
    std::string internal{};
    std::string nodes{};

    void addNode(const std::string& name, std::string_view type, const std::string& parent,
                 const std::string& properties) {
        nodes += fmt::format("\n[node name={} type=\"{}\"{}]\n{}", godotQuoted(name), type,
                             parent.empty() ? "" : " parent=" + godotQuoted(parent), properties);
    }
};

Status checkSceneSize(const EngineExport& baked, const SceneNodes& nodes) {
    const std::int64_t moved = std::ssize(nodes.shapes) + std::ssize(nodes.markers);
    std::int64_t steps = 0;
    for (const pack::BakedClip& clip : baked.clips) steps += std::ssize(clip.shown.steps);
    if (moved * std::ssize(baked.clips) <= kMostSceneTracks && moved * steps <= kMostSceneKeys) return {};
    return Error{
        fmt::format("{} names of boxes and points in {} of {} are too many for one scene; use the same names "
                    "in every clip, "
                    "or export fewer clips",
                    moved, counted(std::ssize(baked.clips), "clip"), counted(steps, "frame"))};
}

// Godot tells a sound's format by its ending, and refuses a scene that names what it cannot load.
std::vector<NamedSound> soundsForGodot(const ExportRequest& request, Export& out) {
    std::vector<NamedSound> sounds;
    for (NamedSound& sound : namedSounds(request, out)) {
        const std::string path = lowerCase(sound.path);
        if (path.ends_with(".wav") || path.ends_with(".ogg") || path.ends_with(".mp3"))
            sounds.push_back(std::move(sound));
        else
            out.warnings.push_back(
                fmt::format("The sound {} was left out, as Godot needs the ending .wav or .ogg.",
                            quotedBriefly(sound.path)));
    }
    return sounds;
}

// Until a clip plays, the scene shows `rest`, which attacks nobody.
void addAreas(SceneText& scene, const SceneNodes& nodes, const runtime::Frame& rest) {
    const std::map<ShapeKey, const runtime::Box*> atRest = shapesOf(rest);
    const runtime::Box absent{.w = 1, .h = 1};
    int number = 0;
    for (const auto& [key, name] : nodes.shapes) {
        const std::string& area = nodes.areas.at(key.kind);
        if (nodes.shapes.lower_bound({key.kind})->second == name)
            scene.addNode(area, "Area2D", ".",
                          "collision_layer = 0\nmetadata/kind = " + godotQuoted(key.kind) + "\n");
        const auto found = atRest.find(key);
        const runtime::Box& box = found == atRest.end() ? absent : *found->second;
        scene.internal += fmt::format(
            "[sub_resource type=\"RectangleShape2D\" id=\"shape_{}\"]\nresource_local_to_scene = true\nsize "
            "= {}\n\n",
            ++number, godotVector(box.w, box.h));
        scene.addNode(name, scene_words::kBoxNode, area,
                      fmt::format("position = {}\nshape = SubResource(\"shape_{}\")\ndisabled = {}\n{}"
                                  "metadata/box = {}\nmetadata/values = {}\n",
                                  centreOfBox(box), number, found == atRest.end() || isAttackKind(key.kind),
                                  key.kind == kHitKind ? "debug_color = Color(0.9, 0.2, 0.2, 0.42)\n" : "",
                                  godotQuoted(key.box), valuesOfBox(box)));
    }
}

void addMarkers(SceneText& scene, const SceneNodes& nodes, const runtime::Clip& clip,
                const runtime::Frame& rest) {
    for (const auto& [given, name] : nodes.markers) {
        const runtime::Point* point = rest.point(given);
        std::string properties =
            point != nullptr ? "position = " + godotVector(point->x, point->y) + "\n" : "visible = false\n";
        if (point != nullptr && nodes.holders.contains(given))
            for (const auto& [property, value] : holderProperties(*point, clip))
                properties += fmt::format("{} = {}\n", property, value);
        scene.addNode(name, scene_words::kPointNode, ".", properties);
    }
}

void addSounds(SceneText& scene, const SceneNodes& nodes, const std::vector<NamedSound>& sounds) {
    if (!sounds.empty()) scene.addNode("Sounds", "Node2D", ".", "");
    int number = 0;
    for (const NamedSound& sound : sounds) {
        scene.external += fmt::format("[ext_resource type=\"AudioStream\" path={} id=\"sound_{}\"]\n",
                                      godotQuoted(sound.path), ++number);
        scene.addNode(
            nodes.sounds.at(sound.event), "AudioStreamPlayer2D", "Sounds",
            fmt::format("stream = ExtResource(\"sound_{}\")\nmax_polyphony = 4\nmetadata/event = {}\n",
                        number, godotQuoted(sound.event)));
    }
}

void addAnimationPlayer(SceneText& scene, const EngineExport& baked, const runtime::Animations& animations,
                        const SceneNodes& nodes, AtlasTextures& textures) {
    std::string library, links;
    for (std::size_t index = 0; index < baked.clips.size(); ++index) {
        const runtime::Clip& clip = animations.clips()[index];
        const std::string& name = baked.clips[index].name;
        // In a ring that takes no time, a player rests where it enters.
        const bool goesOn = clip.nextIndex >= 0 && clip.schedule.ends() && clip.ringLength > Ticks{0};
        const std::string next = goesOn ? baked.clips[clip.nextIndex].name : "";
        scene.internal += fmt::format("[sub_resource type=\"Animation\" id=\"clip_{}\"]\n{}\n", index + 1,
                                      sceneAnimation(baked.clips[index], clip, next, nodes, textures));
        appendListed(library, fmt::format("&{}: SubResource(\"clip_{}\")", godotQuoted(name), index + 1),
                     ",\n");
        if (goesOn) links += fmt::format("{} = &{}\n", godotQuoted("next/" + name), godotQuoted(next));
    }
    scene.internal +=
        "[sub_resource type=\"AnimationLibrary\" id=\"clips\"]\n_data = {\n" + library + "\n}\n";
    scene.addNode("AnimationPlayer", "AnimationPlayer", ".",
                  "libraries = {\n\"\": SubResource(\"clips\")\n}\n" + links);
}

}  // namespace

Result<Export> exportGodot4Scene(const ExportRequest& request) {
    auto baked = beginExport(
        request, {.title = kSceneTitle, .holds = pack::kHoldsEverything, .names = {godotAnimationName}});
    if (!baked) return baked.error();
    const runtime::Animations animations = toRuntime(baked->doc);
    const std::vector<NamedSound> sounds = soundsForGodot(request, baked->out);
    std::vector<std::string> heard;
    heard.reserve(sounds.size());
    for (const NamedSound& sound : sounds) heard.push_back(sound.event);
    SceneNodes nodes = nameSceneNodes(animations, heard);
    for (const Attachment& attachment : request.doc.attachments) nodes.holders.insert(attachment.point);
    if (const Status fits = checkSceneSize(*baked, nodes); !fits) return fits.error();
    if (!nodes.changes.empty())
        baked->out.warnings.push_back(fmt::format("{} cannot give every node its name as it is: {}.",
                                                  kSceneTitle, pack::listedBriefly(nodes.changes)));

    for (const char* helper : {"godot/flipsheet_boxes.gd", "godot/flipsheet_clips.gd"})
        addIntegrationBeside(*baked, request, helper);
    AtlasTextures textures(*baked, 4);
    SceneText scene{textures.pagesText()};
    const std::string script = fmt::format("godot/{}", scene_words::kScript);
    scene.external += fmt::format("[ext_resource type=\"Script\" path={} id=\"script\"]\n",
                                  godotQuoted(addIntegrationBeside(*baked, request, script)));
    scene.addNode(godotNodeName(baked->stem), "Node2D", "",
                  fmt::format("texture_filter = {}\nscript = ExtResource(\"script\")\ngame_rate = {}\n",
                              request.target.packing.smooth ? 2 : 1, request.doc.gameRate));

    const int first = baked->clips.front().shown.steps.front().frame;
    const runtime::Frame& rest = animations.clips().front().frames[first];
    scene.addNode("Sprite2D", "Sprite2D", ".",
                  "texture = " + textures.reference(baked->clips.front().pictures[first]) + "\n");
    addAreas(scene, nodes, rest);
    addMarkers(scene, nodes, animations.clips().front(), rest);
    addSounds(scene, nodes, sounds);
    addAnimationPlayer(scene, *baked, animations, nodes, textures);
    return withDefinition(*baked, request.target.path,
                          fmt::format("[gd_scene format=3{}]\n\n{}\n{}{}{}", keptUidField(request),
                                      scene.external, textures.text(), scene.internal, scene.nodes));
}

}  // namespace flipsheet::formats
