#pragma once

#include <ctime>

namespace flipsheet::test {

// Of the calling thread alone: jobs may run beside it.
inline double threadMillis() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

}  // namespace flipsheet::test
