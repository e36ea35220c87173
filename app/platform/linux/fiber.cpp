#include <sys/mman.h>
#include <ucontext.h>

#include <new>

#include "app/platform/system.hpp"

namespace flipsheet::platform {
namespace {

// As much as a thread gets. Pages that are never touched cost nothing.
constexpr std::size_t kStackBytes = std::size_t{8} << 20;
constexpr std::size_t kGuardBytes = std::size_t{64} << 10;

class ContextFiber final : public editor::Fiber {
public:
    explicit ContextFiber(std::function<void()> function)
        : function_(std::move(function)),
          stack_(mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK,
                      -1, 0)) {
        if (stack_ == MAP_FAILED) throw std::bad_alloc();
        mprotect(stack_, kGuardBytes, PROT_NONE);
        getcontext(&inside_);
        inside_.uc_stack.ss_sp = stack_;
        inside_.uc_stack.ss_size = kStackBytes;
        inside_.uc_link = &outside_;
        // glibc passes whole pointers on 64-bit machines, though POSIX promises only ints.
        makecontext(&inside_, reinterpret_cast<void (*)()>(&enter), 1, this);
    }
    ~ContextFiber() override { munmap(stack_, kStackBytes); }
    ContextFiber(const ContextFiber&) = delete;
    ContextFiber& operator=(const ContextFiber&) = delete;

    void resume() override { swapcontext(&outside_, &inside_); }
    void suspend() override { swapcontext(&inside_, &outside_); }

private:
    static void enter(ContextFiber* fiber) { fiber->function_(); }

    std::function<void()> function_;
    void* stack_;
    ucontext_t inside_{};
    ucontext_t outside_{};
};

}  // namespace

std::unique_ptr<editor::Fiber> makeFiber(std::function<void()> function) {
    return std::make_unique<ContextFiber>(std::move(function));
}

}  // namespace flipsheet::platform
