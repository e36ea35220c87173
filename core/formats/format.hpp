#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"
#include "core/formats/files.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::formats {

struct ImportRequest {
    const Path& path;        // absolute
    std::string_view bytes;  // text is UTF-8 by now, whatever it was saved as
    Files& files;
};

struct Import {
    Document doc{};
    std::vector<std::string> warnings{};
    std::optional<SheetSource> ownSheet{};  // of a file that is its own image, to spare a second decoding
    // Set for a sound file that holds no animation, such as a menu's scene. A folder passes over it.
    std::string emptyBecause{};
};

// How one clip of an import is to play from now on.
struct Retiming {
    std::size_t clip = 0;            // its place among the clips that read() gives
    std::vector<Ticks> durations{};  // one for each frame that read() gives it, with the speed applied
    Playback playback{};             // of speed 1
    // Whether they differ from what the file says. What does not is left as it is spelled.
    bool newDurations = false;
    bool newPlayback = false;
};

struct WriteBackRequest {
    const ImportRequest& source;
    const Document& said;  // what read() makes of it
    const std::vector<Retiming>& retimings;
};

// Replaces a stretch of a file's text as formats see it: UTF-8 with LF line ends.
struct TextEdit {
    Path file{};  // the source, or one that it read through Files::text()
    std::size_t at = 0;
    std::size_t length = 0;
    std::string text{};
};

struct WriteBack {
    std::vector<TextEdit> edits{};        // in any order; they may not overlap
    std::vector<std::string> warnings{};  // what the file cannot hold, each naming its clip
};

// Where an export puts the files and folders that the user did not name. All of those are named here.
class Places {
public:
    virtual ~Places() = default;

    // With a name that every system takes. Where the folder has one that differs only in case, it is that.
    virtual Path placeFor(const Path& folder, std::string_view name) = 0;
    // The same, if an image may be written there.
    virtual std::optional<Path> placeForImage(const Path& folder, std::string_view name) = 0;
    // Whether that image would be free, but that another export needs it.
    virtual bool isAnotherExportsImage(const Path& folder, std::string_view name) = 0;
    // Whether other variants are exported to that folder too, so that a file named after a clip would clash.
    virtual bool isSharedByVariants(const Path& /*folder*/) { return false; }
};

struct ExportRequest {
    const Document& doc;  // holds only the clips to be written
    const ExportTarget& target;
    const SheetImages& images;
    Progress& progress;
    Files& files;
    Places& places;
    std::span<const SheetImages> otherVariants{};  // whose art must fit the same rectangles
};

struct Export {
    std::vector<OutputFile> files{};      // in writing order: images first, the definition last
    std::vector<std::string> warnings{};  // what the format could not hold
    std::vector<ImageRef> pages{};        // the packed images, for the dialog to show
    double fullness = 0;                  // the share of the pages that pictures cover, 0 to 1
    std::vector<Path> sounds{};           // the files that it names
    Rect cell{};                          // of a plain sheet, from the character's position
};

enum class PackingUse { Never, Optional, Always };

struct Format {
    std::string_view id{};         // for -f
    std::string_view title{};      // "Godot 4 SpriteFrames"
    std::string_view extension{};  // ".tres"; empty for a folder
    std::string_view summary{};    // one line on what it holds
    std::string_view alsoOpens{};  // another ending of the files that it reads
    PackingUse packing = PackingUse::Never;
    bool holdsOneClip = false;
    // Whether a file is of this format, by its content.
    bool (*recognises)(std::string_view bytes) = nullptr;
    // Errors name the place in the file; the caller adds the file's name.
    Result<Import> (*read)(const ImportRequest&) = nullptr;
    // Gives bytes and touches no file.
    Result<Export> (*write)(const ExportRequest&) = nullptr;
    // Puts timing into a file that read() has taken, and changes nothing else.
    Result<WriteBack> (*writeBack)(const WriteBackRequest&) = nullptr;
    // Why a game that uses our runtime could not load these undecoded bytes; empty if it could.
    std::string (*runtimeRefusal)(std::string_view bytes) = nullptr;
};

}  // namespace flipsheet::formats
