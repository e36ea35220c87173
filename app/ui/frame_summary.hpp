#pragma once

#include <optional>
#include <utility>

#include "app/editor/state/tab.hpp"
#include "app/ui/vocabulary.hpp"
#include "core/edit/hits.hpp"

namespace flipsheet::ui {

// The value that several things share; none once two have differed.
template <class Value>
class Common {
public:
    void add(const Value& value) {
        if (isFirst_) value_ = value;
        if (!std::exchange(isFirst_, false) && value_ != value) value_.reset();
    }
    const std::optional<Value>& operator*() const { return value_; }

private:
    std::optional<Value> value_;
    bool isFirst_ = true;
};

struct CommonToFrames {
    Common<Ticks> duration, length;
    Common<double> originX, originY, offsetX, offsetY;
    Common<bool> flipX, flipY;
    Common<double> motionX, motionY;
    Common<double> distanceX, distanceY;  // of each clip's frames together
};

// Keeps its answer until the document or the selection changes, as that may be every frame of a project.
class FrameSummary {
public:
    const CommonToFrames& of(const EditSession& session, const edit::FrameSelection& frames);

private:
    int revision_ = -1;
    edit::FrameSelection frames_;
    CommonToFrames common_;
};

struct CommonToHit {
    BoxRun extent{};
    std::vector<edit::HitValue> values{};
};

// The same for a box, which may last as many frames.
class HitSummary {
public:
    const CommonToHit& of(const EditSession& session, const edit::BoxRef& box);

private:
    int revision_ = -1;
    edit::BoxRef box_;
    CommonToHit common_;
};

}  // namespace flipsheet::ui
