#pragma once

#include "core/grid/cell.h"
#include "core/model/entity.h"

#include <span>

namespace escarp {

/// Entities by the blocks of 8 by 8 cells that their places lie in: a copy-on-write tree of fixed depth. A copy takes
/// constant time, and no operation depends on the number of entities elsewhere on the board.
class PlaceIndex {
public:
    void insert(const Entity& entity, std::span<const Place> places);
    /// `places` are those that the entity with `id` was inserted with.
    void erase(std::string_view id, std::span<const Place> places);
    /// Each entity with a place in `cells` once, sorted by id, and perhaps others nearby. Valid until the next change.
    std::vector<const Entity*> findNear(CellRect cells) const;

private:
    struct Node;

    std::shared_ptr<Node> m_root; ///< Null if the index is empty.
};

} // namespace escarp
