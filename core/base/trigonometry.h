#pragma once

#include <cmath>
#include <utility>

namespace escarp {

/// Rounded to multiples of 2^-40. Maths libraries differ in the last bits, and most near 0, which would make an export
/// differ between Linux and Windows. A quarter turn gives exactly 0 and 1.
inline std::pair<double, double> computeSineAndCosine(double radians) {
    const auto roundResult = [](double value) { return std::rint(value * 0x1p40) * 0x1p-40 + 0.0; }; // Never -0.
    return {roundResult(std::sin(radians)), roundResult(std::cos(radians))};
}

} // namespace escarp
