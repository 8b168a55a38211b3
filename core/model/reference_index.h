#pragma once

#include "core/model/entity_reference.h"

#include <memory>
#include <vector>

namespace escarp {

/// The ids of the entities that refer to each target: a copy-on-write treap of (target, source id) pairs. A copy takes
/// constant time, and a modification logarithmic time.
class ReferenceIndex {
public:
    /// The index must not contain the pair.
    void insert(const EntityReference& target, const std::string& sourceId);
    /// The index must contain the pair.
    void erase(const EntityReference& target, const std::string& sourceId);
    /// Sorted. The views are valid until the next modification.
    std::vector<std::string_view> findSourceIds(const EntityReference& target) const;

private:
    struct Node;

    std::shared_ptr<Node> m_root; ///< Null if the index is empty.
};

} // namespace escarp
