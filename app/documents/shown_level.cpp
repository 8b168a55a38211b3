#include "app/documents/shown_level.h"

#include "core/edit/patch.h"

#include <ranges>

namespace escarp {

const Level& ShownLevel::getLevel(const Level& documentLevel) const {
    for (const std::optional<Level>& level : m_overrides | std::views::reverse) {
        if (level) {
            return *level;
        }
    }
    return documentLevel; // NOLINT(bugprone-return-const-ref-from-parameter): a document owns it
}

bool ShownLevel::isOverridden() const {
    return std::ranges::any_of(m_overrides, [](const std::optional<Level>& level) { return level.has_value(); });
}

ChangeSet ShownLevel::setOverride(LevelSource source, std::optional<Level> level, const Level& documentLevel) {
    const Level before = getLevel(documentLevel);
    m_overrides.at(static_cast<std::size_t>(source)) = std::move(level);
    return Patch::between(before, getLevel(documentLevel)).changes();
}

} // namespace escarp
