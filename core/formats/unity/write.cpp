#include <fmt/core.h>

#include <numeric>

#include "core/base/durations.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/formats/unity/guids.hpp"
#include "core/formats/unity/meta.hpp"
#include "core/formats/unity/unity.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kAnimationText = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_ObjectHideFlags: 0
  m_Name: {name}
  serializedVersion: 6
  m_Legacy: 0
  m_Compressed: 0
  m_UseHighQualityCurve: 1
  m_PPtrCurves:
  - curve:
{keys}    attribute: m_Sprite
    path: ""
    classID: 212
    script: {{fileID: 0}}
  m_SampleRate: {rate}
  m_WrapMode: 0
  m_ClipBindingConstant:
    genericBindings:
    - serializedVersion: 2
      path: 0
      attribute: 0
      script: {{fileID: 0}}
      typeID: 212
      customType: 23
      isPPtrCurve: 1
    pptrCurveMapping:
{mapping}  m_AnimationClipSettings:
    serializedVersion: 2
    m_StartTime: 0
    m_StopTime: {length}
    m_LoopTime: {loops}
  m_Events:{events}
)";

std::string unitySpriteName(const pack::BakedClip& clip, int frame) {
    return fmt::format("{}_{}", clip.name, frame);
}

// The lowest whole rate that has a sample on every key; failing that, a thousand.
std::int64_t sampleRateOf(const pack::Timeline& shown) {
    std::int64_t unit = kTicksPerSecond;
    for (const Step& step : shown.steps) unit = std::gcd(unit, step.duration.count());
    return std::min<std::int64_t>(kTicksPerSecond / unit, 1000);
}

// Option 1 lets an event pass without a receiver.
std::string unityEvents(const pack::BakedClip& clip) {
    std::string text;
    for (const Step& step : clip.played.steps)
        for (const std::string& event : clip.clip->frames[step.frame]->events)
            text += fmt::format(
                "\n  - time: {}\n    functionName: OnFrameEvent\n    data: {}\n"
                "    objectReferenceParameter: {{fileID: 0}}\n    floatParameter: 0\n    intParameter: 0\n"
                "    messageOptions: 1",
                exactSeconds(step.start), yamlQuoted(event));
    return text.empty() ? " []" : text;
}

std::string animationText(const pack::BakedClip& clip, const Path& file,
                          const std::vector<std::string>& pageGuids) {
    // A sprite curve ends one sample after its last key, so a longer last frame needs a second key.
    const std::int64_t rate = sampleRateOf(clip.shown);
    std::vector<Step> steps = clip.shown.steps;
    const Ticks lastSample = clip.shown.length() - Ticks{kTicksPerSecond / rate};
    if (lastSample > steps.back().start) steps.push_back({steps.back().frame, lastSample});

    std::string keys, mapping;
    for (const Step& step : steps) {
        const std::string sprite =
            fmt::format("{{fileID: {}, guid: {}, type: 3}}", unitySpriteId(unitySpriteName(clip, step.frame)),
                        pageGuids[clip.pictures[step.frame].page]);
        keys += fmt::format("    - time: {}\n      value: {}\n", exactSeconds(step.start), sprite);
        mapping += "    - " + sprite + "\n";
    }
    return fmt::format(kAnimationText, fmt::arg("name", yamlQuoted(file.stem().string())),
                       fmt::arg("keys", keys), fmt::arg("rate", rate), fmt::arg("mapping", mapping),
                       fmt::arg("length", exactSeconds(clip.shown.length())),
                       fmt::arg("loops", clip.shown.loops ? 1 : 0), fmt::arg("events", unityEvents(clip)));
}

std::vector<OutputFile> textureMetas(const pack::Baked& baked, const std::vector<std::string>& pageGuids,
                                     Files& present, bool isSmooth) {
    std::vector<std::vector<UnitySprite>> sprites(baked.pages.size());
    for (const pack::BakedClip& clip : baked.clips)
        for (int frame = 0; frame < std::ssize(clip.pictures); ++frame)
            sprites[clip.pictures[frame].page].push_back(
                {unitySpriteName(clip, frame), clip.pictures[frame]});
    std::vector<OutputFile> files;
    files.reserve(baked.doc.sheets.size());
    for (const Sheet& page : baked.doc.sheets)
        files.push_back({metaPathOf(page.path), textureMeta(present, page.path, pageGuids[files.size()],
                                                            page.size, sprites[files.size()], isSmooth)});
    return files;
}

// Unity finds a .meta file by its image's name, so hero.png.meta, or hero.png, settles that name.
Path unityImageFor(const Path& out) {
    const Path image = out.extension() == ".meta" ? Path(out).replace_extension() : out;
    return image.extension() == ".png" ? image : Path{};
}

}  // namespace

Result<Export> exportUnity(const ExportRequest& request) {
    const Path& out = request.target.path;
    const Path image = unityImageFor(out);
    auto baked = beginExport(request, {.title = "Unity",
                                       .holds = {.events = true},
                                       .names = {.spell = fileSafe, .ignoresCase = true},
                                       .firstPage = image});
    if (!baked) return baked.error();

    UnityGuids guids(request.files, request.doc.sheets.front()->path, *baked->pages.front().pixels);
    std::vector<std::string> pageGuids;
    for (const Sheet& page : baked->doc.sheets) pageGuids.push_back(guids.of(page.path));
    std::vector<OutputFile>& files = baked->out.files;
    const std::string stem = image.empty() ? baked->stem : fileSafe(image.stem().string());
    for (const pack::BakedClip& clip : baked->clips) {
        const bool isOut = out.extension() == ".anim" && &clip == &baked->clips.front();
        const Path file =
            isOut ? out
                  : request.places.placeFor(out.parent_path(), fmt::format("{}_{}.anim", stem, clip.name));
        files.push_back({metaPathOf(file), animationMeta(request.files, file, guids.of(file))});
        files.push_back({file, animationText(clip, file, pageGuids)});
    }
    const std::vector<OutputFile> metas =
        textureMetas(*baked, pageGuids, request.files, request.target.packing.smooth);
    files.insert(files.end(), metas.rbegin(), metas.rend());
    if (!image.empty() || out.extension() == ".anim") return std::move(baked->out);

    // A build tool expects the file that it named, whatever Unity makes of it.
    baked->out.warnings.push_back(fmt::format("Unity reads the definition only as {}; {} is a copy of that.",
                                              metas.front().path.filename().string(),
                                              out.filename().string()));
    return withDefinition(*baked, out, metas.front().bytes);
}

}  // namespace flipsheet::formats
