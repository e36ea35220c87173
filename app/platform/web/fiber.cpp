#include <emscripten/emscripten.h>

#include <chrono>
#include <memory>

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
        resumedAt_ = Clock::now();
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

    void suspendIfOverdue() {
        if (Clock::now() - resumedAt_ > kLongestTurn) suspend();
    }

    static inline PageFiber* running = nullptr;

private:
    using Clock = std::chrono::steady_clock;

    struct alignas(16) Stack {
        std::byte bytes[std::size_t{8} << 20];  // as much as a thread gets
    };

    static constexpr std::chrono::milliseconds kLongestTurn{25};

    // Apart from enter(), so that nothing of it lies on the stack of before.
    [[gnu::noinline]] void call() { function_(); }

    std::function<void()> function_;
    std::unique_ptr<Stack> stack_ = std::make_unique_for_overwrite<Stack>();
    Clock::time_point resumedAt_;
};

void suspendJobIfOverdue() {
    constexpr unsigned kCallsPerLook = 16;  // at the clock, which takes longer than many of them
    static unsigned calls = 0;
    if (++calls % kCallsPerLook == 0 && PageFiber::running != nullptr) PageFiber::running->suspendIfOverdue();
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
