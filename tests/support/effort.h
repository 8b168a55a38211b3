#pragma once

#include <QtGlobal>

namespace escarp::test {

/// A property test's number of boards, or of finds to expect among them, at `ESCARP_EFFORT` percent of the usual.
inline unsigned scaled(unsigned usual) {
    const int percent = qEnvironmentVariableIntValue("ESCARP_EFFORT");
    return percent > 0 ? usual * percent / 100 : usual;
}

} // namespace escarp::test
