#include "core/model/entity_store.h"

#include "core/model/entity_references.h"

#include <algorithm>

namespace escarp {

/// Never empty. A leaf has `entities`, and any other node has `children`. Removal does not rebalance: the depth stays
/// logarithmic in the number of insertions.
struct EntityStore::Node {
    static constexpr std::size_t maxWidth = 16;

    std::size_t size = 0;                 ///< Entities in the subtree.
    const std::string* firstId = nullptr; ///< Points into the subtree's first entity.
    std::vector<std::shared_ptr<Node>> children{};
    std::vector<Entity> entities{};

    static Node& detach(std::shared_ptr<Node>& node) {
        if (node.use_count() > 1) {
            node = std::make_shared<Node>(*node);
        }
        return *node;
    }

    bool isLeaf() const { return children.empty(); }
    void updateFirstId() { firstId = isLeaf() ? &entities.front().getId() : children.front()->firstId; }

    /// The index of the child that contains `id`, or that it would be inserted into.
    std::ptrdiff_t findChildIndex(std::string_view id) const {
        const auto getFirstId = [](const std::shared_ptr<Node>& child) { return std::string_view(*child->firstId); };
        return std::ranges::upper_bound(children.begin() + 1, children.end(), id, {}, getFirstId) - children.begin() -
               1;
    }

    /// The index of the first entity whose id is not less than `id`.
    std::ptrdiff_t findEntityIndex(std::string_view id) const {
        const auto getId = [](const Entity& entity) { return std::string_view(entity.getId()); };
        return std::ranges::lower_bound(entities, id, {}, getId) - entities.begin();
    }

    bool hasEntityAt(std::ptrdiff_t index, std::string_view id) const {
        return index < std::ssize(entities) && entities[index].getId() == id;
    }

    /// Moves the upper half into a new sibling if this node is wider than `maxWidth`. Otherwise returns null.
    std::shared_ptr<Node> splitIfFull() {
        if (std::max(children.size(), entities.size()) <= maxWidth) {
            return nullptr;
        }
        const auto moveUpperHalf = [](auto& source, auto& target) {
            const auto middle = source.begin() + std::ssize(source) / 2;
            target.assign(std::make_move_iterator(middle), std::make_move_iterator(source.end()));
            source.erase(middle, source.end());
        };
        auto sibling = std::make_shared<Node>();
        moveUpperHalf(children, sibling->children);
        moveUpperHalf(entities, sibling->entities);
        sibling->size = sibling->entities.size();
        for (const auto& child : sibling->children) {
            sibling->size += child->size;
        }
        sibling->updateFirstId();
        size -= sibling->size;
        return sibling;
    }

    /// True if `entity` was added, and false if it replaced one. The caller splits this node.
    bool set(Entity entity) {
        bool isAdded = true;
        if (isLeaf()) {
            const std::ptrdiff_t index = findEntityIndex(entity.getId());
            isAdded = !hasEntityAt(index, entity.getId());
            *(isAdded ? entities.emplace(entities.begin() + index) : entities.begin() + index) = std::move(entity);
        } else {
            const std::ptrdiff_t index = findChildIndex(entity.getId());
            Node& child = detach(children[index]);
            isAdded = child.set(std::move(entity));
            if (auto sibling = child.splitIfFull()) {
                children.insert(children.begin() + index + 1, std::move(sibling));
            }
        }
        size += isAdded ? 1 : 0;
        updateFirstId();
        return isAdded;
    }

    /// The subtree contains `id` and at least one other entity.
    void remove(std::string_view id) {
        if (isLeaf()) {
            entities.erase(entities.begin() + findEntityIndex(id));
        } else if (const auto child = children.begin() + findChildIndex(id); (*child)->size == 1) {
            children.erase(child);
        } else {
            detach(*child).remove(id);
        }
        --size;
        updateFirstId();
    }

    Entity& detachEntity(std::string_view id) {
        Entity& entity =
            isLeaf() ? entities[findEntityIndex(id)] : detach(children[findChildIndex(id)]).detachEntity(id);
        if (isLeaf()) {
            entity.detach(); // Before `firstId` is taken from its record.
        }
        updateFirstId();
        return entity;
    }
};

/// The part of a tree that a diff has not visited yet, as a stack of subtrees and single entities.
class EntityStore::DiffCursor {
public:
    struct Item {
        const Node* node = nullptr;
        const Entity* entity = nullptr;

        std::size_t getSize() const { return node != nullptr ? node->size : 0; }
    };

    explicit DiffCursor(const Node* root) {
        if (root != nullptr) {
            m_stack.reserve(4 * Node::maxWidth);
            m_stack.push_back({root});
        }
    }

    /// Both members are null at the end.
    Item peek() const { return m_stack.empty() ? Item{} : m_stack.back(); }
    void pop() { m_stack.pop_back(); }
    void expand() {
        const Node& node = *m_stack.back().node;
        m_stack.pop_back();
        for (std::size_t index = node.children.size(); index > 0; --index) {
            m_stack.push_back({node.children[index - 1].get()});
        }
        for (std::size_t index = node.entities.size(); index > 0; --index) {
            m_stack.push_back({nullptr, &node.entities[index - 1]});
        }
    }

private:
    std::vector<Item> m_stack;
};

void EntityStore::Iterator::seek() {
    if (m_root == nullptr || m_index >= m_root->size) {
        return;
    }
    const Node* node = m_root;
    std::size_t offset = m_index;
    while (!node->isLeaf()) {
        auto child = node->children.begin();
        for (; offset >= (*child)->size; ++child) {
            offset -= (*child)->size;
        }
        node = child->get();
    }
    m_leafRemainder = std::span(node->entities).subspan(offset);
}

std::size_t EntityStore::size() const {
    return m_root ? m_root->size : 0;
}

EntityStore::Iterator EntityStore::findIterator(std::string_view id) const {
    if (!m_root) {
        return end();
    }
    std::size_t offset = 0;
    const Node* node = m_root.get();
    while (!node->isLeaf()) {
        const std::ptrdiff_t childIndex = node->findChildIndex(id);
        for (std::ptrdiff_t index = 0; index < childIndex; ++index) {
            offset += node->children[index]->size;
        }
        node = node->children[childIndex].get();
    }
    const std::ptrdiff_t index = node->findEntityIndex(id);
    return node->hasEntityAt(index, id) ? Iterator(m_root.get(), offset + index) : end();
}

const Entity* EntityStore::findEntity(std::string_view id) const {
    if (!m_root) {
        return nullptr;
    }
    const Node* node = m_root.get();
    while (!node->isLeaf()) {
        node = node->children[node->findChildIndex(id)].get();
    }
    const std::ptrdiff_t index = node->findEntityIndex(id);
    return node->hasEntityAt(index, id) ? &node->entities[index] : nullptr;
}

std::vector<const Entity*> EntityStore::listEntities() const {
    std::vector<const Entity*> entities;
    entities.reserve(size());
    for (const Entity& entity : *this) {
        entities.push_back(&entity);
    }
    return entities;
}

std::vector<const Entity*> EntityStore::findEntitiesNear(CellRect cells) const {
    return m_definition->isIndexed ? m_placeIndex.findNear(cells) : listEntities();
}

std::vector<const Entity*> EntityStore::findEntitiesPointingNear(CellRect cells) const {
    return m_definition->isIndexed ? m_positionValueIndex.findNear(cells) : listEntities();
}

std::vector<const Entity*> EntityStore::findReferrerCandidates(const EntityReference& target) const {
    if (!m_definition->isIndexed) {
        return listEntities();
    }
    const std::vector<std::string_view> sourceIds = m_referenceIndex.findSourceIds(target);
    std::vector<const Entity*> entities(sourceIds.size());
    std::ranges::transform(sourceIds, entities.begin(), std::bind_front(&EntityStore::findEntity, this));
    return entities;
}

void EntityStore::updateIndexes(const EntityChange& change) {
    const auto getGeometry = [](const Entity& entity) {
        return entity.getDefinition().getGeometryProperty().getPlaces(entity);
    };
    const std::string& id = change.getEither().getId();
    if (change.before) {
        m_placeIndex.erase(id, getGeometry(change.before));
        m_positionValueIndex.erase(id, getPositionValues(change.before));
        for (const EntityReference& target : getReferencedEntities(change.before)) {
            m_referenceIndex.erase(target, id);
        }
    }
    if (change.after) {
        m_placeIndex.insert(change.after, getGeometry(change.after));
        m_positionValueIndex.insert(change.after, getPositionValues(change.after));
        for (const EntityReference& target : getReferencedEntities(change.after)) {
            m_referenceIndex.insert(target, id);
        }
    }
}

void EntityStore::setEntity(Entity entity) {
    if (m_definition->isIndexed) {
        const Entity* const replaced = findEntity(entity.getId());
        updateIndexes({replaced != nullptr ? *replaced : Entity(), entity});
    }
    if (!m_root) {
        m_root = std::make_shared<Node>();
    }
    Node::detach(m_root).set(std::move(entity));
    if (const auto sibling = m_root->splitIfFull()) {
        m_root = std::make_shared<Node>(Node{m_root->size + sibling->size, m_root->firstId, {m_root, sibling}});
    }
}

bool EntityStore::removeEntity(std::string_view id) {
    const Entity* const removed = findEntity(id);
    if (removed == nullptr) {
        return false;
    }
    if (m_definition->isIndexed) {
        updateIndexes({.before = *removed});
    }
    if (m_root->size == 1) {
        m_root.reset();
        return true;
    }
    Node::detach(m_root).remove(id);
    while (m_root->children.size() == 1) {
        m_root = std::shared_ptr(m_root->children.front());
    }
    return true;
}

Entity& EntityStore::detachEntity(std::string_view id) {
    return Node::detach(m_root).detachEntity(id);
}

std::vector<EntityChange> EntityStore::diff(const EntityStore& before, const EntityStore& after) {
    std::vector<EntityChange> changes;
    if (before.m_root == after.m_root) {
        return changes;
    }
    DiffCursor left(before.m_root.get());
    DiffCursor right(after.m_root.get());
    while (true) {
        const DiffCursor::Item leftItem = left.peek();
        const DiffCursor::Item rightItem = right.peek();
        if (leftItem.node != nullptr && leftItem.node == rightItem.node) {
            left.pop();
            right.pop();
        } else if (leftItem.node != nullptr || rightItem.node != nullptr) {
            (leftItem.getSize() >= rightItem.getSize() ? left : right).expand();
        } else if (leftItem.entity == nullptr && rightItem.entity == nullptr) {
            return changes;
        } else if (rightItem.entity == nullptr ||
                   (leftItem.entity != nullptr && leftItem.entity->getId() < rightItem.entity->getId())) {
            changes.push_back({.before = *leftItem.entity});
            left.pop();
        } else if (leftItem.entity == nullptr || rightItem.entity->getId() < leftItem.entity->getId()) {
            changes.push_back({.after = *rightItem.entity});
            right.pop();
        } else {
            if (*leftItem.entity != *rightItem.entity) {
                changes.push_back({*leftItem.entity, *rightItem.entity});
            }
            left.pop();
            right.pop();
        }
    }
}

bool EntityStore::operator==(const EntityStore& other) const {
    return size() == other.size() && diff(*this, other).empty();
}

} // namespace escarp
