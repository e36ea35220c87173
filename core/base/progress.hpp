#pragma once

#include <atomic>
#include <functional>

#include "core/base/result.hpp"

namespace flipsheet::inline base {

// Joins slow work to whoever waits for it, on any thread.
class Progress {
public:
    Progress() = default;
    // For one step among many: it stops and yields with `whole`, and leaves its fraction alone.
    explicit Progress(Progress* whole)
        : onReport_([this, whole] {
              if (!whole->goesOn()) cancel();
          }) {}

    // Gives false once the work should stop. Where there are no threads, the work is suspended in here while
    // the window draws, so hold no lock across it.
    bool report(double fraction) {
        fraction_.store(fraction, std::memory_order_relaxed);
        if (onReport_) onReport_();
        return !cancelled();
    }
    // As report(), with nothing new to tell.
    bool goesOn() { return report(fraction()); }
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }

    void cancel() { cancelled_.store(true); }
    bool cancelled() const { return cancelled_.load(); }

    // The yield point, for whoever runs the work. Set it before the work starts.
    void onReport(std::function<void()> yield) { onReport_ = std::move(yield); }

private:
    std::atomic<double> fraction_{0};
    std::atomic<bool> cancelled_{false};
    std::function<void()> onReport_;
};

inline Error cancelledError() {
    return {"cancelled"};
}

}  // namespace flipsheet::inline base
