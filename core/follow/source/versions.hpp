#pragma once

#include <unordered_map>

#include "core/follow/source/held_frames.hpp"
#include "core/follow/source/sprite_fitter.hpp"

namespace flipsheet::follow {

// A source as the project remembers it and as it is now, side by side, and what will be remembered next.
struct SourceVersions {
    SourceVersions(const Document& doc, const Source& before, const Reading& reading,
                   const SpriteFitter& fitter);

    const Source& old;
    const Reading& now;
    const std::vector<ListedFrame> oldFrames, newFrames;
    std::unordered_map<std::uint64_t, int> oldWithKey;
    std::vector<Fingerprint> oldLooks;  // as far as the project's sprites tell
    SourcePairing pairing;
    std::vector<CanvasChange> canvases;
    std::vector<int> anchors;  // for each old frame, the latest up to it that is still in its clip, or -1

    // These start as the new version has them, with keys. The clips have no frames.
    std::vector<SourceClip> nextClips;
    std::vector<SourceFrame> nextFrames;
    // Of the old version, what is remembered although the source no longer has it.
    std::vector<bool> keepsClip, keepsFrame;

    // The old frame that one of the project follows, or -1.
    int oldOf(const Frame& frame, const Sprite* sprite, const SpriteFitter& fitter) const;
    // Its place in the next memory.
    std::pair<int, int> rankOf(int oldFrame, int newFrame) const;
    Source nextMemory() const;
};

}  // namespace flipsheet::follow
