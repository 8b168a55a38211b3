#include "core/art/autotiler.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

// A mismatched slot costs more than both penalties of a candidate together, so an exact match always wins.
constexpr int transformedPenalty = 1;
constexpr int lacksOwnColourPenalty = 2;
constexpr int cornerPenalty = 4;
constexpr int edgePenalty = 8;

/// The slot of `set` that has a colour and is nearest to `degrees` clockwise from north.
int findNearestSlot(const TerrainSet& set, int degrees) {
    int nearest = 0;
    int minDistance = 360;
    for (int slot = 0; slot < set.getSlotCount(); ++slot) {
        const int distance = std::abs((slot * 360 / set.getSlotCount() - degrees + 3 * 360 + 180) % 360 - 180);
        if (set.usesSlot(slot) && distance < minDistance) {
            minDistance = distance;
            nearest = slot;
        }
    }
    return nearest;
}

std::vector<ArtTransform> listTransforms(AllowedTransforms allowed, int rotationStep) {
    std::vector<ArtTransform> transforms;
    for (int degrees = 0; degrees < 360; degrees += rotationStep) {
        if (degrees == 0 || allowed.rotation || (degrees == 180 && allowed.flipX && allowed.flipY)) {
            transforms.push_back(ArtTransform::fromRotation(degrees));
        }
        if ((allowed.flipX && (degrees == 0 || allowed.rotation)) ||
            (allowed.flipY && (degrees == 180 || allowed.rotation))) {
            transforms.push_back(ArtTransform::fromRotation(degrees, true));
        }
    }
    return transforms;
}

int findBackgroundColour(const TerrainSet& set) {
    std::array<int, 256> counts{};
    for (const auto& [tile, pattern] : set.patterns) {
        for (int slot = 0; slot < set.getSlotCount(); ++slot) {
            counts[pattern.colours[slot]] += set.usesSlot(slot) ? 1 : 0;
        }
    }
    return counts[0] > 0 ? 0 : static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace

TileShape getTileShape(const Grid& grid) {
    if (!grid.isHex()) {
        return TileShape::Square;
    }
    return grid.isFlatHex() ? TileShape::HexFlat : TileShape::HexPointy;
}

Autotiler::Autotiler(const Tileset& tileset, const TerrainSet& set, const LevelSettings& settings, bool isIsometric)
    : m_layout{.type = set.type, .shape = getTileShape(settings.grid)}, m_backgroundColour(findBackgroundColour(set)) {
    const Grid& grid = settings.grid;
    const int slotCount = m_layout.getSlotCount();
    const auto getStep = [&](int slot) {
        const double angle = 2 * std::numbers::pi * slot / slotCount;
        const double north = settings.rows == RowDirection::North ? 1 : -1;
        return grid.toAxial(grid.neighbour({}, grid.sideFacing({std::sin(angle), north * std::cos(angle)})));
    };
    m_offsets.resize(slotCount);
    for (int slot = 0; slot < slotCount; ++slot) {
        if (!m_layout.isCornerSlot(slot)) {
            m_offsets[slot] = getStep(slot);
        } else if (!grid.isHex()) {
            m_offsets[slot] = {getStep(slot - 1).q + getStep(slot + 1).q, getStep(slot - 1).r + getStep(slot + 1).r};
        }
        if (m_layout.usesSlot(slot)) {
            m_penalties[slot] = m_layout.isCornerSlot(slot) ? cornerPenalty : edgePenalty;
        }
    }
    addCandidates(tileset, set, isIsometric && !grid.isHex());
}

void Autotiler::addCandidates(const Tileset& tileset, const TerrainSet& set, bool isIsometric) {
    const int slotCount = m_layout.getSlotCount();
    // In an isometric image, north is 45 degrees from the top, and only a half turn maps the diamond to itself.
    const int northDegrees = isIsometric ? 45 : 0;
    for (const ArtTransform transform : listTransforms(tileset.transforms, isIsometric ? 180 : 720 / slotCount)) {
        SlotValues sourceSlots{};
        for (int slot = 0; slot < slotCount; ++slot) {
            const int degrees = slot * 360 / slotCount + northDegrees - transform.rotation;
            sourceSlots[slot] =
                static_cast<std::uint8_t>(findNearestSlot(set, (transform.flipX ? -degrees : degrees) - northDegrees));
        }
        const bool isPenalized = tileset.transforms.prefersOriginal && transform != ArtTransform{};
        for (const auto& [tile, pattern] : set.patterns) {
            if (!tileset.hasTile(tile)) {
                continue;
            }
            PatternCandidate& candidate = m_candidates.emplace_back();
            candidate.weight = tileset.getDefinition(tile).probability;
            candidate.penalty = isPenalized ? transformedPenalty : 0;
            for (int slot = 0; slot < slotCount; ++slot) {
                candidate.colours[slot] = m_layout.usesSlot(slot) ? pattern.colours[sourceSlots[slot]] : 0;
            }
            m_pieces.push_back({tile, transform});
        }
    }
}

int Autotiler::mergeColours(std::span<const AutotileCell> cells) const {
    const bool isEdgeSet = m_layout.type == TerrainSetType::Edge;
    const int tieSign = m_layout.type == TerrainSetType::Corner ? 1 : -1;
    std::optional<AutotileCell> best;
    for (const AutotileCell cell : cells) {
        if (cell.colour > AutotileCell::foreign) {
            if (isEdgeSet && best && best->priority == cell.priority && best->colour != cell.colour) {
                return m_backgroundColour;
            }
            if (!best ||
                std::pair(cell.priority, tieSign * cell.colour) > std::pair(best->priority, tieSign * best->colour)) {
                best = cell;
            }
        } else if (isEdgeSet || (cell.colour == AutotileCell::foreign && m_backgroundColour == 0)) {
            return m_backgroundColour;
        }
    }
    return best ? best->colour : m_backgroundColour;
}

Autotiler::Piece Autotiler::selectPiece(AutotileCell cell, std::span<const AutotileCell> neighbours,
                                        std::uint64_t hash) {
    const int slotCount = m_layout.getSlotCount();
    SlotValues required{};
    for (int slot = 0; slot < slotCount; ++slot) {
        if (m_layout.usesSlot(slot)) {
            const std::array cells{cell, neighbours[slot], neighbours[(slot + 1) % slotCount],
                                   neighbours[(slot + slotCount - 1) % slotCount]};
            required[slot] =
                static_cast<std::uint8_t>(mergeColours(std::span(cells).first(m_layout.isCornerSlot(slot) ? 4 : 2)));
        }
    }
    const auto [entry, isNew] = m_choices.try_emplace({required, cell.colour});
    if (isNew) {
        std::vector<PatternCandidate> candidates = m_candidates;
        for (PatternCandidate& candidate : candidates) {
            candidate.penalty += std::ranges::contains(candidate.colours, cell.colour) ? 0 : lacksOwnColourPenalty;
        }
        entry->second = findBestCandidates(candidates, required, m_penalties);
    }
    const int index = entry->second.selectItem(hash);
    return index >= 0 ? m_pieces[index] : Piece{};
}

} // namespace escarp
