#include "core/base/diagnostic.h"

#include "core/base/cause.h"

#include <algorithm>

namespace escarp {
namespace {

/// `Deep Water` gives `deep water`; `NPC` stays as it is.
std::string inSentence(std::string name) {
    const auto within = [](char letter, char first, char last) { return letter >= first && letter <= last; };
    for (std::size_t index = 0; index + 1 < name.size(); ++index) {
        if ((index == 0 || name[index - 1] == ' ') && within(name[index], 'A', 'Z') &&
            within(name[index + 1], 'a', 'z')) {
            name[index] = static_cast<char>(name[index] - 'A' + 'a');
        }
    }
    return name;
}

} // namespace

std::string Diagnostic::message() const {
    // One pass, so that a "%2" inside an argument stays text.
    std::string filled;
    std::size_t first = 0; // The argument that this part of the template calls %1.
    std::size_t used = 0;
    for (std::size_t at = 0; at < messageTemplate.size(); ++at) {
        // `%l1` is a name in lower case. A language that keeps its capitals, as German does, writes `%1`.
        const bool lowers = messageTemplate[at + 1] == 'l';
        const std::size_t digit = at + (lowers ? 2 : 1);
        const auto number = static_cast<std::size_t>(messageTemplate[digit] - '1');
        if (messageTemplate[at] == '%' && number < arguments.size() - first) {
            filled += lowers ? inSentence(arguments[first + number]) : arguments[first + number];
            used = std::max(used, first + number + 1);
            at = digit;
        } else if (messageTemplate[at] == templatePartEnd) {
            first = used;
        } else {
            filled += messageTemplate[at];
        }
    }
    return filled;
}

std::string Diagnostic::text() const {
    std::string place = location.file;
    if (location.line > 0) {
        place += place.empty() ? "line " : ":";
        place += std::to_string(location.line);
    }
    if (!location.field.empty()) {
        place += place.empty() ? "" : ": ";
        place += location.field;
    }
    return place.empty() ? message() : place + ": " + message();
}

Diagnostic withCause(Diagnostic effect, const Diagnostic& cause, std::string_view joint) {
    effect.messageTemplate.append(1, templatePartEnd).append(joint).append(1, templatePartEnd);
    effect.messageTemplate.append("%1").append(1, templatePartEnd).append(cause.messageTemplate);
    effect.arguments.push_back(Diagnostic{{}, {}, {}, cause.location}.text());
    effect.arguments.append_range(cause.arguments);
    return effect;
}

} // namespace escarp
