#include "app/cli/option_values.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/cli/spelling.hpp"
#include "core/base/durations.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/game_json/players.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/table.hpp"
#include "core/io/paths.hpp"
#include "core/pack/scaling.hpp"
#include "core/project/outputs/target_series.hpp"

namespace flipsheet::cli {
namespace {

Error isNot(std::string_view text, std::string_view wanted) {
    return {fmt::format("{} is not {}", quotedBriefly(text), wanted)};
}

std::optional<Point> pairIn(std::string_view text, int least, int most) {
    std::string parted = lowerCase(text);
    if (const std::size_t times = parted.find("×"); times != std::string::npos) parted.replace(times, 2, "x");
    const std::size_t mark = parted.find_first_of("x,");
    const Result<int> first = wholeValue(parted.substr(0, mark), least, most);
    const Result<int> second =
        mark == std::string::npos ? first : wholeValue(parted.substr(mark + 1), least, most);
    return first && second ? std::optional(Point{*first, *second}) : std::nullopt;
}

// Where several formats share an ending, the first in the table has it.
const formats::Format* formatByEnding(const Path& output) {
    const std::string name = lowerCase(output.filename().string());
    for (const formats::Format& format : formats::allFormats())
        if (format.write != nullptr && !format.extension.empty() && name != format.extension &&
            name.ends_with(format.extension))
            return &format;
    return nullptr;
}

Error noSuchFormat(const std::string& name) {
    std::vector<std::string> names;
    for (const formats::Format& format : formats::allFormats())
        if (format.write != nullptr) names.emplace_back(format.id);
    const std::string hint = didYouMean(name, names);
    return {"there is no format " + quotedBriefly(name) +
            (hint.empty() ? "; flipsheet formats lists them" : hint)};
}

Status checkPictureFlags(const ExportCall& call, const formats::Format& format) {
    const TargetFlags& flags = call.flags;
    const bool isSheet = format.id == "sheet";
    if (flags.cell && !isSheet) return Error{"--cell goes with -f sheet"};
    if (flags.columns && flags.strips)
        return Error{"a strip is one row, so --columns does not go with --strips"};
    if (flags.columns && !isSheet && flags.clipsShown != ClipsShown::Together)
        return Error{"--columns goes with -f sheet or --together"};
    if ((flags.background || flags.margin) && !formats::drawsPictures(format))
        return Error{"--background and --margin go with -f sheet, frames, gif, apng or webp"};
    if (flags.clipsShown && !formats::drawsAnimation(format))
        return Error{"--together and --in-turn go with -f gif, apng or webp"};
    if (flags.clipsShown == ClipsShown::Together && project::hasMark({}, call.output, project::kClipMark))
        return Error{"{clip} writes a file for each clip, so it does not go with --together"};
    if (format.id == "project" && (flags.variant || project::hasMark({}, call.output, project::kVariantMark)))
        return Error{"a project holds all its variants; --variant and {variant} go with the other formats"};
    return {};
}

Status completeExport(ExportCall& call, bool isOneOfSeveral) {
    if (const double scale = call.flags.scale.value_or(1); !call.flags.smooth && scale != std::floor(scale))
        return Error{
            fmt::format("--scale {} is not a whole number, which pixel art needs to stay sharp; for painted "
                        "art, add --smooth",
                        formatNumber(scale, 4))};
    if (call.format.empty() && call.output.empty()) return {};
    if (call.output == "-" || call.output == "/dev/stdout" || call.output == "/dev/stderr")
        return Error{"-o takes a file's name; an export may be several files, so it is never printed"};
    if (call.format.empty() && call.flags.templateFile) call.format = "template";
    const formats::Format* format =
        call.format.empty() ? formatByEnding(call.output) : formats::findFormat(call.format);
    if (format == nullptr && call.format.empty())
        return Error{fmt::format(
            "no format goes with the ending of {}; name one with -f (flipsheet formats lists them)",
            io::textOfPath(call.output))};
    if (format == nullptr) return noSuchFormat(call.format);
    if (format->write == nullptr)
        return Error{fmt::format("the format {} is read, but not written", format->id)};
    if (call.output.empty()) return Error{"-f needs -o, to say where to write"};
    call.format = format->id;
    const bool fillsFolder = format->extension.empty() || (call.format == "sheet" && call.flags.strips);
    call.isNamedAfterInput = !call.output.has_filename() && (isOneOfSeveral || !fillsFolder);
    if (call.format == "template" && !call.flags.templateFile)
        return Error{"-f template needs --template FILE"};
    if (call.format != "template" && call.flags.templateFile)
        return Error{"--template goes with -f template"};
    if (call.format != "json" && call.flags.player) return Error{"--player goes with -f json"};
    if (call.format != "text" && call.format != "sheet" && call.flags.strips)
        return Error{"--strips goes with -f text or -f sheet; for one strip, use --layout strip"};
    return checkPictureFlags(call, *format);
}

}  // namespace

Result<int> wholeValue(std::string_view text, int least, int most) {
    const std::optional<int> value = parseInteger(text);
    if (value && *value >= least && *value <= most) return *value;
    return isNot(text, fmt::format("a whole number from {} to {}", least, most));
}

Result<Size> sizeValue(std::string_view text) {
    if (const std::optional<Point> pair = pairIn(text, 1, kMaxImageSide)) return Size{pair->x, pair->y};
    return isNot(text, fmt::format("two numbers from 1 to {}, such as 32x48", kMaxImageSide));
}

Result<Point> pointValue(std::string_view text) {
    if (const std::optional<Point> pair = pairIn(text, 0, kMaxImageSide)) return *pair;
    return isNot(text, fmt::format("two numbers from 0 to {}, such as 2,2", kMaxImageSide));
}

Result<Keying> keyValue(std::string_view text) {
    if (text == "none") return Keying{};
    if (const std::optional<Rgba> color = parseColor(text)) return Keying{.colors = {*color}};
    return isNot(text, "a colour such as ff00ff, or none");
}

Result<Rgba> colorValue(std::string_view text) {
    if (const std::optional<Rgba> color = parseColor(text)) return *color;
    return isNot(text, "a colour such as 1b2838");
}

Result<double> scaleValue(std::string_view text) {
    const std::optional<double> scale = parseNumber(text);
    if (scale && *scale >= pack::kLeastSmoothScale && *scale <= kScaleLimit.most) return *scale;
    return isNot(text,
                 fmt::format("a whole number from {} to {}, or with --smooth any number from {} to {}",
                             kScaleLimit.least, kScaleLimit.most, pack::kLeastSmoothScale, kScaleLimit.most));
}

Result<Grouping> groupingValue(std::string_view text) {
    if (text == "rows") return Grouping::Rows;
    if (text == "columns") return Grouping::Columns;
    if (text == "sheet") return Grouping::Sheet;
    return isNot(text, "rows, columns or sheet");
}

Result<Mode> modeValue(std::string_view text) {
    // The editor's word for it.
    if (text == "ping-pong") return Mode::Oscillate;
    if (const std::optional<Mode> mode = parseMode(text)) return *mode;
    return isNot(text, "loop, once or oscillate");
}

Result<PackLayout> layoutValue(std::string_view text) {
    if (text == "atlas") return PackLayout::Atlas;
    if (text == "grid") return PackLayout::Grid;
    if (text == "strip") return PackLayout::Strip;
    return isNot(text, "atlas, grid or strip");
}

std::string playerNames() {
    std::string names;
    for (const formats::GamePlayer& player : formats::allPlayers())
        names.append(names.empty() ? "" : ", ").append(player.id);
    return names;
}

Result<std::string> playerValue(std::string_view text) {
    if (const formats::GamePlayer* player = formats::findPlayer(lowerCase(text)))
        return std::string(player->id);
    return isNot(text, "one of " + playerNames());
}

Result<double> speedValue(std::string_view text) {
    const std::optional<double> speed = parseNumber(text);
    if (speed && *speed >= kMinSpeed && *speed <= kMaxSpeed) return *speed;
    return isNot(text, fmt::format("a speed from {} to {}", kMinSpeed, kMaxSpeed));
}

Result<std::string> durationValue(std::string_view text) {
    if (const Result<Ticks> time = parseDuration(text, Document().gameRate); !time) return time.error();
    return std::string(text);
}

Result<std::string> rateValue(std::string_view text) {
    std::string duration = fmt::format("{}fps", text);
    if (const Result<Ticks> time = parseDuration(duration, 1); time && *time > Ticks{0}) return duration;
    return isNot(text, "a frame rate such as 12 or 29.97");
}

Status completeExports(std::vector<ExportCall>& calls) {
    if (const ExportCall& first = calls.front(); calls.size() > 1) {
        if (first.watch) return Error{"--watch takes one input"};
        if (!first.depfile.empty()) return Error{"--depfile takes one input"};
        if (first.output.has_filename())
            return Error{
                fmt::format("{} is one input too many for one output; end -o with a slash to fill a folder, "
                            "or join the inputs with flipsheet slice PATH... -o PROJECT",
                            quotedBriefly(calls[1].input.string()))};
    }
    for (ExportCall& call : calls)
        if (const Status complete = completeExport(call, calls.size() > 1); !complete) return complete;
    return {};
}

}  // namespace flipsheet::cli
