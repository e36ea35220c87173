#include <emscripten/emscripten.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

#include "app/platform/system.hpp"
#include "app/platform/web/page_calls.hpp"
#include "core/base/yield.hpp"

// The C stack's pointer, from Emscripten's runtime.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* emscripten_stack_get_current();
extern "C" void _emscripten_stack_restore(void* top);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace flipsheet::platform {
namespace {

// The browser switches its own stack, which holds calls and plain variables. What has an address lies on a
// second one, in the module's memory, which is switched here.
class PageFiber final : public editor::Fiber {
public:
    explicit PageFiber(std::function<void()> function) : function_(std::move(function)) {}

    void resume() override {
        void* const outside = emscripten_stack_get_current();
        running = this;
        resumedAt_ = lookedAt_ = Clock::now();
        pageResumeFiber(this);
        running = nullptr;
        _emscripten_stack_restore(outside);
    }

    void suspend() override {
        void* const inside = emscripten_stack_get_current();
        pageSuspendFiber(this);
        _emscripten_stack_restore(inside);
    }

    void enter() {
        _emscripten_stack_restore(stack_.get() + 1);
        call();
    }

    // A look at the clock takes longer than most steps between two calls, but one block of a flat picture
    // unpacks to megabytes. So calls are passed over only while they come quickly.
    void suspendIfOverdue() {
        if (++calls_ < callsPerLook_) return;
        const Clock::time_point now = Clock::now();
        const bool cameQuickly = now - std::exchange(lookedAt_, now) < kQuickCalls;
        callsPerLook_ = cameQuickly ? std::min(callsPerLook_ + 1, kMostCallsPerLook) : 1;
        calls_ = 0;
        if (now - resumedAt_ > kLongestTurn) suspend();
    }

    static inline PageFiber* running = nullptr;

private:
    using Clock = std::chrono::steady_clock;

    struct alignas(16) Stack {
        std::byte bytes[std::size_t{8} << 20];  // as much as a thread gets
    };

    static constexpr std::chrono::milliseconds kLongestTurn{25}, kQuickCalls{2};
    static constexpr int kMostCallsPerLook = 16;

    // Apart from enter(), so that nothing of it lies on the stack of before.
    [[gnu::noinline]] void call() { function_(); }

    std::function<void()> function_;
    std::unique_ptr<Stack> stack_ = std::make_unique_for_overwrite<Stack>();
    Clock::time_point resumedAt_, lookedAt_;
    int calls_ = 0, callsPerLook_ = 1;
};

void suspendJobIfOverdue() {
    if (PageFiber::running != nullptr) PageFiber::running->suspendIfOverdue();
}

}  // namespace

std::unique_ptr<editor::Fiber> makeFiber(std::function<void()> function) {
    yieldIfOverdue = suspendJobIfOverdue;
    return std::make_unique<PageFiber>(std::move(function));
}

extern "C" EMSCRIPTEN_KEEPALIVE void enterFiber(void* fiber) {
    static_cast<PageFiber*>(fiber)->enter();
}

// The codecs report no progress, but are compiled to call this: see third_party/ports/Web.cmake.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __cyg_profile_func_enter_bare() {
    suspendJobIfOverdue();
}

}  // namespace flipsheet::platform
