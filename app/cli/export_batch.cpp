#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>

#include "app/cli/batch.hpp"
#include "app/cli/commands.hpp"
#include "core/base/parallel.hpp"
#include "core/formats/table.hpp"
#include "core/io/paths.hpp"
#include "core/project/following.hpp"

namespace flipsheet::cli {
namespace {

// Of one input, while it waits for its turn.
constexpr std::int64_t kMostPixelsHeld = std::int64_t{2048} * 4096;

ExportCall withOutputNamed(ExportCall call, project::OutputNames& names) {
    if (!call.isNamedAfterInput) return call;
    const bool isFolder = call.format == "sheet" && call.flags.strips;
    call.output /=
        names
            .placeApart(io::absolutePath(call.output), io::absolutePath(call.input).stem().string(),
                        isFolder ? "" : formats::findFormat(call.format)->extension)
            .filename();
    return call;
}

// An input that was opened before those ahead of it were exported.
struct OpenedEarly {
    ExportCall call{};
    std::size_t filesWritten = 0;  // by then
    std::unique_ptr<project::ImageCache> images = std::make_unique<project::ImageCache>();
    project::Opened opened{};
    bool isTooLargeToHold = false;  // then it is closed again
};

Result<OpenedEarly> openEarly(OpenedEarly early, const Console& console) {
    Result<project::Opened> opened = openForExport(early.call, *early.images, withoutProgress(console));
    if (!opened) return opened.error();
    early.opened = *std::move(opened);
    std::int64_t pixels = 0;
    for (const Sheet& sheet : early.opened.doc.sheets) pixels += sheet.size.area();
    if (pixels > kMostPixelsHeld) return OpenedEarly{.isTooLargeToHold = true};
    // The cache keeps the pixels and their hashes, which the export asks for first.
    if (!early.opened.projectFile.empty())
        for (const Sheet& sheet : early.opened.doc.sheets)
            project::artHasChanged(early.opened.doc, sheet, *early.images);
    return early;
}

// A sound project reads only the files that it names. Any other input also goes by what lies beside those.
bool mayOpenOtherwiseNow(const OpenedEarly& early, std::span<const Path> written) {
    const project::Opened& opened = early.opened;
    const bool looksAround = opened.projectFile.empty() || !opened.warnings.empty();
    const auto placeOf = [&](const Path& file) {
        return io::fileKey(looksAround ? file.parent_path() : file);
    };
    const Path input = io::realPath(io::absolutePath(early.call.input));
    std::set<std::string> places{placeOf(input), placeOf(io::absolutePath(early.call.input))};
    for (const project::UsedFile& used : project::filesReadBy(opened.doc, opened))
        places.insert(placeOf(used.path));
    return std::ranges::any_of(written, [&](const Path& file) {
        return places.contains(placeOf(file)) || io::liesWithin(io::realPath(file), input);
    });
}

}  // namespace

// Exports name their files by what earlier ones have written, so only the opening is done in parallel.
Status runCall(const Batch<ExportCall>& batch, const Console& console) {
    project::OutputClaims claims;
    std::mutex naming;
    bool opensEarly = batch.calls.size() > 1 && parallelWidth() > 1;
    MadeAhead<Result<OpenedEarly>> ahead(batch.calls.size(), [&](std::size_t index, Progress&) {
        return runWithinMemory([&] {
            std::unique_lock lock(naming);
            OpenedEarly early{withOutputNamed(batch.calls[index], claims.names), claims.written.size()};
            lock.unlock();
            return openEarly(std::move(early), console);
        });
    });
    return runEach(inputsOf(batch), console, [&](std::size_t index) -> Status {
        const ExportCall call = withOutputNamed(batch.calls[index], claims.names);
        if (call.watch) return watchAndExport(call, console);
        if (opensEarly) {
            // One that failed may need an earlier one's output, so it is tried again.
            Result<OpenedEarly> early = *ahead.next(ProgressLine(console, "Opening").progress());
            if (early && early->isTooLargeToHold) {
                opensEarly = false;
            } else if (early && early->call.output == call.output) {
                if (!mayOpenOtherwiseNow(*early, std::span(claims.written).subspan(early->filesWritten)))
                    return exportOpened(call, std::move(early->opened), *early->images, console, &claims);
                opensEarly = false;
            }
        }
        project::ImageCache images;
        Result<project::Opened> opened = openForExport(call, images, console);
        return opened ? exportOpened(call, *std::move(opened), images, console, &claims) : opened.error();
    });
}

}  // namespace flipsheet::cli
