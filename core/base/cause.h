#pragma once

#include "core/base/diagnostic.h"

namespace escarp {

/// Ends a part of a message template. Each part is translated by itself, and counts its own arguments from `%1`.
constexpr char templatePartEnd = '\v';

/// `effect`, the joint, and then `cause` with its location. Unlike a finished message that is passed as an argument,
/// the cause can still be translated.
Diagnostic withCause(Diagnostic effect, const Diagnostic& cause, std::string_view joint = ESCARP_TR(": "));

} // namespace escarp
