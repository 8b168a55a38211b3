#pragma once

// Included first in every unit of the WebAssembly build. libc++'s introsort adds up to 12 kB for each element type and
// comparator, an eighth of the module in all. This more constrained overload of the function behind std::sort and
// std::ranges::sort is a Shell sort of about 300 bytes. If libc++ renames that function, only the size changes.

#include <utility>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Policy, class Iterator, class Compare>
    requires true
constexpr void __sort_impl(Iterator first, Iterator last, Compare& isLess) {
    const auto count = last - first;
    decltype(last - first) gap = 1;
    while (gap < count / 9) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (auto next = gap; next < count; ++next) {
            auto value = std::move(first[next]);
            auto index = next;
            for (; index >= gap && isLess(value, first[index - gap]); index -= gap) {
                first[index] = std::move(first[index - gap]);
            }
            first[index] = std::move(value);
        }
    }
}

_LIBCPP_END_NAMESPACE_STD
