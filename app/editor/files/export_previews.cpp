#include "app/editor/files/export_previews.hpp"

#include <algorithm>

#include "app/editor/jobs/upkeep.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/project/exporting.hpp"

namespace flipsheet::editor {
namespace {

constexpr std::int64_t kMostPlayedPixels = std::int64_t{1} << 26;

// Read back from the bytes, so that it shows their colours and timing. Empty if they are too large for that.
std::vector<ExportedPicture> picturesIn(const formats::Export& built, const formats::Format& format) {
    std::vector<ExportedPicture> pictures;
    if (formats::drawsAnimation(format)) {
        Result<Animation> animation = decodeAnimation(built.files.back().bytes);
        if (!animation) return {};
        const ImageRef grid = share(std::move(animation->grid));
        Ticks end{0};
        for (const AnimationCell& cell : animation->cells)
            pictures.push_back({grid, cell.rect, end += cell.duration});
    } else if (format.holdsOneClip) {
        for (const OutputFile& file : built.files) {
            Result<Image> image = decodeImage(file.bytes);
            if (!image || image->size().area() * std::ssize(built.files) > kMostPlayedPixels) return {};
            const Rect bounds = image->bounds();
            pictures.push_back(
                {share(*std::move(image)), bounds, kDefaultDuration * (std::ssize(pictures) + 1)});
        }
    }
    return pictures;
}

Result<ExportPreview> previewOf(const Document& doc, const ExportTarget& target, int wanted,
                                const SheetImages& images, const project::Origin& origin,
                                Progress& progress) {
    const Result<std::vector<project::SingleExport>> singles = project::singleExportsOf(doc, target);
    if (!singles) return singles.error();
    const int count = static_cast<int>(singles->size()), index = std::min(wanted, count - 1);
    const project::SingleExport& single = (*singles)[index];
    Result<formats::Export> built = project::buildSingleExport(doc, single, images, progress);
    if (!built) return built.error();
    if (const Status allowed = project::checkOutputs(doc, single.target, *built, origin); !allowed)
        return allowed.error();

    const bool isKnown = std::ranges::count(doc.targets, target.path, &ExportTarget::path) > 0;
    std::vector<ExportedPicture> pictures = picturesIn(*built, *formats::findFormat(target.format));
    return ExportPreview{
        .target = single.target,
        .index = index,
        .count = count,
        .built = *std::move(built),
        .pictures = std::move(pictures),
        .replacesFile = !isKnown && std::ranges::any_of(*singles, [](const project::SingleExport& each) {
            return io::stampOf(each.target.path).exists && !io::mountOf(each.target.path).isCopy();
        })};
}

}  // namespace

void previewExport(ExportDraft& draft, Jobs& jobs, const Tab& tab) {
    if (draft.shown >= std::ssize(draft.targets) || jobs.isRunning(JobKind::ExportPreview)) return;
    const ExportDraft::Asked asked{draft.targets[draft.shown], draft.shownSingle,
                                   tab.session.revision() + tab.art.revision()};
    if (std::exchange(draft.previewed, asked) == asked) return;
    jobs.startQuietly(
        {JobKind::ExportPreview, tab.id}, [asked, doc = tab.session.committed(), images = tab.art.images(),
                                           origin = tab.file.origin(), id = tab.id](Progress& progress) {
            Result<ExportPreview> made = previewOf(doc, asked.target, asked.single, images, origin, progress);
            const std::string error = made ? "" : made.error().message;
            const auto preview = made ? std::make_shared<const ExportPreview>(*std::move(made)) : nullptr;
            return finishIn(id, [=](Editor& done, Tab& owner) {
                ExportDraft* open = exportDraftIn(done.workspace.dialog);
                if (open == nullptr || &owner != done.tabs.current() || !open->previewed) return;
                open->preview = preview;
                open->error = error;
            });
        });
}

}  // namespace flipsheet::editor
