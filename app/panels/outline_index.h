#pragma once

#include "core/edit/entity_kinds.h"

#include <QStringList>

namespace escarp {

/// The entities of a level that match a search, grouped by kind and sorted, as rows: each group has a header row, which
/// its entities follow unless it is collapsed. An edit updates only the rows that it changes.
class OutlineIndex {
public:
    struct Group {
        EntityKind kind{};
        std::vector<Entity> entities{};
        bool isCollapsed = false;

        /// A group with no entity has no header.
        int getRowCount() const {
            return entities.empty() ? 0 : 1 + (isCollapsed ? 0 : static_cast<int>(entities.size()));
        }
    };
    struct Row {
        const Group* group = nullptr;
        const Entity* entity = nullptr; ///< Null for the header.
    };
    /// Where an entity is, or would be inserted.
    struct Position {
        std::size_t groupIndex = 0;
        std::ptrdiff_t entityIndex = 0;
        int headerRow = 0;
        bool isPresent = false;
    };

    /// An entity matches if each word of `search` is part of its id, name, type, team or location, or of one of its
    /// values. A word with `=` must begin a `KEY=VALUE`.
    void rebuild(const Level& level, const QString& search, const std::set<EntityKind>& collapsedKinds);
    bool matches(const Level& level, const Entity& entity) const;

    int getRowCount() const;
    /// `row` is from 0 to `getRowCount() - 1`.
    Row getRow(int row) const;
    const Group& getGroup(const Position& position) const { return m_groups[position.groupIndex]; }

    /// None if there is no group for the entity's kind, which only `rebuild` adds.
    std::optional<Position> findPosition(const Entity& entity) const;
    void insert(const Position& position, const Entity& entity);
    void replace(const Position& position, const Entity& entity);
    void erase(const Position& position);

private:
    QStringList m_searchWords;
    std::vector<Group> m_groups;
};

} // namespace escarp
