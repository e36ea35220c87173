#pragma once

namespace flipsheet::kit {

// A drag previews from the committed document, then commits once or is cancelled.
enum class Phase { Preview, Commit, Cancel };

}  // namespace flipsheet::kit
