#include "core/project/opening/pictures.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/base/parallel.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/reslice.hpp"
#include "core/io/paths.hpp"
#include "core/project/opening/series.hpp"
#include "core/project/opening/slice_picture.hpp"

namespace flipsheet::project {
namespace {

// Looking for a definition beside an image lists its folder, which is too slow for each of many.
constexpr std::size_t kMostHintedImages = 16;
constexpr std::size_t kMostSiblingCells = 4;

std::optional<Size> gridCell(const slice::Detection& detection) {
    const slice::Proposal& best = detection.proposals.front();
    return best.slicing.method == SliceMethod::Grid && best.slices.size() > 1
               ? std::optional(best.slicing.grid.cell)
               : std::nullopt;
}

// A single picture can fall into pieces too, so it takes a strip's shape or a clear grid to be a sheet.
bool holdsSeveralPictures(const slice::Detection& detection, Size size) {
    const std::size_t count = detection.proposals.front().slices.size();
    const std::optional<Size> cell = gridCell(detection);
    const bool elongated = std::max(size.w, size.h) >= 2 * std::min(size.w, size.h);
    return (elongated && count >= 3) || (cell && !detection.unsure && (elongated || count >= 4));
}

class PictureOpener {
public:
    PictureOpener(const std::vector<Path>& paths, const SliceChoices& choices, ImageCache& images,
                  Progress& progress)
        : paths_(paths),
          choices_(choices),
          images_(images),
          progress_(progress),
          detections_(paths.size()),
          inSeries_(paths.size()) {}

    Result<std::vector<Part>> open() && {
        for (const Path& path : paths_) {
            const Result<SourceImage> source = images_.source(path);
            if (!source) return source.error();
            sizes_.push_back(source->image->size());
        }
        for (const Series& series : findSeries(paths_))
            if (const Status added = addIfFrames(series); !added) return added.error();

        std::map<Path, std::vector<std::size_t>> folders;
        std::vector<Cutting> cuttings;
        for (std::size_t index = 0; index < paths_.size(); ++index) {
            if (inSeries_[index]) continue;
            cuttings.push_back({index});
            folders[paths_[index].parent_path()].push_back(index);
        }
        if (const Status sliced = sliceAll(cuttings); !sliced) return sliced.error();
        for (const auto& [folder, siblings] : folders) {
            if (const Status shared = shareCellSize(siblings); !shared) return shared.error();
            for (const std::size_t index : siblings) addSheet(index);
        }
        prefixFolderNames();
        return std::move(parts_);
    }

private:
    struct Cutting {
        std::size_t index = 0;
        std::vector<Size> siblingCells{};
    };

    // On every core. Gives the first error in their order.
    Status sliceAll(const std::vector<Cutting>& cuttings) {
        std::vector<Status> outcomes(cuttings.size());
        const bool done = forEachInParallel(cuttings.size(), progress_, [&](std::size_t at, Progress& own) {
            outcomes[at] = slice(cuttings[at], own);
        });
        if (!done) return cancelledError();
        const auto failed = std::ranges::find_if(outcomes, [](const Status& outcome) { return !outcome; });
        return failed != outcomes.end() ? *failed : Status();
    }

    Status slice(const Cutting& cutting, Progress& progress) {
        const auto& [index, siblingCells] = cutting;
        if (detections_[index] && siblingCells.empty()) return {};
        const Path& path = paths_[index];
        const Result<SourceImage> source = images_.source(path);
        if (!source) return source.error();
        const bool looksBeside = !choices_.cell && !choices_.counts && choices_.beside != Beside::Ignore;
        slice::Hints hints = looksBeside && paths_.size() <= kMostHintedImages
                                 ? hintsFor(path, images_)
                                 : slice::Hints{path.filename().string()};
        hints.siblingCells = siblingCells;

        Progress ofOneAmongMany(&progress);
        if (paths_.size() > 1)
            progress.report(static_cast<double>(index) / static_cast<double>(paths_.size()));
        if (progress.cancelled()) return cancelledError();
        Result<slice::Detection> detection = slicePicture(*source->image, std::move(hints), choices_,
                                                          paths_.size() > 1 ? ofOneAmongMany : progress);
        if (!detection)
            return progress.cancelled() ? cancelledError() : detection.error().within(io::displayPath(path));
        detections_[index] = *std::move(detection);
        return {};
    }

    // Numbered strips, such as attack1 and attack2, stay apart. The first, middle and last decide.
    Status addIfFrames(const Series& series) {
        const std::vector<std::size_t>& members = series.members;
        const std::set<std::size_t> samples{members.front(), members[members.size() / 2], members.back()};
        std::size_t sheets = 0;
        for (const std::size_t index : samples) {
            if (const Status sliced = slice({index}, progress_); !sliced) return sliced;
            const bool cutByUser = (choices_.cell || choices_.counts) && gridCell(*detections_[index]);
            sheets += cutByUser || holdsSeveralPictures(*detections_[index], sizes_[index]) ? 1 : 0;
        }
        if (2 * sheets > samples.size()) return {};

        Keying keying = detections_[members.front()]->keying;
        for (const std::size_t index : samples)
            if (detections_[index]->keying.colors != keying.colors) keying = {};
        std::vector<Sheet> frames;
        for (const std::size_t index : members) {
            frames.push_back({.path = paths_[index], .size = sizes_[index], .keying = keying});
            inSeries_[index] = true;
        }
        const Document doc = seriesOf(series.name, std::move(frames));
        parts_.push_back({.order = std::ranges::min(members),
                          .doc = doc,
                          .source = OpenedSource{{.path = paths_[members.front()], .isSeries = true}, doc}});
        return {};
    }

    // Looks again at each image whose cell is not the commonest among its siblings, knowing theirs.
    Status shareCellSize(const std::vector<std::size_t>& siblings) {
        if (choices_.cell || choices_.counts) return {};
        std::map<std::pair<int, int>, int> votes;
        for (const std::size_t index : siblings)
            if (const std::optional<Size> cell = gridCell(*detections_[index])) ++votes[{cell->w, cell->h}];
        std::vector<std::pair<std::pair<int, int>, int>> ranking(votes.begin(), votes.end());
        std::ranges::stable_sort(ranking, [](const auto& a, const auto& b) { return a.second > b.second; });
        ranking.resize(std::min(ranking.size(), kMostSiblingCells));

        std::vector<Cutting> again;
        for (const std::size_t index : siblings) {
            const std::optional<Size> own = gridCell(*detections_[index]);
            std::vector<Size> cells;
            for (const auto& [sides, count] : ranking)
                if (const Size cell{sides.first, sides.second}; cell != own || count > 1)
                    cells.push_back(cell);
            if (!cells.empty() && cells.front() != own) again.push_back({index, std::move(cells)});
        }
        return sliceAll(again);
    }

    void addSheet(std::size_t index) {
        slice::Detection& detection = *detections_[index];
        const Sheet sheet{.path = paths_[index], .size = sizes_[index], .keying = detection.keying};
        Document doc = edit::addSlicedSheet({}, sheet, detection.proposals.front());
        parts_.push_back({index, std::move(doc), std::move(detection)});
    }

    // knight/idle.png and orc/idle.png give knight_idle and orc_idle.
    void prefixFolderNames() {
        std::unordered_map<std::string, std::set<Path>> foldersOfName;
        for (const Part& part : parts_)
            for (const Clip& clip : part.doc.clips)
                foldersOfName[clip.name].insert(paths_[part.order].parent_path().filename());
        for (Part& part : parts_)
            for (Shared<Clip>& clip : part.doc.clips)
                clip.update([&](Clip& named) {
                    const std::string folder = paths_[part.order].parent_path().filename().string();
                    named.name = repairedUtf8(foldersOfName[named.name].size() > 1 ? folder + "_" + named.name
                                                                                   : named.name);
                });
    }

    const std::vector<Path>& paths_;
    const SliceChoices& choices_;
    ImageCache& images_;
    Progress& progress_;
    std::vector<std::optional<slice::Detection>> detections_;
    std::vector<bool> inSeries_;
    std::vector<Size> sizes_;
    std::vector<Part> parts_;
};

}  // namespace

Document seriesOf(const std::string& name, std::vector<Sheet> sheets) {
    Document doc;
    Clip clip{.id = ClipId{1}, .name = repairedUtf8(name)};
    for (Sheet& sheet : sheets) {
        const auto number = static_cast<int>(doc.sheets.size() + 1);
        sheet.id = SheetId{number};
        const SpriteId sprite = doc.sprites.add(
            {.sheet = sheet.id, .rect = rectOf(sheet.size), .origin = bottomCentre(sheet.size)});
        clip.frames.emplace_back(Frame{.id = FrameId{number}, .sprite = sprite});
        doc.sheets.emplace_back(std::move(sheet));
    }
    doc.clips.emplace_back(std::move(clip));
    return doc;
}

Result<std::vector<Part>> openPictures(const std::vector<Path>& paths, const SliceChoices& choices,
                                       ImageCache& images, Progress& progress) {
    return PictureOpener(paths, choices, images, progress).open();
}

}  // namespace flipsheet::project
