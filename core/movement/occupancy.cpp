#include "core/movement/occupancy.h"

#include "core/movement/neighbourhood.h"

#include <iterator>

namespace escarp {
namespace occupancy {

using SharedUnit = std::shared_ptr<const Unit>;

constexpr int occupancyBlockShift = 5;

/// The key of the block of 32 by 32 cells that contains `cell`, on layer 0.
Place getBlockKey(Cell cell) {
    return {cell.x >> occupancyBlockShift, cell.y >> occupancyBlockShift};
}

auto getUnitOrder(const Unit* unit) {
    return std::tie(unit->place.y, unit->place.x, unit->id);
}

/// Calls `visit(Place)` with the key of each block that a unit at `place` can cover, whatever its footprint.
template <typename Visit>
void forEachBlockKey(Place place, const Visit& visit) {
    const Place first = getBlockKey(place.cell());
    const Place last = getBlockKey({place.x + limits::footprint - 1, place.y + limits::footprint - 1});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            visit(Place{x, y});
        }
    }
}

/// The units on one block of cells. Immutable, so that successive versions of an `Occupancy` share it.
struct OccupancyBlock {
    OccupancyBlock(const Level& level, Place key, std::vector<SharedUnit> nearbyUnits) : units(std::move(nearbyUnits)) {
        std::ranges::sort(units, {}, [](const SharedUnit& unit) { return getUnitOrder(unit.get()); });
        std::vector<std::pair<Place, std::size_t>> covered;
        covered.reserve(units.size());
        distinctUnits.reserve(units.size());
        for (std::size_t index = 0; index < units.size(); ++index) {
            const Unit& unit = *units[index];
            const int size = std::clamp(level.footprintOf(unit.type), 1, limits::footprint);
            for (int part = 0; part < size * size; ++part) {
                const Cell cell{unit.place.x + part % size, unit.place.y + part / size};
                if (getBlockKey(cell) == key) {
                    covered.emplace_back(part == 0 ? unit.place : surfaceLevelWith(level, unit.place, cell), index);
                }
            }
            if (getBlockKey(unit.place.cell()) == key) {
                distinctUnits.push_back(&unit);
            }
        }
        std::ranges::sort(covered);
        places.reserve(covered.size());
        coveringUnits.reserve(covered.size());
        for (const auto& [place, index] : covered) {
            places.push_back(place);
            coveringUnits.push_back(units[index].get());
        }
        removeRepeatedUnits();
    }

    void removeRepeatedUnits() {
        const auto getGroup = [](const Unit* unit) { return std::tie(unit->place, unit->type, unit->team); };
        std::ranges::sort(distinctUnits, {}, getGroup);
        std::size_t count = 0;
        for (const Unit* const unit : distinctUnits) {
            if (count < 2 || getGroup(distinctUnits[count - 2]) != getGroup(unit)) {
                distinctUnits[count++] = unit;
            }
        }
        distinctUnits.resize(count);
    }

    std::vector<SharedUnit> units;          ///< Those that can cover a cell of the block, by row, column and id.
    std::vector<const Unit*> distinctUnits; ///< See `Occupancy::collectDistinctUnits`.
    std::vector<Place> places;              ///< Sorted, with an entry for each unit that covers the place.
    std::vector<const Unit*> coveringUnits; ///< Parallel to `places`.
};

struct OccupancyBlockEntry {
    Place key{};
    std::shared_ptr<const OccupancyBlock> block{};
};
using OccupancyBlocks = std::vector<OccupancyBlockEntry>;

/// `blocks` without the units in `removed` and with those in `added`. `removed` is sorted by id.
OccupancyBlocks updateBlocks(const Level& level, const OccupancyBlocks& blocks, std::span<const Unit* const> removed,
                             std::span<const SharedUnit> added) {
    constexpr std::size_t invalidIndex = SIZE_MAX;
    std::vector<std::pair<Place, std::size_t>> changes; // A block key and an index into `added`.
    std::vector<std::string_view> removedIds;
    removedIds.reserve(removed.size());
    for (const Unit* const unit : removed) {
        removedIds.emplace_back(unit->id.text);
        forEachBlockKey(unit->place, [&](Place key) { changes.emplace_back(key, invalidIndex); });
    }
    for (std::size_t index = 0; index < added.size(); ++index) {
        forEachBlockKey(added[index]->place, [&](Place key) { changes.emplace_back(key, index); });
    }
    std::ranges::sort(changes);

    OccupancyBlocks updated;
    auto source = blocks.begin();
    for (auto change = changes.begin(); change != changes.end();) {
        const Place key = change->first;
        for (; source != blocks.end() && source->key < key; ++source) {
            updated.push_back(*source);
        }
        std::vector<SharedUnit> units;
        if (source != blocks.end() && source->key == key) {
            std::ranges::copy_if((source++)->block->units, std::back_inserter(units), [&](const SharedUnit& unit) {
                return !std::ranges::binary_search(removedIds, std::string_view(unit->id.text));
            });
        }
        for (; change != changes.end() && change->first == key; ++change) {
            if (change->second != invalidIndex) {
                units.push_back(added[change->second]);
            }
        }
        if (!units.empty()) {
            updated.push_back({key, std::make_shared<OccupancyBlock>(level, key, std::move(units))});
        }
    }
    updated.insert(updated.end(), source, blocks.end());
    return updated;
}

/// Calls `visit(const OccupancyBlockEntry&)` for each block that overlaps `cells`.
template <typename Visit>
void forEachBlockIn(const OccupancyBlocks& blocks, CellRect cells, const Visit& visit) {
    const Place first = getBlockKey(cells.min);
    const Place last = getBlockKey(cells.max);
    for (int y = first.y; y <= last.y; ++y) {
        auto entry = std::ranges::lower_bound(blocks, Place{first.x, y}, {}, &OccupancyBlockEntry::key);
        for (; entry != blocks.end() && entry->key <= Place{last.x, y}; ++entry) {
            visit(*entry);
        }
    }
}

} // namespace occupancy

using namespace occupancy;

struct Occupancy::Contents {
    OccupancyBlocks blocks{};      ///< Sorted by key.
    std::optional<Units> source{}; ///< The store that the units came from, if any.
};

Occupancy::Occupancy(const Level& level, const Units& units) : Occupancy(level, units, Occupancy()) {}

Occupancy::Occupancy(const Level& level, const Units& units, const Occupancy& previous) {
    const bool isIncremental = previous.m_contents && previous.m_contents->source;
    const Contents initial{.source = Units()};
    const Contents& base = isIncremental ? *previous.m_contents : initial;
    const std::vector<EntityChange> changes = EntityStore::diff(*base.source, units);
    if (isIncremental && changes.empty()) {
        m_contents = previous.m_contents;
        return;
    }
    std::vector<const Unit*> removed;
    std::vector<SharedUnit> added;
    for (const EntityChange& change : changes) {
        if (change.before) {
            removed.push_back(&change.before.as<Unit>());
        }
        if (change.after && change.after.as<Unit>().isOnBoard()) {
            added.push_back(std::make_shared<Unit>(change.after.as<Unit>()));
        }
    }
    if (OccupancyBlocks blocks = updateBlocks(level, base.blocks, removed, added); !blocks.empty()) {
        m_contents = std::make_shared<Contents>(Contents{std::move(blocks), units});
    }
}

Occupancy::Occupancy(const Level& level, std::vector<Unit> units) {
    const auto owner = std::make_shared<std::vector<Unit>>(std::move(units));
    std::vector<SharedUnit> added;
    added.reserve(owner->size());
    for (const Unit& unit : *owner) {
        if (unit.isOnBoard()) {
            added.emplace_back(owner, &unit);
        }
    }
    if (!added.empty()) {
        m_contents = std::make_shared<Contents>(Contents{updateBlocks(level, {}, {}, added)});
    }
}

const Unit* Occupancy::unitAt(Place place) const {
    const auto units = unitsAt(place);
    return units.empty() ? nullptr : units.front();
}

std::span<const Unit* const> Occupancy::unitsAt(Place place) const {
    std::span<const Unit* const> units;
    if (m_contents) {
        forEachBlockIn(m_contents->blocks, {place.cell(), place.cell()}, [&](const OccupancyBlockEntry& entry) {
            const auto matches = std::ranges::equal_range(entry.block->places, place);
            units = std::span(entry.block->coveringUnits)
                        .subspan(matches.begin() - entry.block->places.begin(), matches.size());
        });
    }
    return units;
}

std::vector<const Unit*> Occupancy::unitsIn(CellRect cells) const {
    std::vector<const Unit*> found;
    if (m_contents) {
        forEachBlockIn(m_contents->blocks, cells, [&](const OccupancyBlockEntry& entry) {
            for (const SharedUnit& unit : entry.block->units) {
                if (cells.contains(unit->place.cell()) && getBlockKey(unit->place.cell()) == entry.key) {
                    found.push_back(unit.get());
                }
            }
        });
        std::ranges::sort(found, {}, getUnitOrder);
    }
    return found;
}

void Occupancy::collectDistinctUnits(CellRect cells, std::vector<const Unit*>& found) const {
    if (m_contents) {
        forEachBlockIn(m_contents->blocks, cells, [&](const OccupancyBlockEntry& entry) {
            std::ranges::copy_if(entry.block->distinctUnits, std::back_inserter(found),
                                 [&](const Unit* unit) { return cells.contains(unit->place.cell()); });
        });
    }
}

} // namespace escarp
