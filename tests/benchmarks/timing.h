#pragma once

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>
#include <print>
#include <string>

namespace escarp::test {

/// The processor time that `work` takes, in seconds.
template <typename Work>
double secondsFor(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The times of two pieces of work, in seconds.
struct Race {
    double first = std::numeric_limits<double>::max();
    double second = std::numeric_limits<double>::max();
};

/// Runs the two in turn for about a second, so that they meet the same noise, and keeps the best time of each.
/// A timing covers `repeats` calls, for work that is too short for the clock.
template <typename First, typename Second>
Race race(const First& first, const Second& second, int repeats = 1) {
    const auto timed = [&](const auto& work) {
        return secondsFor([&] {
                   for (int repeat = 0; repeat < repeats; ++repeat) {
                       work();
                   }
               }) /
               repeats;
    };
    Race best;
    for (const std::clock_t start = std::clock(); std::clock() - start < CLOCKS_PER_SEC;) {
        best = {std::min(best.first, timed(first)), std::min(best.second, timed(second))};
    }
    return best;
}

inline void printHeading(const char* title, const char* first, const char* second) {
    std::println("\n{:<50} {:>12} {:>12} {:>8}  {}", title, first, second, "ratio", "target");
}

/// The ratio is the first time over the second.
inline void printRow(const std::string& name, Race times, const char* target = "") {
    std::println("{:<50} {:9.3f} ms {:9.3f} ms {:7.2f}x  {}", name, times.first * 1000, times.second * 1000,
                 times.first / times.second, target);
    std::fflush(stdout);
}

} // namespace escarp::test
