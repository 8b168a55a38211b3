#pragma once

#include "core/grid/cell.h"
#include "core/movement/integer_map.h"

#include <array>
#include <iterator>
#include <memory>
#include <span>

namespace escarp::playtest {

/// The index of a place in a `PlaceTable`. It depends on earlier queries, so no result may depend on its value.
using Node = std::uint32_t;
constexpr Node invalidNode = UINT32_MAX;

/// Numbers places by blocks of 8 by 4 cells, in the order of their first use. Tables by node then grow with the area
/// that is played on, and the entries of neighbours share cache lines.
class PlaceTable {
public:
    Node getNode(Place place) {
        const Node node = findNode(place);
        return node != invalidNode ? node : addBlock(place) + getOffset(place);
    }
    std::vector<Node> getNodes(std::span<const Place> places) {
        std::vector<Node> nodes(places.size());
        std::ranges::transform(places, nodes.begin(), [this](Place place) { return getNode(place); });
        return nodes;
    }
    /// `invalidNode` if `place` has no number yet.
    Node findNode(Place place) const {
        const Node first = m_firstNodes.find(getBlockKey(place));
        return first != movement::IntegerMap::missing ? first + getOffset(place) : invalidNode;
    }
    Place getPlace(Node node) const { return m_places[node]; }
    void appendPlaces(std::span<const Node> nodes, std::vector<Place>& places) const {
        std::ranges::transform(nodes, std::back_inserter(places), [this](Node node) { return getPlace(node); });
    }
    std::size_t size() const { return m_places.size(); }

private:
    static constexpr int blockWidth = 8;
    static constexpr int blockHeight = 4;

    static Place getBlockOrigin(Place place) { return {place.x & -blockWidth, place.y & -blockHeight, place.layer}; }
    static std::uint64_t getBlockKey(Place place) {
        return std::uint64_t{std::hash<Place>{}(getBlockOrigin(place))} + 1;
    }
    static Node getOffset(Place place) {
        return static_cast<Node>((place.y & (blockHeight - 1)) * blockWidth + (place.x & (blockWidth - 1)));
    }
    /// Returns the first node of the block of `place`.
    [[gnu::noinline]] Node addBlock(Place place) {
        const auto first = static_cast<Node>(m_places.size());
        const Place origin = getBlockOrigin(place);
        m_firstNodes.insert(getBlockKey(place), first);
        m_places.resize(first + blockWidth * blockHeight);
        for (int offset = 0; offset < blockWidth * blockHeight; ++offset) {
            m_places[first + offset] = {origin.x + offset % blockWidth, origin.y + offset / blockWidth, origin.layer};
        }
        return first;
    }

    movement::IntegerMap m_firstNodes; ///< By block.
    std::vector<Place> m_places;
};

/// A value for each node, allocated a page at a time. References stay valid until it is destroyed or assigned to.
template <typename Value>
class NodeMap {
public:
    Value& operator[](Node node) {
        const std::size_t page = node / pageSize;
        if (page >= m_pages.size() || !m_pages[page]) [[unlikely]] {
            addPage(page);
        }
        return (*m_pages[page])[node % pageSize];
    }

private:
    static constexpr Node pageSize = 64;
    using Page = std::array<Value, pageSize>;

    [[gnu::noinline]] void addPage(std::size_t page) {
        m_pages.resize(std::max(m_pages.size(), page + 1));
        m_pages[page] = std::make_unique<Page>();
    }

    std::vector<std::unique_ptr<Page>> m_pages;
};

/// A set of nodes that is emptied in constant time.
class NodeSet {
public:
    /// Empties the set, which can then hold the nodes below `nodeCount`.
    void reset(std::size_t nodeCount) {
        m_stamps.resize(nodeCount);
        ++m_stamp;
    }
    void assign(std::span<const Node> nodes, std::size_t nodeCount) {
        reset(nodeCount);
        std::ranges::for_each(nodes, [this](Node node) { insert(node); });
    }
    void insert(Node node) { m_stamps[node] = m_stamp; }
    bool contains(Node node) const { return node < m_stamps.size() && m_stamps[node] == m_stamp; }

private:
    std::vector<std::uint64_t> m_stamps;
    std::uint64_t m_stamp = 1;
};

} // namespace escarp::playtest
