#pragma once

#include "app/viewport/place_set.h"
#include "app/viewport/unit_visual.h"

namespace escarp {

/// The units that are drawn at rest, by id and by chunk, so that a block or a label visits only those near it.
class UnitVisualIndex {
public:
    using Entry = std::pair<const UnitId, UnitVisual>;

    /// Null if the unit is not drawn.
    const UnitVisual* findVisual(const UnitId& id) const;
    /// Those whose place is in `cells` on `layer`, by chunk and then by id. Valid until the next change.
    std::vector<const Entry*> listEntriesIn(CellRect cells, int layer) const;
    /// None for `visual` removes the unit. If that is a change, adds its old and new chunk to `changedChunks`.
    void setVisual(const UnitId& id, std::optional<UnitVisual> visual, ChunkSet& changedChunks);

private:
    std::map<UnitId, Place> m_chunkKeys;
    std::map<Place, std::map<UnitId, UnitVisual>> m_chunks;
};

} // namespace escarp
