#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/compare/side.hpp"
#include "core/project/open.hpp"

// What a command line asks for, once it is known to be a right call.
namespace flipsheet::cli {

struct EditorCall {
    std::vector<Path> paths{};
};

struct SliceCall {
    std::vector<Path> paths{};
    Path project{};
    bool json = false;
    project::SliceChoices choices{};
    bool organizes = false;
    std::string preset{};  // a name, or a project's file
    std::string newPreset{};
    std::optional<std::string> duration{};  // as typed, since game frames depend on the project
    std::optional<Mode> mode{};
    bool reverse = false;
    std::optional<double> speed{};
};

// Each flag that was given replaces that setting of a target.
struct TargetFlags {
    std::optional<std::string> clip{};
    std::optional<Path> templateFile{};
    std::optional<std::string> player{};
    bool pack = false;
    bool strips = false;
    std::optional<PackLayout> layout{};
    bool noTrim = false;
    bool noShare = false;
    std::optional<int> padding{};
    std::optional<int> extrude{};
    bool powerOfTwo = false;
    std::optional<int> maxSize{};
    std::optional<double> scale{};
    bool smooth = false;
    bool indexed = false;
    std::optional<std::string> variant{};
    std::optional<Size> cell{};
    std::optional<int> columns{};
    std::optional<Rgba> background{};
    std::optional<int> margin{};
    std::optional<ClipsShown> clipsShown{};
};

struct ExportCall {
    Path input{};
    std::string format{};  // with `output`; both are empty for the project's saved targets
    Path output{};
    bool isNamedAfterInput = false;  // -o gave only the folder, which `output` is until the call is run
    TargetFlags flags{};
    Path depfile{};
    bool watch = false;
    bool check = false;
};

struct TraceCall {
    Path input{};
    std::string clip{};
    std::optional<int> steps{};
};

struct UpdateCall {
    Path input{};
    bool force = false;
    Path source{};  // to link the project to
    Path moves{};   // a table to bring back
    bool writeBack = false;
};

struct CheckCall {
    Path input{};
};

struct DiffCall {
    Path before{};
    Path after{};
    std::string nameInGit{};  // set when git calls it as an external diff command
};

struct MergeCall {
    Path base{};
    Path ours{};
    Path theirs{};
};

struct SettleCall {
    Path input{};
    std::optional<compare::Side> side{};  // none only lists
    std::string clip{};
};

// A call for each input of the command line.
template <class One>
struct Batch {
    std::vector<One> calls{};
};

struct FormatsCall {};

// --help and --version.
struct PrintCall {
    std::string text{};
};

using Call = std::variant<EditorCall, SliceCall, Batch<ExportCall>, TraceCall, Batch<UpdateCall>,
                          Batch<CheckCall>, DiffCall, MergeCall, SettleCall, FormatsCall, PrintCall>;

// An error is a wrong call.
Result<Call> parseArguments(const std::vector<std::string>& arguments);

}  // namespace flipsheet::cli
