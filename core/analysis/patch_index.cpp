#include "core/analysis/patch_index.h"

#include "core/movement/neighbourhood.h"

#include <numeric>

namespace escarp {
namespace {

/// `movement::placesBeside` for the tiles of one chunk, without allocating.
class ChunkNeighbours {
public:
    ChunkNeighbours(const Level& level, Place key)
        : m_level(level), m_tiles(*level.board.chunk(key)), m_headingCount(movement::headingCount(level)) {
        for (int index = 0; index < 4 * m_headingCount; ++index) {
            const Cell cell{index % 2, index / 2 % 2};
            const Cell next = movement::cellTowards(level.grid(), cell, index / 4);
            m_offsets[index % 4][index / 4] = {next.x - cell.x, next.y - cell.y};
        }
    }

    /// Whether the places beside `place` are its neighbouring cells, and all in the chunk.
    bool isInterior(Place place) const {
        constexpr CellRect interior{{1, 1}, {Chunk::side - 2, Chunk::side - 2}};
        return m_level.board.layerCount() == 1 &&
               interior.contains({place.x & (Chunk::side - 1), place.y & (Chunk::side - 1)});
    }
    std::span<const Cell> getOffsets(Place place) const {
        return std::span(m_offsets[(place.y & 1) * 2 + (place.x & 1)]).first(m_headingCount);
    }

    /// Calls `visit(Place)` for each place beside `place`. On a board of one layer it may be a hole.
    template <typename Visit>
    void forEachBeside(Place place, const Visit& visit) const {
        const Tile tile = m_tiles.tiles[Chunk::indexOf(place.cell())];
        for (const Cell offset : getOffsets(place)) {
            const Place next{place.x + offset.x, place.y + offset.y, place.layer};
            if (m_level.board.layerCount() == 1 || isLevel(tile, m_level.board.at(next))) {
                visit(next);
            } else if (const Place other = surfaceLevelWith(m_level, place, next.cell());
                       surfaceLevelWith(m_level, other, place.cell()) == place) {
                visit(other);
            }
        }
    }

private:
    static bool isLevel(Tile tile, Tile other) {
        return other.exists() && other.height == tile.height && other.detail == tile.detail;
    }

    const Level& m_level;
    const Chunk& m_tiles;
    int m_headingCount;
    std::array<std::array<Cell, movement::maxHeadings>, 4> m_offsets{}; ///< By the parity of row and column.
};

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::ranges::iota(m_parents, 0U); }

    /// The lowest member of the set.
    std::uint32_t findRoot(std::uint32_t member) {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }
    void unite(std::uint32_t first, std::uint32_t second) {
        const auto [low, high] = std::minmax({findRoot(first), findRoot(second)});
        m_parents[high] = low;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace

PatchIndex::PatchIndex(LevelTracker& tracker) : m_tracker(tracker), m_entries(tracker.getNumbers().getSlotCount()) {}

void PatchIndex::invalidate(const LevelChanges& changes) {
    for (const CellRect cells : changes.cells) {
        m_tracker.getNumbers().forEachSlotIn(movement::grown(cells, 1, 1), [&](PlaceNumbers::Slot slot) {
            // On one layer, only the kinds decide.
            m_entries[slot].isStale |= m_entries[slot].chunk && m_tracker.getLevel().board.layerCount() > 1;
        });
    }
}

PatchIndex::Kinds PatchIndex::getKinds(PlaceNumbers::Slot slot) const {
    Kinds kinds{};
    if (const PatchChunk* const chunk = m_entries[slot].chunk.get()) {
        std::ranges::transform(chunk->labels, kinds.begin(),
                               [&](std::uint16_t label) { return label == 0 ? 0 : chunk->parts[label - 1].kind; });
    }
    return kinds;
}

void PatchIndex::setKinds(PlaceNumbers::Slot slot, const Kinds& kinds) {
    if (kinds != getKinds(slot)) {
        labelChunk(slot, kinds);
    }
}

void PatchIndex::labelChunk(PlaceNumbers::Slot slot, const Kinds& kinds) {
    const PlaceNumbers& numbers = m_tracker.getNumbers();
    const Place key = numbers.getKeys()[slot];
    const ChunkNeighbours neighbours(m_tracker.getLevel(), key);
    Entry entry{.isReplaced = true};
    PatchChunk chunk{key};
    std::array<int, Chunk::area + 1> open{};
    for (int first = 0; first < Chunk::area; ++first) {
        if (kinds[first] == 0 || chunk.labels[first] != 0) {
            continue;
        }
        PatchChunk::Part& part = chunk.parts.emplace_back(kinds[first]);
        const auto label = static_cast<std::uint16_t>(chunk.parts.size());
        chunk.labels[first] = label;
        open[0] = first;
        std::size_t openCount = 1;
        // Whether a neighbour joins is unpredictable, so this has no branch.
        const auto addIfSameKind = [&, kind = part.kind](int index) {
            const int joins = static_cast<int>(chunk.labels[index] == 0) & static_cast<int>(kinds[index] == kind);
            chunk.labels[index] = static_cast<std::uint16_t>(chunk.labels[index] + joins * label);
            open[openCount] = index;
            openCount += joins;
        };
        for (; openCount > 0; ++part.tileCount) {
            const int index = open[--openCount];
            const Place place = Chunk::placeOf(key, index);
            part.sumX += place.x;
            part.sumY += place.y;
            part.bounds = part.bounds.including(place.cell());
            if (neighbours.isInterior(place)) {
                for (const Cell offset : neighbours.getOffsets(place)) {
                    addIfSameKind(index + offset.y * Chunk::side + offset.x);
                }
                continue;
            }
            neighbours.forEachBeside(place, [&](Place other) {
                if (Chunk::keyOf(other) != key) {
                    if (const PlaceNumbers::Number number = numbers.of(other);
                        number != PlaceNumbers::none && number / Chunk::area > slot) {
                        entry.exits.emplace_back(label - 1, number);
                    }
                } else {
                    addIfSameKind(Chunk::indexOf(other.cell()));
                }
            });
        }
    }
    for (const auto& [partIndex, number] : entry.exits) {
        if (!std::ranges::contains(entry.exitSlots, number / Chunk::area)) {
            entry.exitSlots.push_back(number / Chunk::area);
        }
    }
    if (!chunk.parts.empty()) {
        entry.chunk = std::make_shared<const PatchChunk>(std::move(chunk));
    }
    m_tracker.addWork(Chunk::area);
    Entry& previous = m_entries[slot];
    if (previous.chunk && entry.chunk && previous.chunk->labels == entry.chunk->labels &&
        previous.exits == entry.exits && getKinds(slot) == kinds) {
        previous.isStale = false;
    } else {
        previous = std::move(entry);
        m_selection.reset();
    }
}

void PatchIndex::updateJoins(Entry& entry) {
    entry.joins.clear();
    for (const auto& [partIndex, number] : entry.exits) {
        const PatchChunk* const other = m_entries[number / Chunk::area].chunk.get();
        const int label = other != nullptr ? other->labels[number % Chunk::area] : 0;
        if (label != 0 && other->parts[label - 1].kind == entry.chunk->parts[partIndex].kind) {
            entry.joins.emplace_back(partIndex, number / Chunk::area, label - 1);
        }
    }
    std::ranges::sort(entry.joins);
    entry.joins.erase(std::ranges::unique(entry.joins).begin(), entry.joins.end());
}

std::vector<std::uint32_t> PatchIndex::updateEntries() {
    std::vector<std::uint32_t> firstParts{0};
    firstParts.reserve(m_entries.size() + 1);
    for (Entry& entry : m_entries) { // Exits lead only to later entries, whose flags are still set.
        if (std::exchange(entry.isReplaced, false) ||
            std::ranges::any_of(entry.exitSlots, [&](PlaceNumbers::Slot slot) { return m_entries[slot].isReplaced; })) {
            updateJoins(entry);
        }
        firstParts.push_back(firstParts.back() + (entry.chunk ? entry.chunk->parts.size() : 0));
    }
    return firstParts;
}

template <typename Visit>
void PatchIndex::forEachPart(const Visit& visit) const {
    std::uint32_t number = 0;
    for (const Entry& entry : m_entries) {
        for (std::size_t index = 0; entry.chunk && index < entry.chunk->parts.size(); ++index) {
            visit(number++, entry.chunk, static_cast<std::uint16_t>(index));
        }
    }
}

const PatchIndex::Selection& PatchIndex::selectPatches(std::size_t maxCount, std::span<const Place> requiredPlaces,
                                                       const WorkProgress& progress) {
    for (PlaceNumbers::Slot slot = 0; slot < m_entries.size() && !progress.cancelled(); ++slot) {
        if (m_entries[slot].isStale) {
            labelChunk(slot, getKinds(slot));
        }
    }
    if (!m_selection || maxCount != m_maxCount || !std::ranges::equal(requiredPlaces, m_requiredPlaces)) {
        m_selection = createSelection(maxCount, requiredPlaces);
        m_maxCount = maxCount;
        m_requiredPlaces.assign_range(requiredPlaces);
    }
    return *m_selection;
}

PatchIndex::Selection PatchIndex::createSelection(std::size_t maxCount, std::span<const Place> requiredPlaces) {
    const std::vector<std::uint32_t> firstParts = updateEntries();
    DisjointSets sets(firstParts.back());
    for (PlaceNumbers::Slot slot = 0; slot < m_entries.size(); ++slot) {
        for (const auto& [partIndex, otherSlot, otherIndex] : m_entries[slot].joins) {
            sets.unite(firstParts[slot] + partIndex, firstParts[otherSlot] + otherIndex);
        }
    }
    std::vector<int> sizes(firstParts.back()); // By root.
    std::map<Kind, std::vector<std::uint32_t>> rootsByKind;
    forEachPart([&](std::uint32_t number, const auto& chunk, std::uint16_t index) {
        const std::uint32_t root = sets.findRoot(number);
        sizes[root] += chunk->parts[index].tileCount;
        if (root == number) {
            rootsByKind[chunk->parts[index].kind].push_back(root);
        }
    });
    std::vector<std::uint8_t> isRequired(sizes.size());
    for (const Place place : requiredPlaces) {
        const PlaceNumbers::Number number = m_tracker.getNumbers().of(place);
        const PatchChunk* const chunk =
            number != PlaceNumbers::none ? m_entries[number / Chunk::area].chunk.get() : nullptr;
        if (const int label = chunk != nullptr ? chunk->labels[number % Chunk::area] : 0; label != 0) {
            isRequired[sets.findRoot(firstParts[number / Chunk::area] + label - 1)] = 1;
        }
    }

    Selection selection;
    std::vector<TileArea*> areas(sizes.size()); // By root. Null if the patch is omitted.
    for (auto& [kind, roots] : rootsByKind) {
        const auto others = std::ranges::partition(roots, [&](std::uint32_t root) { return isRequired[root] != 0; });
        int minSize = 0;
        if (others.size() > maxCount) {
            const auto last = others.begin() + static_cast<std::ptrdiff_t>(maxCount);
            std::ranges::nth_element(others, last, std::greater(), [&](std::uint32_t root) { return sizes[root]; });
            minSize = sizes[*last];
        }
        for (const std::uint32_t root : roots) {
            if (isRequired[root] != 0 || sizes[root] >= minSize) {
                auto area = std::make_shared<TileArea>();
                areas[root] = area.get();
                selection.patches.push_back({kind, std::move(area)});
            } else {
                ++selection.omittedCount;
            }
        }
    }
    forEachPart([&](std::uint32_t number, const auto& chunk, std::uint16_t index) {
        if (TileArea* const area = areas[sets.findRoot(number)]) {
            area->addPart(chunk, index);
        }
    });
    for (Patch& patch : selection.patches) {
        patch.centre = patch.area->findCentre();
    }
    return selection;
}

} // namespace escarp
