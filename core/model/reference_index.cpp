#include "core/model/reference_index.h"

#include <functional>
#include <tuple>

namespace escarp {

/// A search tree by `getKey`, and a max-heap by `priority`.
struct ReferenceIndex::Node {
    using Pointer = std::shared_ptr<Node>;
    using Key = std::tuple<const EntityReference&, const std::string&>;

    EntityReference target{};
    std::string sourceId{};
    std::size_t priority = 0;
    Pointer left{};
    Pointer right{};

    Key getKey() const { return {target, sourceId}; }

    static Node& detach(Pointer& node) {
        if (node.use_count() > 1) {
            node = std::make_shared<Node>(*node);
        }
        return *node;
    }

    /// Moves the keys below `key` to `lower`, and the others to `upper`.
    static void split(Pointer node, const Key& key, Pointer& lower, Pointer& upper) {
        if (!node) {
            return;
        }
        if (Node& root = detach(node); root.getKey() < key) {
            split(std::exchange(root.right, nullptr), key, root.right, upper);
            lower = std::move(node);
        } else {
            split(std::exchange(root.left, nullptr), key, lower, root.left);
            upper = std::move(node);
        }
    }

    /// Every key of `lower` is less than every key of `upper`.
    static Pointer merge(Pointer lower, Pointer upper) {
        if (!lower || !upper) {
            return lower ? lower : upper;
        }
        if (lower->priority > upper->priority) {
            Node& root = detach(lower);
            root.right = merge(std::move(root.right), std::move(upper));
            return lower;
        }
        Node& root = detach(upper);
        root.left = merge(std::move(lower), std::move(root.left));
        return upper;
    }

    void collectSourceIds(const EntityReference& requestedTarget, std::vector<std::string_view>& sourceIds) const {
        const auto order = requestedTarget <=> target;
        if (left && std::is_lteq(order)) {
            left->collectSourceIds(requestedTarget, sourceIds);
        }
        if (std::is_eq(order)) {
            sourceIds.emplace_back(sourceId);
        }
        if (right && std::is_gteq(order)) {
            right->collectSourceIds(requestedTarget, sourceIds);
        }
    }
};

void ReferenceIndex::insert(const EntityReference& target, const std::string& sourceId) {
    auto added = std::make_shared<Node>(Node{target, sourceId, std::hash<std::string>()(target.id + ' ' + sourceId)});
    Node::Pointer* slot = &m_root;
    while (*slot && (*slot)->priority > added->priority) {
        Node& parent = Node::detach(*slot);
        slot = added->getKey() < parent.getKey() ? &parent.left : &parent.right;
    }
    Node::split(std::move(*slot), added->getKey(), added->left, added->right);
    *slot = std::move(added);
}

void ReferenceIndex::erase(const EntityReference& target, const std::string& sourceId) {
    const Node::Key key{target, sourceId};
    Node::Pointer* slot = &m_root;
    while (Node::detach(*slot).getKey() != key) {
        slot = key < (*slot)->getKey() ? &(*slot)->left : &(*slot)->right;
    }
    *slot = Node::merge(std::move((*slot)->left), std::move((*slot)->right));
}

std::vector<std::string_view> ReferenceIndex::findSourceIds(const EntityReference& target) const {
    std::vector<std::string_view> sourceIds;
    if (m_root) {
        m_root->collectSourceIds(target, sourceIds);
    }
    return sourceIds;
}

} // namespace escarp
