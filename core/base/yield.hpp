#pragma once

namespace flipsheet::inline base {

// Set where jobs take turns with drawing, as in a browser.
inline void (*yieldIfOverdue)() = nullptr;

// For each row of a loop that has no Progress but may go over a whole sheet. A job may be suspended in here,
// and no lock keeps others out then, so leave no shared state half changed across it.
inline void mayYield() {
    if (yieldIfOverdue != nullptr) yieldIfOverdue();
}

}  // namespace flipsheet::inline base
