#pragma once

#include <string>
#include <vector>

#include <optional>
#include <unordered_map>
#include "core/formats/table.hpp"
#include "core/project/outputs/output_names.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {

// What a target would write, for the first of its variants and clips if it stands for several. Touches no
// file.
Result<formats::Export> buildExport(const Document& doc, const ExportTarget& target,
                                    const SheetImages& images, Progress& progress);
Result<formats::Export> buildSingleExport(const Document& doc, const SingleExport& single,
                                          const SheetImages& images, Progress& progress);

// Why exportTargets() would refuse to write those files, if it would.
Status checkOutputs(const Document& doc, const ExportTarget& target, const formats::Export& built,
                    const Origin& origin = {});

// What a user needs to cut a plain sheet.
std::string describeCell(const Rect& cell);

struct ExportReport {
    std::vector<Path> written{};
    std::vector<Path> unchanged{};
    std::vector<std::string> warnings{};
    std::vector<std::string> notes{};  // what the files do not say themselves
};

// The files that earlier inputs of one call have written.
struct OutputClaims {
    std::unordered_map<std::string, std::size_t> hashes{};  // of the bytes, by io::fileKey()
    OutputNames names{};
    std::vector<Path> written{};  // those that have changed, in order
};

struct ExportExtras {
    Origin origin{};                      // its files are not replaced either
    std::optional<OutputFile> depfile{};  // written with the targets, before them
    bool isNamedAfterInput = false;
    bool isTrial = false;  // touch nothing, and report what would be written
    OutputClaims* claims = nullptr;
    std::vector<OutputFile>* inMemory = nullptr;  // takes every file, and none is written
};

// Writes every target or none, and leaves unchanged files untouched. Never replaces a source image, nor art
// or a project with a definition. Any other file that is not an earlier export of the same is kept as a .bak.
Result<ExportReport> exportTargets(const Document& doc, const std::vector<ExportTarget>& targets,
                                   const SheetImages& images, Progress& progress,
                                   const ExportExtras& extras = {});

}  // namespace flipsheet::project
