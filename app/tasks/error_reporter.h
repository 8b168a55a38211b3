#pragma once

#include <QString>

namespace escarp {

/// Shows the designer an error without blocking.
class ErrorReporter {
public:
    virtual ~ErrorReporter() = default;

    virtual void reportError(const QString& message) = 0;
};

} // namespace escarp
