#include "core/model/place_index.h"

#include <array>

namespace escarp {
namespace {

constexpr int indexOrigin = 1 << 15; // Past `limits::coordinate`.
constexpr int indexBlockBits = 3;
constexpr int indexRootShift = 14; // Block coordinates have 13 bits, and each level of the tree takes 2.

Cell toIndexBlock(Cell cell) {
    const auto toBlock = [](int value) {
        return (std::clamp(value, -indexOrigin, indexOrigin - 1) + indexOrigin) >> indexBlockBits;
    };
    return {toBlock(cell.x), toBlock(cell.y)};
}

/// Each once, as places on layer 0.
std::vector<Place> getIndexBlocks(std::span<const Place> places) {
    std::vector<Place> blocks;
    for (const Place place : places) {
        if (const Place block = Place::at(toIndexBlock(place.cell()), 0); blocks.empty() || blocks.back() != block) {
            blocks.push_back(block);
        }
    }
    sortUnique(blocks);
    return blocks;
}

} // namespace

/// Covers `1 << shift` blocks each way. It has `entities` if `shift` is 0, and 4 by 4 `children` otherwise.
struct PlaceIndex::Node {
    std::array<std::shared_ptr<Node>, 16> children{};
    std::vector<Entity> entities{};

    /// Calls `modify(entities)` on the leaf of `block`, and removes the nodes that are left empty.
    template <typename Modify>
    static void modifyLeaf(std::shared_ptr<Node>& node, int shift, Cell block, const Modify& modify) {
        if (node.use_count() != 1) {
            node = node ? std::make_shared<Node>(*node) : std::make_shared<Node>();
        }
        if (shift == 0) {
            modify(node->entities);
        } else {
            const int childShift = shift - 2;
            const int childIndex = (block.y >> childShift & 3) * 4 + (block.x >> childShift & 3);
            modifyLeaf(node->children.at(childIndex), childShift, block, modify);
        }
        if (node->entities.empty() && std::ranges::all_of(node->children, std::logical_not())) {
            node.reset();
        }
    }

    void collect(int shift, Cell origin, CellRect blocks, std::vector<const Entity*>& found) const {
        for (const Entity& entity : entities) {
            found.push_back(&entity);
        }
        if (shift == 0) {
            return;
        }
        const int childShift = shift - 2;
        const auto toChild = [childShift](int offset) { return std::clamp(offset >> childShift, 0, 3); };
        for (int row = toChild(blocks.min.y - origin.y); row <= toChild(blocks.max.y - origin.y); ++row) {
            for (int column = toChild(blocks.min.x - origin.x); column <= toChild(blocks.max.x - origin.x); ++column) {
                if (const auto& child = children.at(row * 4 + column)) {
                    child->collect(childShift, {origin.x + (column << childShift), origin.y + (row << childShift)},
                                   blocks, found);
                }
            }
        }
    }
};

void PlaceIndex::insert(const Entity& entity, std::span<const Place> places) {
    for (const Place block : getIndexBlocks(places)) {
        Node::modifyLeaf(m_root, indexRootShift, block.cell(),
                         [&](std::vector<Entity>& entities) { entities.push_back(entity); });
    }
}

void PlaceIndex::erase(std::string_view id, std::span<const Place> places) {
    for (const Place block : getIndexBlocks(places)) {
        Node::modifyLeaf(m_root, indexRootShift, block.cell(), [&](std::vector<Entity>& entities) {
            std::erase_if(entities, [&](const Entity& other) { return other.getId() == id; });
        });
    }
}

std::vector<const Entity*> PlaceIndex::findNear(CellRect cells) const {
    std::vector<const Entity*> found;
    if (m_root && !cells.empty()) {
        m_root->collect(indexRootShift, {}, {toIndexBlock(cells.min), toIndexBlock(cells.max)}, found);
        std::ranges::sort(found, {}, &Entity::getId);
        found.erase(std::ranges::unique(found, {}, &Entity::getId).begin(), found.end());
    }
    return found;
}

} // namespace escarp
