#pragma once

#include "app/preview/route_probe.h"
#include "app/viewport/place_set.h"
#include "core/analysis/overlay.h"

namespace escarp {

namespace mark_colours {
constexpr Colour cursor = 0xffffff;
constexpr Colour selection = 0xffd34d;
constexpr Colour rejection = 0xff4d4d;
constexpr Colour explored = 0x9d7bff;
constexpr Colour unknownTerrain = 0xff00c8;
} // namespace mark_colours

struct RangeMark {
    static constexpr unsigned largestPlate = 7;

    /// Per colour slot: 0 out of range, 1 the ordinary move, then further bands and later turns.
    std::array<std::uint8_t, RangePreview::mostRanges> tiers{};
    Colour fill = 0xffffff;
    float strength = 0;
    unsigned plate = 0; ///< The size of the plate in its middle, from 0 (none) to `largestPlate`.
    bool striped = false;
};

/// Kept chunk by chunk, because a range can hold a million tiles.
class RangeMarks {
public:
    /// Null for a place that is in no range.
    const RangeMark* find(Place place) const;
    RangeMark& operator[](Place place) { return m_chunks[Chunk::keyOf(place)][Chunk::indexOf(place.cell())]; }
    ChunkSet chunks() const;

private:
    std::unordered_map<Place, std::array<RangeMark, Chunk::area>> m_chunks;
};

/// All that is drawn on tiles besides their terrain.
struct TileMarks {
    std::shared_ptr<const Overlay> overlay{}; ///< May be null.
    RangeMarks ranges{};
    PlaceSet explored{};
    PlaceSet cursor{};
    bool cursorRejected = false;
    PlaceSet selected{};
    MovementTypeId movementType{}; ///< Tiles closed to it are hatched.
};

/// The lead's range is graded by cost. On its own it gets plates that shrink as points run out, which leave the terrain
/// in view; among others, whose dots need the room, a tint that fades. In a comparison, the fill tells who gets there.
RangeMarks markRanges(const RangePreview& preview);

} // namespace escarp
