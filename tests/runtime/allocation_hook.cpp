#include "tests/runtime/allocation_hook.h"

#include <cstdlib>
#include <new>

escarp::test::AllocationHook& escarp::test::getAllocationHook() {
    thread_local AllocationHook hook;
    return hook;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size);
}

void* operator new(std::size_t size) {
    escarp::test::AllocationHook& hook = escarp::test::getAllocationHook();
    void* const memory = ++hook.count != hook.failingCount ? std::malloc(size) : nullptr;
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
