#include "core/analysis/place_numbers.h"

#include "core/analysis/sight.h"

namespace escarp {
namespace {

std::vector<Place> listChunkKeys(const Board& board, bool withHoles) {
    std::vector<Place> keys = board.chunkKeys();
    const CellRect bounds = withHoles ? findCellBounds(keys) : CellRect();
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
            if (board.chunk({x, y, 0}) == nullptr) {
                keys.push_back({x, y, 0});
            }
        }
    }
    return keys;
}

} // namespace

PlaceNumbers::PlaceNumbers(std::vector<Place> keys)
    : m_chunks(findCellBounds(keys)), m_keys(std::move(keys)),
      m_slots(static_cast<std::size_t>(m_chunks.width()) * m_chunks.height() * limits::layers, none) {
    for (Slot slot = 0; slot < m_keys.size(); ++slot) {
        m_slots[getDirectoryIndex(m_keys[slot])] = slot;
        m_layerCount = std::max(m_layerCount, m_keys[slot].layer + 1);
    }
}

PlaceNumbers::PlaceNumbers(const Board& board, bool withHoles) : PlaceNumbers(listChunkKeys(board, withHoles)) {}

} // namespace escarp
