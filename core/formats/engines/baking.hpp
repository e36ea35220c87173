#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/engines/losses.hpp"
#include "core/formats/engines/names.hpp"
#include "core/formats/engines/timeline.hpp"
#include "core/formats/formats.hpp"

namespace flipsheet {

// How an engine counts time.
enum class Clock {
    Own,     // it plays a clip as authored, so nothing is unrolled
    Exact,   // any duration for each entry
    Millis,  // whole milliseconds for each entry
    Even,    // one frame rate a clip
};

// What an engine needs done to a document.
struct Recipe {
    std::string_view title{};  // as warnings name it
    Holds holds{};
    Clock clock = Clock::Exact;
    NameRule names{};
    bool onePage = false;
    bool wholeCells = false;  // an untrimmed grid, unless a strip was asked for
    bool cellForEachFrame = false;
    std::int64_t mostEntries = kMaxEntries;
    Path firstPage{};  // none: named after the definition
};

struct Picture {
    int page = 0;
    Rect rect{};    // on the page
    Rect placed{};  // from the character's position
};

struct BakedClip {
    Shared<Clip> clip{};              // as packed
    std::string name{};               // as the format spells it
    std::vector<Picture> pictures{};  // one for each authored frame
    Rect canvas{};                    // from the character's position
    Timeline played{};                // with the steps of no duration
    Timeline shown{};
    EvenEntries even{};  // for Clock::Even
};

struct BakedPage {
    std::string name{};  // beside the definition
    Size size{};
};

// A document as an engine can take it. Clips without frames are left out.
struct Baked {
    Document doc{};
    std::string stem{};  // of the definition, safe in a file's name
    std::vector<BakedPage> pages{};
    std::vector<BakedClip> clips{};
    Rect canvas{};  // around every clip's
    Export out{};   // so far: the pages, and the warnings
};

Result<Baked> bake(const ExportRequest& request, const Recipe& recipe);

// Adds a file in the definition's folder.
void addFileBeside(Baked& baked, const ExportRequest& request, const std::string& name, std::string bytes);

// The whole export, with the definition as its last file.
Result<Export> withDefinition(Baked& baked, const Path& path, std::string bytes);

// Where the picture lies within a box that is given from the character's position.
inline Point cornerWithin(const Rect& box, const Picture& picture) {
    return picture.placed.corner() - box.corner();
}

// A frame rate with the noise of division taken off: "12", "6.666666667".
std::string rateText(double rate);

}  // namespace flipsheet
