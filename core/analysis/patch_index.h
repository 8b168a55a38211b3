#pragma once

#include "core/analysis/level_tracker.h"
#include "core/analysis/tile_area.h"

namespace escarp {

/// The patches of a board: the sets of tiles of one kind that `movement::placesBeside` connects. It labels each chunk
/// by itself and joins the labels across chunks, so a change costs work in its own chunks and one pass over the labels.
class PatchIndex {
public:
    using Kind = std::uint32_t;
    using Kinds = std::array<Kind, Chunk::area>; ///< By tile of a chunk. 0: in no patch.

    struct Patch {
        Kind kind = 0;
        std::shared_ptr<const TileArea> area{};
        Place centre{};
    };
    struct Selection {
        std::vector<Patch> patches{};
        std::size_t omittedCount = 0;
    };

    /// `tracker` must outlive the index, which must be replaced after a reset.
    explicit PatchIndex(LevelTracker& tracker);

    void invalidate(const LevelChanges& changes);
    void setKinds(PlaceNumbers::Slot slot, const Kinds& kinds);
    /// The patches that hold any of `requiredPlaces`, and of each kind at least the `maxCount` largest others. Each
    /// omitted patch is smaller than those. Valid until the next call.
    const Selection& selectPatches(std::size_t maxCount, std::span<const Place> requiredPlaces,
                                   const WorkProgress& progress);

private:
    struct Entry {
        std::shared_ptr<const PatchChunk> chunk{}; ///< Null if no tile has a kind.
        bool isStale = false;                      ///< The tiles have changed since `chunk` was labelled.
        bool isReplaced = false;                   ///< Since `joins` was last brought up to date.
        /// Each part with a place beside it in a later slot.
        std::vector<std::pair<std::uint16_t, PlaceNumbers::Number>> exits{};
        std::vector<PlaceNumbers::Slot> exitSlots{};
        /// Each part with the slot and the index of a part of the same kind beside it.
        std::vector<std::tuple<std::uint16_t, PlaceNumbers::Slot, std::uint16_t>> joins{};
    };

    Kinds getKinds(PlaceNumbers::Slot slot) const;
    void labelChunk(PlaceNumbers::Slot slot, const Kinds& kinds);
    void updateJoins(Entry& entry);
    /// Returns, by slot and then for the end, the number of the first part.
    std::vector<std::uint32_t> updateEntries();
    Selection createSelection(std::size_t maxCount, std::span<const Place> requiredPlaces);
    /// Calls `visit(number, const std::shared_ptr<const PatchChunk>&, index)` for each part, in the order of numbers.
    template <typename Visit>
    void forEachPart(const Visit& visit) const;

    LevelTracker& m_tracker;
    std::vector<Entry> m_entries;         ///< By slot.
    std::optional<Selection> m_selection; ///< None if any entry has been replaced since.
    std::size_t m_maxCount = 0;           ///< This and the next are the arguments of `m_selection`.
    std::vector<Place> m_requiredPlaces;
};

} // namespace escarp
