#pragma once

#include <functional>
#include <memory>

namespace flipsheet::editor {

// A function with a stack of its own, which can stop in the middle and go on later. The platform makes them.
class Fiber {
public:
    // Only before it has begun or after it has ended, as nothing unwinds its stack.
    virtual ~Fiber() = default;

    // From outside. Runs the function until it suspends or returns.
    virtual void resume() = 0;
    // From inside. Returns from resume().
    virtual void suspend() = 0;
};

// The function throws nothing.
using MakeFiber = std::unique_ptr<Fiber> (*)(std::function<void()> function);

}  // namespace flipsheet::editor
