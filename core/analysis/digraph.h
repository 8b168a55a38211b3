#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace escarp {

/// A directed graph in compressed sparse row form. Nodes are numbered in the order in which they are finished.
class Digraph {
public:
    using Node = std::uint32_t;

    Node getNodeCount() const { return static_cast<Node>(m_offsets.size() - 1); }
    std::span<const Node> getSuccessors(Node node) const {
        return {m_targets.data() + m_offsets[node], m_targets.data() + m_offsets[node + 1]};
    }
    /// The index, among all edges, of the first that leaves `node`.
    std::uint32_t getFirstEdge(Node node) const { return m_offsets[node]; }
    /// The target of every edge.
    std::span<const Node> getTargets() const { return m_targets; }

    void reserve(std::size_t nodeCount, std::size_t edgeCount) {
        m_offsets.reserve(nodeCount + 1);
        m_targets.reserve(edgeCount);
    }
    /// Adds an edge from the node that is finished next.
    void addEdge(Node target) { m_targets.push_back(target); }
    void finishNode() { m_offsets.push_back(static_cast<std::uint32_t>(m_targets.size())); }

    bool operator==(const Digraph&) const = default;

    Digraph createTranspose() const {
        Digraph transpose;
        transpose.m_offsets.assign(m_offsets.size(), 0);
        transpose.m_targets.resize(m_targets.size());
        for (const Node target : m_targets) {
            ++transpose.m_offsets[target];
        }
        std::partial_sum(transpose.m_offsets.begin(), transpose.m_offsets.end(), transpose.m_offsets.begin());
        for (Node node = 0; node < getNodeCount(); ++node) {
            for (const Node target : getSuccessors(node)) {
                transpose.m_targets[--transpose.m_offsets[target]] = node;
            }
        }
        return transpose;
    }

    /// Sets `marks` to 1 for `roots` and all that they reach. It does not search past a node that is already marked.
    void markReachable(std::vector<Node> roots, std::vector<std::uint8_t>& marks) const {
        std::erase_if(roots, [&](Node root) { return marks[root] != 0; });
        for (const Node root : roots) {
            marks[root] = 1;
        }
        while (!roots.empty()) {
            const Node node = roots.back();
            roots.pop_back();
            for (const Node target : getSuccessors(node)) {
                if (marks[target] == 0) {
                    marks[target] = 1;
                    roots.push_back(target);
                }
            }
        }
    }

private:
    std::vector<std::uint32_t> m_offsets{0};
    std::vector<Node> m_targets;
};

/// Tarjan's algorithm, without recursion. A component comes after every component that it reaches. `GetIndex` maps
/// each node to an index below the node count.
template <typename GetIndex>
class BasicStronglyConnectedComponents {
public:
    using Node = Digraph::Node;

    explicit BasicStronglyConnectedComponents(std::size_t nodeCount, GetIndex getIndex = {})
        : m_getIndex(getIndex), m_lowLinks(nodeCount) {}

    /// Adds the components that `root` reaches. `getSuccessors(node)` returns a `std::span<const Node>`.
    template <typename GetSuccessors>
    void searchFrom(Node root, const GetSuccessors& getSuccessors) {
        if (m_lowLinks[m_getIndex(root)] == 0) {
            pushNode(root);
        }
        while (!m_frames.empty()) {
            Frame& frame = m_frames.back();
            const std::span<const Node> successors = getSuccessors(frame.node);
            std::uint32_t& lowLink = m_lowLinks[m_getIndex(frame.node)];
            for (const Node successor : successors.subspan(frame.edge)) {
                const std::uint32_t successorLink = m_lowLinks[m_getIndex(successor)];
                if (successorLink == 0) {
                    break;
                }
                lowLink = std::min(lowLink, successorLink);
                ++frame.edge;
            }
            if (frame.edge < successors.size()) {
                pushNode(successors[frame.edge]);
                continue;
            }
            if (lowLink == frame.depth) {
                for (; m_stack.size() >= frame.depth; m_stack.pop_back()) {
                    m_lowLinks[m_getIndex(m_stack.back())] = finishedBit | m_members.getNodeCount();
                    m_members.addEdge(m_stack.back());
                }
                m_members.finishNode();
            }
            m_frames.pop_back();
        }
    }

    /// Forgets all components, in time proportional to their members. `GetIndex` must not have changed.
    void clear() {
        for (const Node node : m_members.getTargets()) {
            m_lowLinks[m_getIndex(node)] = 0;
        }
        m_members = {};
    }
    void setNodeCount(std::size_t nodeCount) { m_lowLinks.resize(nodeCount); }

    /// Every node that any search has reached.
    std::span<const Node> getReachedNodes() const { return m_members.getTargets(); }
    std::uint32_t getCount() const { return m_members.getNodeCount(); }
    std::span<const Node> getMembers(std::uint32_t component) const { return m_members.getSuccessors(component); }
    /// `node` must have been reached.
    std::uint32_t getComponent(Node node) const { return m_lowLinks[m_getIndex(node)] & ~finishedBit; }

private:
    static constexpr std::uint32_t finishedBit = 1U << 31U;

    struct Frame {
        Node node;
        std::uint32_t depth; ///< Its position on `m_stack`, from 1.
        std::uint32_t edge;
    };

    void pushNode(Node node) {
        m_stack.push_back(node);
        m_lowLinks[m_getIndex(node)] = static_cast<std::uint32_t>(m_stack.size());
        m_frames.push_back({node, m_lowLinks[m_getIndex(node)], 0});
    }

    GetIndex m_getIndex;
    /// By node: 0 before its visit, then the minimum depth that it reaches, then `finishedBit` and its component.
    std::vector<std::uint32_t> m_lowLinks;
    std::vector<Node> m_stack;
    std::vector<Frame> m_frames;
    Digraph m_members; ///< From each component to its nodes.
};

using StronglyConnectedComponents = BasicStronglyConnectedComponents<std::identity>;

} // namespace escarp
