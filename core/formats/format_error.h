#pragma once

#include "core/base/diagnostic.h"

#include <new>
#include <type_traits>

namespace escarp {

/// Unwinds a reader, a writer or a command from its first fault. A format's entry points never let one out: they
/// use `catchFormatError`.
struct FormatError {
    Diagnostic diagnostic;
};

[[noreturn]] inline void throwFormatError(std::string code, std::string messageTemplate,
                                          std::vector<std::string> arguments = {}, Location location = {}) {
    throw FormatError{{std::move(code), std::move(messageTemplate), std::move(arguments), std::move(location)}};
}

template <typename Value>
Value valueOrThrow(Result<Value> result) {
    if (!result) {
        throw FormatError{std::move(result.error())};
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

template <typename Work>
Result<std::invoke_result_t<Work>> catchFormatError(const Work& work) {
    try {
        return work();
    } catch (FormatError& rejection) {
        return std::unexpected(std::move(rejection.diagnostic));
    } catch (const std::bad_alloc&) {
        return failure("out-of-memory", ESCARP_TR("there is not enough memory for this file"));
    }
}

} // namespace escarp
