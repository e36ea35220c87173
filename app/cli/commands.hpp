#pragma once

#include "app/cli/calls.hpp"
#include "app/cli/terminal.hpp"
#include "core/project/exporting.hpp"

namespace flipsheet::cli {

Status runCall(const SliceCall& call, const Console& console);
Status runCall(const Batch<ExportCall>& batch, const Console& console);
Status runCall(const TraceCall& call, const Console& console);
Status runCall(const Batch<UpdateCall>& batch, const Console& console);
Status runCall(const Batch<CheckCall>& batch, const Console& console);
Status runCall(const DiffCall& call, const Console& console);
Status runCall(const MergeCall& call, const Console& console);
Status runCall(const SettleCall& call, const Console& console);
Status runCall(const FormatsCall& call, const Console& console);

// openInputs() with a progress bar. Prints nothing else. A project's warnings tell what a merge left
// unsettled.
Result<project::Opened> openShowingProgress(const std::vector<Path>& paths, project::ImageCache& images,
                                            const Console& console,
                                            const project::SliceChoices& choices = {});

// "3 clips, 17 frames".
std::string describeSize(const Document& doc);

// Those that the call names, or else the saved ones, with the call's flags.
std::vector<ExportTarget> targetsOf(const ExportCall& call, const Document& doc);

// An earlier export that lies in the input folder is no input.
Result<project::Opened> openForExport(const ExportCall& call, project::ImageCache& images,
                                      const Console& console);

// Writes what the call asks of an opened input, and names the files.
Status exportOpened(const ExportCall& call, project::Opened opened, project::ImageCache& images,
                    const Console& console, project::OutputClaims* claims = nullptr);

Status watchAndExport(const ExportCall& call, const Console& console);

}  // namespace flipsheet::cli
