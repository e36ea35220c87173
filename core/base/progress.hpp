#pragma once

#include <atomic>

#include "core/base/result.hpp"

namespace flipsheet::inline base {

// Joins slow work to whoever waits for it, on any thread.
class Progress {
public:
    // Gives false once the work should stop.
    bool report(double fraction) {
        fraction_.store(fraction, std::memory_order_relaxed);
        return !cancelled();
    }
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }

    void cancel() { cancelled_.store(true); }
    bool cancelled() const { return cancelled_.load(); }

private:
    std::atomic<double> fraction_{0};
    std::atomic<bool> cancelled_{false};
};

inline Error cancelledError() {
    return {"cancelled"};
}

}  // namespace flipsheet::inline base
