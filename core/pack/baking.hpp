#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/pack/losses.hpp"
#include "core/pack/names.hpp"
#include "core/pack/repack.hpp"
#include "core/pack/step_effects.hpp"
#include "core/pack/timeline.hpp"

namespace flipsheet::pack {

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
    Path firstPage{};
    std::span<const SheetImages> otherVariants{};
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
    EvenEntries even{};        // for Clock::Even
    EffectsByStart effects{};  // for Clock::Exact
};

struct BakedPage {
    std::string name{};  // beside the definition
    Size size{};
    ImageRef pixels{};
};

// A document as an engine can take it. Clips without frames are left out.
struct Baked {
    Document doc{};
    std::vector<BakedPage> pages{};
    std::vector<BakedClip> clips{};
    Rect canvas{};  // around every clip's
    double fullness = 0;
    std::vector<std::string> warnings{};  // what the engine could not hold
};

Result<Baked> bake(const Document& doc, const SheetImages& images, const PackSettings& settings,
                   const Recipe& recipe, Progress& progress);

// Where the picture lies within a box that is given from the character's position.
inline Point cornerWithin(const Rect& box, const Picture& picture) {
    return picture.placed.corner() - box.corner();
}

}  // namespace flipsheet::pack
