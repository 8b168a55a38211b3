#pragma once

#include <cstdint>
#include <string_view>

// Hashes that go into level files, and so are the same on every platform.
namespace escarp {

/// FNV-1a.
constexpr std::uint64_t hashText(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325) {
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return hash;
}

/// Mixes `value` into `hash` with the finalizer of SplitMix64, so that results can be summed without cancelling.
constexpr std::uint64_t hashInteger(std::uint64_t value, std::uint64_t hash) {
    hash += value;
    hash = (hash ^ hash >> 30U) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 27U) * 0x94d049bb133111eb;
    return hash ^ hash >> 31U;
}

} // namespace escarp
