#include "app/viewport/unit_visual_index.h"

namespace escarp {

const UnitVisual* UnitVisualIndex::findVisual(const UnitId& id) const {
    const auto key = m_chunkKeys.find(id);
    return key != m_chunkKeys.end() ? &m_chunks.at(key->second).at(id) : nullptr;
}

std::vector<const UnitVisualIndex::Entry*> UnitVisualIndex::listEntriesIn(CellRect cells, int layer) const {
    const Place first = Chunk::keyOf(Place::at(cells.min, layer));
    const Place last = Chunk::keyOf(Place::at(cells.max, layer));
    std::vector<const Entry*> entries;
    for (int y = first.y; y <= last.y; ++y) {
        const auto end = m_chunks.upper_bound({last.x, y, layer});
        for (auto chunk = m_chunks.lower_bound({first.x, y, layer}); chunk != end; ++chunk) {
            for (const Entry& entry : chunk->second) {
                if (cells.contains(entry.second.place.cell())) {
                    entries.push_back(&entry);
                }
            }
        }
    }
    return entries;
}

void UnitVisualIndex::setVisual(const UnitId& id, std::optional<UnitVisual> visual, ChunkSet& changedChunks) {
    if (const UnitVisual* const previous = findVisual(id)) {
        if (visual == *previous) {
            return;
        }
        const Place key = Chunk::keyOf(previous->place);
        changedChunks.insert(key);
        m_chunks.at(key).erase(id);
        m_chunkKeys.erase(id);
    }
    if (visual) {
        const Place key = Chunk::keyOf(visual->place);
        changedChunks.insert(key);
        m_chunks[key].emplace(id, std::move(*visual));
        m_chunkKeys.emplace(id, key);
    }
}

} // namespace escarp
