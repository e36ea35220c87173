#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/formats/format.hpp"
#include "core/project/image_cache.hpp"
#include "core/project/used_files.hpp"
#include "core/slice/detect.hpp"

namespace flipsheet::project {

// A definition, a series or a folder that was opened. linkedToSources() makes a project's memory of it.
struct OpenedSource {
    Source heading{};
    Document doc{};             // what it gave alone
    bool namesFacings = false;  // else they are guessed
    std::size_t firstClip = 0;  // where its clips stand among all
};

// An image that took its clips from what lies beside it.
struct DefinedImage {
    Path image{};
    std::vector<Path> definitions{};
    std::int64_t clips = 0;
    std::int64_t spareFrames = 0;  // found on it too; they are on the sheet, but in no clip
};

struct Opened : Origin {
    Document doc{};
    std::vector<std::string> warnings{};
    std::map<SheetId, slice::Detection> detections{};  // for the sheets that were sliced on the way
    std::vector<std::string> unreadable{};             // those warnings that tell of a folder's damaged files
    std::vector<std::pair<Path, const formats::Format*>> gameFiles{};  // those that the runtime reads too
    std::vector<OpenedSource> sources{};
    std::set<Path> damagedFiles{};
    std::vector<DefinedImage> definedImages{};
    std::vector<std::shared_ptr<void>>
        archives{};  // the art of zips stays unpacked for as long as these live
};

// Opening's warnings, and what detection had to say of each sheet.
std::vector<std::string> warningsOf(const Opened& opened);

// What an image takes from a definition beside it. With a grid or a grouping chosen, it takes no clips.
enum class Beside {
    Everything,
    UnlessPartial,  // only the frames, from an export of our own that uses just some of the image's
    OnlyFrames,
    Ignore,
};

// What the user has settled about slicing. The rest is detected.
struct SliceChoices {
    std::optional<Size> cell{};
    std::optional<Size> counts{};  // columns and rows
    std::optional<Point> offset{};
    std::optional<Point> gap{};
    std::optional<Keying> keying{};
    std::optional<Grouping> grouping{};
    std::set<Path> passedOver{};  // files of a folder, or beside an image, that are not to be opened
    bool listsGroupings = false;  // in each detection
    Beside beside = Beside::Everything;
};

// Opens projects, definitions, images, folders and zips as one document. Images are sliced by their best
// proposal, unless a definition lies beside them; numbered images of one picture each form a clip. A project
// opens even if an image is missing.
Result<Opened> openInputs(const std::vector<Path>& paths, ImageCache& images, Progress& progress,
                          const SliceChoices& choices = {});

// What the name of an image, and any definition beside it, say about its frames.
slice::Hints hintsFor(const Path& image, ImageCache& images);

// The endings of the files that can be opened, in lower case with their dot.
std::vector<std::string> openableExtensions();

}  // namespace flipsheet::project
