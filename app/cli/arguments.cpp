#include <fmt/core.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <limits>
#include <type_traits>

#include <iterator>
#include "app/cli/calls.hpp"
#include "app/cli/option_values.hpp"
#include "app/cli/spelling.hpp"
#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::cli {
namespace {

std::string asTyped(std::string_view typed) {
    return std::string(typed);
}

Path asOutput(std::string_view typed) {
    return io::typedOutput(typed);
}

// Declares a command's options. Every value arrives as text, so that no number depends on the locale.
class Options {
public:
    Options(CLI::App& parent, const std::string& name, const std::string& summary)
        : command_(*parent.add_subcommand(name, summary)) {}

    bool wasCalled() const { return command_.parsed(); }
    void startGroup(const std::string& title) { command_.option_defaults()->group(title); }

    template <class Value, class Parse>
    CLI::Option* value(const std::string& names, const std::string& shape, Value& into, Parse parse,
                       const std::string& help) {
        return text(names, shape, help, [&into, parse](const std::string& typed) -> Status {
            const auto parsed = parse(typed);
            if (!parsed) return parsed.error();
            into = *parsed;
            return {};
        });
    }

    template <class Value, class Meaning = std::string>
    CLI::Option* word(const std::string& names, const std::string& shape, Value& into,
                      const std::string& help, Meaning (*meaningOf)(std::string_view) = asTyped) {
        const auto notEmpty = [meaningOf](const std::string& typed) {
            return typed.empty() ? Result<Meaning>(Error{"it is empty"}) : meaningOf(typed);
        };
        return value(names, shape, into, notEmpty, help);
    }

    CLI::Option* whole(const std::string& names, std::optional<int>& into, int least, int most,
                       const std::string& help) {
        return value(
            names, "N", into, [=](const std::string& typed) { return wholeValue(typed, least, most); }, help);
    }

    // Its help ends with the default.
    void packing(const std::string& name, std::optional<int>& into, const PackLimit& limit,
                 const std::string& help, int usual) {
        whole(name, into, limit.least, limit.most, fmt::format("{} ({})", help, usual));
    }

    CLI::Option* flag(const std::string& names, bool& into, const std::string& help) {
        return command_.add_flag_callback(names, [&into] { into = true; }, help);
    }

    template <class Value>
    CLI::Option* choice(const std::string& names, Value& into, std::type_identity_t<Value> chosen,
                        const std::string& help) {
        return command_.add_flag_callback(names, [&into, chosen] { into = chosen; }, help);
    }

    void input(const std::string& name, Path& into, const std::string& help) {
        word(name, "", into, help, io::typedInput)->required();
    }

    static CLI::Option* paths(CLI::App& command, const std::string& name, std::vector<Path>& into,
                              const std::string& help) {
        const auto keep = [&into](const CLI::results_t& typed) {
            into.clear();
            std::ranges::transform(typed, std::back_inserter(into), io::typedInput);
            return true;
        };
        return command.add_option(name, keep, help)->expected(1, -1)->allow_extra_args();
    }
    CLI::Option* paths(std::vector<Path>& into, const std::string& help) {
        return paths(command_, "PATH", into, help);
    }

    void inputs(const std::string& name, std::vector<Path>& into, const std::string& help) {
        const auto notEmpty = [](const std::string& typed) {
            return std::string(typed.empty() ? "it is empty" : "");
        };
        paths(command_, name, into, help)->required()->check(notEmpty);
    }

private:
    CLI::Option* text(const std::string& names, const std::string& shape, const std::string& help,
                      const std::function<Status(const std::string&)>& take) {
        const auto callback = [take, names](const CLI::results_t& typed) {
            if (const Status taken = take(typed.back()); !taken)
                throw CLI::ValidationError(names.substr(0, names.find(',')), taken.error().message);
            return true;
        };
        return command_.add_option(names, callback, help)->type_name(shape);
    }

    CLI::App& command_;
};

constexpr const char* kInputHelp = "A project, a definition, an image or a folder";
constexpr const char* kInputsHelp = "Projects, definitions, images or folders, each taken by itself";

Options declareSlice(CLI::App& app, SliceCall& call) {
    Options options(app, "slice", "Find the frames of sheets, and make clips of them");
    options.paths(call.paths, "Images, folders, definitions or projects")->required();
    options.word("-o,--output", "PROJECT", call.project, "Save them as a project", asOutput);
    CLI::Option* json = options.flag("--json", call.json, "Print the proposals as JSON, best first");
    options.word("--save-preset", "NAME", call.newPreset, "Keep the first sheet's cut and clips as a preset");
    options.flag("--organize", call.organizes, "Find short names, facings, modes, variants and one origin");

    options.startGroup("Cutting (what is not given is detected)");
    project::SliceChoices& choices = call.choices;
    CLI::Option* cell = options.value("--cell", "WxH", choices.cell, sizeValue, "A cell's size in pixels");
    options.value("--count", "CxR", choices.counts, sizeValue, "Columns and rows")->excludes(cell);
    options.value("--offset", "X,Y", choices.offset, pointValue, "Where the first cell starts");
    options.value("--gap", "X,Y", choices.gap, pointValue, "The space between cells");
    options.choice("--ignore-definition", choices.beside, project::Beside::Ignore,
                   "Slice an image afresh, though a definition lies beside it");
    options.value("--key", "RRGGBB", choices.keying, keyValue, "The background colour, or none");
    CLI::Option* clips = options.value("--clips", "HOW", choices.grouping, groupingValue,
                                       "A clip for each of the rows or columns, or one for the sheet");
    options
        .word("--preset", "NAME", call.preset, "The cut and clips of a saved preset, or of a project's file")
        ->excludes(clips, json);

    options.startGroup("Timing");
    CLI::Option* duration = options.value("--duration", "T", call.duration, durationValue,
                                          "Of each frame: 100, 100ms, 0.1s, 1/60 or 6f");
    options.value("--fps", "N", call.duration, rateValue, "Frames a second")->excludes(duration);
    options.value("--mode", "MODE", call.mode, modeValue, "loop, once or oscillate");
    options.flag("--reverse", call.reverse, "Start from the last frame");
    options.value("--speed", "S", call.speed, speedValue, "2 plays twice as fast");
    return options;
}

Options declareExport(CLI::App& app, ExportCall& call, std::vector<Path>& inputs) {
    Options options(app, "export", "Write a format, or without -f and -o the project's saved targets");
    TargetFlags& flags = call.flags;
    options.inputs("INPUT", inputs, kInputsHelp);
    options.word("-f,--format", "FORMAT", call.format,
                 "See flipsheet formats; by default told by the ending of OUT");
    options.word("-o,--output", "OUT", call.output,
                 "The file, or a folder; {variant} or {clip} in it writes one for each", asOutput);
    CLI::Option* clip = options.word("--clip", "NAME", flags.clip, "Only this clip");
    options.word("--variant", "NAME", flags.variant, "This variant; by default the first");
    options.flag("--pack", flags.pack, "Pack new images where the format could point at the sheets");
    options.flag("--strips", flags.strips, "Game text and sheet: an image for each clip, named after it");
    options.word("--template", "FILE", flags.templateFile, "The Mustache file for -f template",
                 io::typedInput);
    options.value("--player", "NAME", flags.player, playerValue,
                  "Game JSON: put a player beside it: " + playerNames());
    options.word("--depfile", "FILE", call.depfile, "List the files that were read, for Make and Ninja",
                 asOutput);
    CLI::Option* watch =
        options.flag("--watch", call.watch, "Export again whenever the input or its art changes");
    options.flag("--check", call.check, "Write nothing; exit with 1 if a file is missing or stale")
        ->excludes(watch);

    options.startGroup("Packing");
    const PackSettings usual;
    options.value("--layout", "LAYOUT", flags.layout, layoutValue, "atlas (the default), grid or strip");
    options.packing("--padding", flags.padding, kPaddingLimit,
                    "Pixels between pictures; by default none in strips", paddingOf(usual));
    options.packing("--extrude", flags.extrude, kExtrudeLimit, "Repeat each picture's edge this far",
                    usual.extrude);
    options.flag("--no-trim", flags.noTrim, "Keep each picture's transparent border");
    options.flag("--no-share", flags.noShare, "Store identical pictures separately");
    options.flag("--power-of-two", flags.powerOfTwo, "Round the sides of a page up to powers of two");
    options.packing("--max-size", flags.maxSize, kPageSizeLimit, "The longest side of a page", usual.maxSize);
    options.value("--scale", "S", flags.scale, scaleValue,
                  "Enlarge by a whole number, or with --smooth by any, such as 0.5");
    options.flag("--smooth", flags.smooth, "Resample painted art, and put its colours under clear pixels");
    options.flag("--indexed", flags.indexed, "Write PNG with a palette if the colours fit");

    options.startGroup("Pictures (sheet, frames, gif, apng and webp)");
    options.value("--cell", "WxH", flags.cell, sizeValue, "A sheet's cell; by default what the frames take");
    options.whole("--columns", flags.columns, formats::kColumnsLimit.least, formats::kColumnsLimit.most,
                  "Cells in a row of a sheet, or with --together");
    options.value("--background", "RRGGBB", flags.background, colorValue, "A colour behind the frames");
    options.whole("--margin", flags.margin, formats::kMarginLimit.least, formats::kMarginLimit.most,
                  "Pixels around each frame");
    CLI::Option* together =
        options.choice("--together", flags.clipsShown, ClipsShown::Together, "Play all clips side by side")
            ->excludes(clip);
    options
        .choice("--in-turn", flags.clipsShown, ClipsShown::InTurn,
                "Play all clips one after another; one clip, again and again")
        ->excludes(together);
    return options;
}

Options declareTrace(CLI::App& app, TraceCall& call) {
    Options options(app, "trace", "Print START_MS FRAME_INDEX for each frame that a clip shows");
    options.input("INPUT", call.input, kInputHelp);
    options.word("--clip", "NAME", call.clip, "By default the first");
    options.whole("--steps", call.steps, 0, std::numeric_limits<int>::max(),
                  "At most this many lines; by default one cycle");
    return options;
}

Options declareUpdate(CLI::App& app, UpdateCall& call, std::vector<Path>& inputs) {
    Options options(app, "update", "Follow changed images, keep the tuning, and save");
    options.inputs("PROJECT", inputs, "The .flipsheet files");
    options.flag("--force", call.force, "Save even if most frames have vanished");
    options.word("--source", "PATH", call.source,
                 "Link the project to the definition or folder that it came from", io::typedInput);
    options.word("--moves", "CSV", call.moves, "Take timing and values from a table that -f moves wrote",
                 io::typedInput);
    options.flag("--write-back", call.writeBack,
                 "Put durations and looping into the Godot, Unity, Tiled or Aseprite file that it came from");
    return options;
}

Options declareDiff(CLI::App& app, std::vector<Path>& files, bool& isFromGit) {
    Options options(app, "diff", "Tell what has changed between two projects, a line a change");
    options.inputs("PROJECT", files, "OLD and NEW");
    options.flag("--git", isFromGit, "Take the arguments that git gives an external diff command");
    return options;
}

Result<Call> diffCallOf(const std::vector<Path>& words, bool isFromGit) {
    if (!isFromGit)
        return words.size() == 2 ? Result<Call>(DiffCall{words[0], words[1]})
                                 : Error{"diff takes two projects, OLD and NEW"};
    // A file that is still being merged comes as its name alone, and a renamed one with two more words.
    if (words.size() == 1) return Call(PrintCall{words[0].string() + " is not merged yet\n"});
    if (words.size() < 7 || words.size() > 9)
        return Error{"diff --git is for git to call; give OLD and NEW without it"};
    return Call(DiffCall{words[1], words[4], words[words.size() > 7 ? 7 : 0].string()});
}

Options declareMerge(CLI::App& app, MergeCall& call) {
    Options options(app, "merge", "Merge two versions of a project, for git; exit with 1 on a conflict");
    options.input("BASE", call.base, "The version that both began from; it may be empty");
    options.input("OURS", call.ours, "One version, which is replaced by the result");
    options.input("THEIRS", call.theirs, "The other version");
    return options;
}

Options declareSettle(CLI::App& app, SettleCall& call) {
    Options options(app, "settle", "List the conflicts that a merge has left, or settle them");
    options.input("PROJECT", call.input, "A .flipsheet file");
    const auto sideValue = [](const std::string& typed) -> Result<compare::Side> {
        if (typed != "ours" && typed != "theirs")
            return Error{quotedBriefly(typed) + " is neither ours nor theirs"};
        return typed == "ours" ? compare::Side::Ours : compare::Side::Theirs;
    };
    options.value("--keep", "SIDE", call.side, sideValue, "ours or theirs");
    options.word("--clip", "NAME", call.clip, "Only the conflicts of this clip");
    return options;
}

template <class One>
Batch<One> forEach(const std::vector<Path>& inputs, const One& call) {
    Batch<One> batch{std::vector(inputs.size(), call)};
    for (std::size_t index = 0; index < inputs.size(); ++index) batch.calls[index].input = inputs[index];
    return batch;
}

// A first word that names no file and does not look like one is a mistyped command.
Status checkFirstWord(CLI::App& app, const std::string& word) {
    std::vector<std::string> commands{"help"};
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    if (word.starts_with('-') || word.find_first_of("./\\") != std::string::npos ||
        std::ranges::count(commands, word) > 0 || io::isPresent(io::pathOfText(word)))
        return {};
    return Error{quotedBriefly(word) + " is neither a command nor a file" + didYouMean(word, commands)};
}

Error unexpectedWords(const CLI::App& app) {
    const std::vector<CLI::App*> called = app.get_subcommands();
    const CLI::App& command = called.empty() ? app : *called.front();
    const std::vector<std::string> words = app.remaining(true);
    const auto option =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
    if (option == words.end())
        return {quotedBriefly(words.at(0)) + " is one input too many for " + command.get_name() +
                "; give their folder, or join them with flipsheet slice PATH... -o PROJECT"};
    std::vector<std::string> known;
    for (const CLI::Option* declared : command.get_options())
        for (const std::string& name : declared->get_lnames()) known.push_back("--" + name);
    const std::string name = option->substr(0, option->find('='));
    return {(called.empty() ? "there is" : command.get_name() + " has") + " no option " + name +
            didYouMean(name, known)};
}

// The arguments as CLI11 takes them, the last first.
std::vector<std::string> wordsToParse(const std::vector<std::string>& arguments) {
    std::vector<std::string> words;
    for (const std::string& word : arguments) {
        // CLI11 would read a folder named [a,b] as a list of two.
        const bool isValue = !words.empty() && words.back() == "--clip";
        words.push_back(word.starts_with('[') && word.ends_with(']') && !isValue ? "./" + word : word);
    }
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    std::ranges::reverse(words);
    return words;
}

}  // namespace

Result<Call> parseArguments(const std::vector<std::string>& arguments) {
    CLI::App app("Flipsheet turns sprite sheets into game animations.", "flipsheet");
    app.set_version_flag("--version", "flipsheet " FLIPSHEET_VERSION, "Print the version and exit");
    // On Windows it would take a path that begins with a slash for an option.
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(26);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("REQUIRED", "");

    EditorCall editor;
    SliceCall slice;
    ExportCall exporting;
    TraceCall trace;
    UpdateCall update;
    MergeCall merge;
    SettleCall settle;
    bool isFromGit = false;
    std::vector<Path> inputs;
    const Options sliceOptions = declareSlice(app, slice);
    const Options exportOptions = declareExport(app, exporting, inputs);
    const Options traceOptions = declareTrace(app, trace);
    const Options updateOptions = declareUpdate(app, update, inputs);
    Options checkOptions(app, "check", "List problems; exit with 1 if any is an error");
    checkOptions.inputs("INPUT", inputs, kInputsHelp);
    const Options diffOptions = declareDiff(app, inputs, isFromGit);
    const Options mergeOptions = declareMerge(app, merge);
    const Options settleOptions = declareSettle(app, settle);
    const Options formatsOptions(app, "formats", "List the formats, and which are read and written");
    Options::paths(app, "PATH", editor.paths,
                   "Projects, images, folders or definitions to open in the editor");
    app.footer(
        "Without a command, the editor opens. flipsheet COMMAND --help tells of each command.\n"
        "Exit codes: 0, 1 for a failure, 2 for a wrong call.");

    if (!arguments.empty())
        if (const Status known = checkFirstWord(app, arguments.front()); !known) return known.error();
    try {
        app.parse(wordsToParse(arguments));
    } catch (const CLI::CallForHelp&) {
        const std::vector<CLI::App*> called = app.get_subcommands();
        return Call(PrintCall{called.empty() ? app.help() : called.front()->help("flipsheet")});
    } catch (const CLI::CallForVersion& version) {
        return Call(PrintCall{std::string(version.what()) + "\n"});
    } catch (const CLI::ExtrasError&) {
        return unexpectedWords(app);
    } catch (const CLI::ParseError& error) {
        return Error{error.what()};
    }

    if (app.get_subcommands().empty()) return Call(std::move(editor));
    if (!editor.paths.empty())
        return Error{quotedBriefly(editor.paths.front().string()) + " was not expected there"};
    if (sliceOptions.wasCalled()) return Call(std::move(slice));
    if (traceOptions.wasCalled()) return Call(std::move(trace));
    if (updateOptions.wasCalled()) return Call(forEach(inputs, update));
    if (checkOptions.wasCalled()) return Call(forEach(inputs, CheckCall{}));
    if (diffOptions.wasCalled()) return diffCallOf(inputs, isFromGit);
    if (mergeOptions.wasCalled()) return Call(std::move(merge));
    if (settleOptions.wasCalled()) return Call(std::move(settle));
    if (!exportOptions.wasCalled()) return Call(FormatsCall{});
    Batch<ExportCall> exports = forEach(inputs, exporting);
    if (const Status complete = completeExports(exports.calls); !complete) return complete.error();
    return Call(std::move(exports));
}

}  // namespace flipsheet::cli
