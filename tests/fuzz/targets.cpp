#include "tests/fuzz/targets.hpp"

#include <flipsheet/json.hpp>
#include <flipsheet/player.hpp>
#include <flipsheet/text.hpp>

#include <fstream>
#include <memory>

#include "core/base/byte_reader.hpp"
#include "core/base/durations.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/moves/moves.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/formats/table.hpp"
#include "core/formats/unread/near_misses.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/image/codecs/png/chunks.hpp"
#include "core/io/paths.hpp"
#include "core/io/text.hpp"
#include "core/model/placement.hpp"
#include "core/model/validation.hpp"
#include "core/project/disk_files.hpp"
#include "core/project/moves/importing.hpp"
#include "core/project/opening/series.hpp"
#include "core/project/saving.hpp"
#include "core/slice/detect/hints.hpp"
#include "core/sound/decode.hpp"
#include "tests/fuzz/downloads.hpp"
#include "tests/fuzz/godot.hpp"
#include "tests/fuzz/seeds.hpp"
#include "tests/fuzz/tilesets.hpp"
#include "tests/fuzz/unity.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/made_sounds.hpp"
#include "tests/support/moves.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

void require(bool kept, const std::string& promise) {
    if (!kept) throw std::logic_error("broken promise: " + promise);
}

// Whatever opens can be checked, timed, placed, saved and opened again.
bool useImport(const Result<formats::Import>& import, const Path& folder) {
    if (!import) return false;
    const Document& doc = import->doc;
    findProblems(doc);
    for (const Clip& clip : doc.clips) {
        require(scheduleOf(clip).frameAt(kMaxDuration) < std::ssize(clip.frames),
                "a schedule stays within its clip");
        clipCanvas(doc, clip);
    }
    const Document again = must(project::readProjectText(project::writeProjectText(doc, folder), folder));
    require(frameCount(again) == frameCount(doc), "saving keeps every frame");
    return true;
}

bool readDefinition(FuzzFolder& folder, const std::string& format, std::string_view bytes) {
    const std::string text = io::decodeText(bytes);
    const formats::Format& reader = *formats::findFormat(format);
    reader.recognises(text);
    project::DiskFiles files(folder.images());
    return useImport(reader.read({folder.definition(), text, files}), folder.definition().parent_path());
}

// Beside an atlas, which opens whatever that holds.
bool readTiming(FuzzFolder& folder, std::string_view bytes) {
    const Path atlas = folder.definition().parent_path() / "timed.xml";
    std::ofstream(Path(atlas).replace_extension(".timing.json"), std::ios::binary) << bytes;
    project::DiskFiles files(folder.images());
    const Result<formats::Import> import = formats::findFormat("sparrow")->read({atlas, timedAtlas(), files});
    require(useImport(import, atlas.parent_path()), "a timing file never keeps its atlas from opening");
    return import->warnings.empty();
}

bool readPicture(FuzzFolder& folder, std::string_view bytes) {
    // Larger pictures reach no other code, and only take longer.
    constexpr std::int64_t kMostPixels = 1 << 17;
    const Result<Size> size = imageSize(bytes);
    if (size && size->area() > kMostPixels) return false;
    const Result<Image> image = decodeImage(bytes);
    require(!image || (size && image->size() == *size), "an image is as large as its header says");
    if (!looksLikeAnimation(bytes)) return static_cast<bool>(image);
    project::DiskFiles files(folder.images());
    return useImport(formats::importAnimatedFile({folder.definition(), bytes, files}),
                     folder.definition().parent_path());
}

// Or nearly every change would stop at a checksum.
std::string withRightChecksums(std::string_view file) {
    ByteReader in(file);
    std::string mended(in.take(png::kSignature.size()));
    while (true) {
        const std::string_view rest = in.rest();
        const std::string_view named = in.take(std::uint64_t{in.u32BigEndian()} + 8);
        if (in.cutShort()) return mended.append(rest);
        png::appendChunk(mended, named.substr(0, 4), named.substr(4, named.size() - 8));
    }
}

bool readEncodedText(std::string_view bytes) {
    for (const std::string& text : {io::decodeText(bytes), repairedUtf8(bytes), quotedBriefly(bytes)})
        require(isUtf8(text), "decoded text is UTF-8");
    foldedName(bytes);
    return io::looksLikeText(bytes);
}

bool readJsonTree(std::string_view bytes) {
    const auto json = formats::JsonDocument::parse(io::decodeText(bytes));
    if (!json) return false;
    const std::string dumped = json->root().dump();
    require(must(formats::JsonDocument::parse(dumped)).root().dump() == dumped,
            "dumped JSON reads back the same");
    return true;
}

// What is typed into a field, or stands in a file's name.
bool readField(std::string_view text) {
    if (text.size() > 255) return false;
    project::findSeries({io::pathOfText(text), "run_1.png"});
    bool accepted = !slice::cellHints({.fileName = std::string(text)}, {96, 48}).empty();
    if (const auto number = parseNumber(text)) require(std::isfinite(*number), "a number is finite");
    if (const auto color = parseColor(text)) {
        require(parseColor(formatColor(*color)) == color, "a colour reads back the same");
        accepted = true;
    }
    for (const TimeUnit unit : {TimeUnit::Milliseconds, TimeUnit::GameFrames}) {
        const Result<Ticks> time = parseDuration(text, 60, unit);
        if (!time) continue;
        require(*time >= Ticks{0} && *time <= kMaxDuration, "a duration is within its limits");
        require(must(parseDuration(exactMillis(*time), 60)) == *time,
                "an exact duration reads back the same");
        accepted = true;
    }
    return accepted;
}

// What is brought back can be written, and that changes nothing.
bool readMoves(std::string_view bytes) {
    const Result<project::ImportedMoves> imported = project::applyMoves(threeMoves(), io::decodeText(bytes));
    const Result<std::string> written = imported ? formats::writeMoves(imported->doc) : imported.error();
    if (!written) return false;
    require(must(project::applyMoves(imported->doc, io::decodeText(*written))).changes.empty(),
            "an untouched table changes nothing");
    return true;
}

Seeds movesSeeds() {
    return {must(formats::writeMoves(threeMoves())),
            "sep=;\r\n\"A\r\ntitle\";;\r\nClip;Start-up;Active;Total;chip;damage;# note\r\n"
            "Jab;4,5;2;18;1;'-3;\"a \"\"b\"\"\"\r\nflurry;;1 (1) 9;;2 | -;7;\r\nidle;;;30\r\n"};
}

bool readSound(std::string_view bytes) {
    Progress progress;
    const Result<sound::Audio> audio = sound::decodeSound(bytes, progress);
    if (audio) require(audio->peak(Ticks{0}, audio->length()) <= 1, "no peak is above the loudest");
    return static_cast<bool>(audio);
}

Seeds soundSeeds() {
    return {wavOf({.milliseconds = 2}), wavOf({.milliseconds = 2, .rate = 8000, .channels = 2, .bits = 8}),
            wavOf({.milliseconds = 1, .rate = 48'000, .bits = 32}),
            oggOf({.milliseconds = 20, .rate = 8000})};
}

bool playLoaded(const runtime::Loaded& loaded) {
    if (!loaded) return false;
    for (const runtime::Clip& clip : loaded.animations->clips()) {
        for (const runtime::Frame& frame : clip.frames)
            require(frame.image >= 0 && frame.image < std::ssize(loaded.animations->images()),
                    "a frame's image exists");
        runtime::Player player(*loaded.animations);
        player.play(&clip);
        for (const Ticks elapsed : {Ticks{0}, fromMillis(17), fromMillis(5000), kMaxDuration, kForever}) {
            player.update(elapsed);
            require(player.frameIndex() < std::ssize(player.clip()->frames),
                    "a player stays within its clip");
            player.play(clip.state, Facing::Up);
        }
    }
    return true;
}

Seeds joined(std::initializer_list<Seeds> lists) {
    Seeds seeds;
    for (const Seeds& more : lists) seeds.insert(seeds.end(), more.begin(), more.end());
    return seeds;
}

}  // namespace

std::vector<FuzzTarget> fuzzTargets() {
    const auto folder = std::make_shared<FuzzFolder>();
    const auto picture = [=](std::string_view bytes) { return readPicture(*folder, bytes); };
    const auto mendedPng = [=](std::string_view bytes) {
        return bytes.starts_with(png::kSignature) && picture(withRightChecksums(bytes));
    };
    const auto definition = [=](const std::string& format, const Seeds& more = {}) {
        return FuzzedParser{format,
                            [=](std::string_view bytes) { return readDefinition(*folder, format, bytes); },
                            [=] { return joined({folder->exportedAs(format), more}); }};
    };
    const auto foreign = [=](const std::string& format, Seeds (*seeds)()) {
        return FuzzedParser{format, definition(format).run, seeds};
    };
    const auto retimed = [=](const std::string& format, const Seeds& more) {
        const bool isExported = formats::findFormat(format)->write != nullptr;
        return FuzzedParser{format + " written back",
                            [=](std::string_view bytes) {
                                return readDefinition(*folder, format, bytes) &&
                                       retimeInWholeMillis(*folder, format, bytes);
                            },
                            [=] { return isExported ? joined({folder->exportedAs(format), more}) : more; }};
    };
    const auto pngs = [=] { return joined({folder->picturedAs("apng"), pngSeeds()}); };
    const auto otherImages = [=] {
        return joined({folder->picturedAs("gif"), folder->picturedAs("webp"), libraryImageSeeds(), bmpSeeds(),
                       tgaSeeds(), sdlImageSeeds(), gimpSeeds()});
    };
    const auto runtimeLoader = [=](const std::string& format, runtime::Loaded (*parse)(std::string_view)) {
        return FuzzedParser{"runtime " + format,
                            [=](std::string_view text) { return playLoaded(parse(text)); },
                            [=] { return folder->exportedAs(format); }};
    };

    return {
        {"images", {{"PNG", mendedPng, pngs}, {"other images", picture, otherImages}}},
        {"aseprite", {{"Aseprite file", picture, asepriteSeeds}}},
        {"drawings", drawingParsers()},
        {"zips", {zipParser()}},
        {"atlases",
         {definition("aseprite", texturePackerSeeds()), definition("sparrow", sparrowSeeds()),
          definition("libgdx", libgdxSeeds())}},
        {"exports",
         {definition("phaser", phaserSeeds()),
          definition("love"),
          definition("css"),
          definition("cpp"),
          {"timing file", [=](std::string_view text) { return readTiming(*folder, text); }, timingSeeds}}},
        {"native", {definition("project"), definition("json"), definition("text", looseTextSeeds())}},
        {"text",
         {runtimeLoader("text", runtime::parseText),
          runtimeLoader("json", runtime::parseJson),
          {"encodings", readEncodedText, textEncodingSeeds},
          {"JSON tree", readJsonTree, texturePackerSeeds},
          {"fields", readField, fieldSeeds}}},
        {"tilesets",
         {retimed("tiled", tiledXmlSeeds()),
          retimed("tiled-json", tiledJsonSeeds()),
          retimed("aseprite", {}),
          foreign("cocos", cocosSeeds),
          foreign("generic-xml", genericXmlSeeds),
          foreign("spritemap", spritemapSeeds),
          {"near misses", [](std::string_view bytes) { return formats::nearMissOf(bytes).has_value(); },
           nearMissSeeds}}},
        {"unity",
         {{"Unity", [=](std::string_view bytes) { return readAndRetimeUnity(*folder, bytes); }, unitySeeds}}},
        {"godot",
         {{"Godot",
           [=](std::string_view bytes) {
               return readDefinition(*folder, "godot4", bytes) && retimeGodot(*folder, bytes);
           },
           [=] {
               return joined({folder->exportedAs("godot4"), folder->exportedAs("godot3"), godotSeeds()});
           }}}},
        {"moves", {{"table of moves", readMoves, movesSeeds}}},
        {"sounds", {{"WAV and Ogg", readSound, soundSeeds}}},
    };
}

}  // namespace flipsheet::test
