#pragma once

namespace escarp::movement {

/// Asks for memory that will soon be read, so that many waits for it overlap. It changes nothing else.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace escarp::movement
