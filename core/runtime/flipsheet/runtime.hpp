#pragma once

// All of the runtime that needs only the standard library. Include json.hpp as well for game JSON.

#include "animations.hpp"
#include "overlap.hpp"
#include "player.hpp"
#include "text.hpp"
#include "watch.hpp"
