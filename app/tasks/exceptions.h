#pragma once

#include "core/base/diagnostic.h"

#include <functional>
#include <type_traits>

namespace escarp {

/// Converts the exception that is being handled to an error. Call it only inside a `catch` block.
Diagnostic describeCurrentException();

/// Calls `function`, which returns a `Result`, and returns any exception that it throws as the error.
template <typename Function, typename... Arguments>
std::invoke_result_t<Function, Arguments...> catchExceptions(Function&& function, Arguments&&... arguments) {
    try {
        return std::invoke(std::forward<Function>(function), std::forward<Arguments>(arguments)...);
    } catch (...) {
        return std::unexpected(describeCurrentException());
    }
}

} // namespace escarp
