#pragma once

#include <cstddef>

namespace escarp::test {

/// Observes the global `operator new`, which allocation_hook.cpp replaces, on the calling thread.
struct AllocationHook {
    std::size_t count = 0;
    std::size_t failingCount = 0; ///< The allocation that raises `count` to this throws `std::bad_alloc`.
};

AllocationHook& getAllocationHook();

} // namespace escarp::test
