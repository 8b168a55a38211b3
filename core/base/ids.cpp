#include "core/base/ids.h"

namespace escarp {

std::string slug(std::string_view name) {
    std::string result;
    bool gap = false;
    for (const char letter : name) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        const bool kept = upper || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          static_cast<unsigned char>(letter) >= 0x80;
        if (kept) {
            if (gap && !result.empty()) {
                result += '-';
            }
            result += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        gap = !kept;
    }
    return result.empty() ? "unnamed" : result;
}

} // namespace escarp
