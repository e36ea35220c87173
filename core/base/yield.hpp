#pragma once

namespace flipsheet::inline base {

// Set where jobs take turns with drawing, as in a browser.
inline void (*yieldIfOverdue)() = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// For each row of a loop that has no Progress but may go over a whole sheet. A job may be suspended in here,
// so hold no lock across it.
inline void mayYield() {
    if (yieldIfOverdue != nullptr) yieldIfOverdue();
}

}  // namespace flipsheet::inline base
