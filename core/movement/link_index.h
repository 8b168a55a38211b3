#pragma once

#include "core/model/level.h"

#include <span>

namespace escarp::movement {

/// One direction of a link.
struct LinkEdge {
    Place from{};
    Place to{};
    Cost cost{};
};

/// The link edges that one movement type may take, by where they start and end.
class LinkIndex {
public:
    LinkIndex(const Links& links, const MovementTypeId& type);

    std::span<const LinkEdge> all() const { return m_byStart; }
    /// Nothing if there is no link edge.
    std::optional<Cost> cheapest() const { return m_cheapest; }
    /// Each link edge with an end in `cells`, once, in an order that only the links decide.
    std::vector<LinkEdge> touching(CellRect cells) const;

private:
    std::vector<LinkEdge> m_byStart; ///< Both by row, then column.
    std::vector<LinkEdge> m_byEnd;
    std::optional<Cost> m_cheapest;
};

} // namespace escarp::movement
