// The editor's entry points in a browser. app/platform/web/page/module.js calls them.
#include <emscripten/emscripten.h>

#include <cstring>

#include "app/platform/web/page_loop.hpp"

namespace {

// It is never destroyed: a page ends with its tab.
flipsheet::platform::PageLoop& loop() {
    static auto* const made = new flipsheet::platform::PageLoop();
    return *made;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool answerEvent(const char* json) {
    return loop().answer(json);
}

EMSCRIPTEN_KEEPALIVE int drawFrame(int width, int height, double density) {
    return loop().draw({width, height}, density);
}

EMSCRIPTEN_KEEPALIVE int doWork() {
    return loop().work();
}

// The caller frees it.
EMSCRIPTEN_KEEPALIVE char* listWidgets() {
    return strdup(loop().widgetMap().c_str());
}
}
