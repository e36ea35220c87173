#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include "core/image/keying.hpp"

namespace flipsheet::project {

// A picture held as its keyed pixels and the runs of colour that keying removed, which is little more than
// one copy for the two.
class KeyedPicture {
public:
    // Null if the removed pixels vary so much, as in a photograph, that too little would be saved.
    static std::shared_ptr<const KeyedPicture> of(const Image& original, ImageRef keyed, Keying keying);

    const ImageRef& keyed() const { return keyed_; }
    const Keying& keying() const { return keying_; }
    Image original() const;

private:
    struct Run {
        std::uint32_t start = 0, length = 0;
        Rgba color{};
    };

    ImageRef keyed_;
    Keying keying_;
    std::deque<Run> removed_;  // grows without the long pause of a copy
};

}  // namespace flipsheet::project
