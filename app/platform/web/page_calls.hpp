#pragma once

#include <cstdint>

// What the page's scripts do for the editor. main.js hands these to the module as it starts.
namespace flipsheet::platform {
extern "C" {

// renderer.js. Pixels are RGBA, and vertices are ImGui's.
std::uint32_t pageCreateTexture(const void* pixels, int width, int height);
void pageDestroyTexture(std::uint32_t texture);
void pageSmoothTexture(std::uint32_t texture);
void pageClear(int red, int green, int blue);
void pageLoadTriangles(const void* vertices, int vertexBytes, const void* indices, int indexBytes);
void pageDrawTriangles(std::uint32_t texture, int firstVertex, int firstIndex, int indexCount, int clipX,
                       int clipY, int clipWidth, int clipHeight);

// text.js. The baseline starts at (x, y).
double pageMeasureText(const char* text, bool isRightToLeft, double em, bool isStrong);
void pageDrawText(const char* text, bool isRightToLeft, double em, bool isStrong, int x, int y, void* pixels,
                  int width, int height);

// pointer.js
void pageSetCursor(const char* cssName);

// keys.js. `field` tells one typing from the next, and is 0 for none. The caret is in the canvas's pixels.
void pageFollowCaret(int field, double x, double y, double height);
void pageWriteClipboard(const char* text);

// sound.js. Left and right come in turn.
void pageOpenAudio();
void pagePlaySound(const std::int16_t* samples, int count, int rate);
void pageStopSounds();

// fibers.js. The last two return only once the other side has stopped.
bool pageCanSuspend();
void pageResumeFiber(void* fiber);
void pageSuspendFiber(void* fiber);

// main.js
void pageSetTitle(const char* title);
}
}  // namespace flipsheet::platform
