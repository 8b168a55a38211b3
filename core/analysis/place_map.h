#pragma once

#include "core/model/board.h"

#include <unordered_map>

namespace escarp {

/// A value for every place, `Value{}` until it is set. It takes memory by the chunk.
///
/// A copy shares its chunks, in pages of 8 by 8, until either side changes one. A reference from `operator[]` or
/// `getChunk` is therefore valid only until the map is copied.
template <typename Value>
class PlaceMap {
public:
    using Values = std::array<Value, Chunk::area>;

    Value at(Place place) const {
        const Values* const values = findChunk(Chunk::keyOf(place));
        return values != nullptr ? (*values)[Chunk::indexOf(place.cell())] : Value{};
    }
    Value& operator[](Place place) { return getChunk(Chunk::keyOf(place))[Chunk::indexOf(place.cell())]; }

    /// The values of the chunk `key`, which it adds if there is none.
    Values& getChunk(Place key) { return detach(detach(m_pages[getPageKey(key)])[getIndexInPage(key)]); }
    /// Null if the map has no chunk `key`.
    const Values* findChunk(Place key) const {
        const Page* const page = findPage(getPageKey(key));
        return page != nullptr ? (*page)[getIndexInPage(key)].get() : nullptr;
    }

    /// Each chunk with its key, in no set order.
    std::vector<std::pair<Place, const Values&>> chunks() const {
        std::vector<std::pair<Place, const Values&>> entries;
        for (const auto& [pageKey, page] : m_pages) {
            for (int index = 0; index < pageArea; ++index) {
                if (const Values* const values = (*page)[index].get()) {
                    entries.emplace_back(getChunkKey(pageKey, index), *values);
                }
            }
        }
        return entries;
    }
    /// Calls `visit(Place, Value)` for each value other than `Value{}`, in no set order.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (const auto& [key, values] : chunks()) {
            for (int index = 0; index < Chunk::area; ++index) {
                if (values[index] != Value{}) {
                    visit(Chunk::placeOf(key, index), values[index]);
                }
            }
        }
    }

    /// The keys of the chunks in which any value differs from that of `other`. It skips what the two maps share.
    std::vector<Place> findChangedKeys(const PlaceMap& other) const {
        std::vector<Place> keys;
        for (const auto& [pageKey, page] : m_pages) {
            addChangedKeys(pageKey, *page, other.findPage(pageKey), keys);
        }
        for (const auto& [pageKey, page] : other.m_pages) {
            if (!m_pages.contains(pageKey)) {
                addChangedKeys(pageKey, *page, nullptr, keys);
            }
        }
        return keys;
    }

private:
    static constexpr int pageShift = 3;
    static constexpr int pageSide = 1 << pageShift;
    static constexpr int pageArea = pageSide * pageSide;
    using Page = std::array<std::shared_ptr<Values>, pageArea>;

    static Place getPageKey(Place key) { return {key.x >> pageShift, key.y >> pageShift, key.layer}; }
    static int getIndexInPage(Place key) { return (key.y & (pageSide - 1)) * pageSide + (key.x & (pageSide - 1)); }
    static Place getChunkKey(Place pageKey, int index) {
        return {pageKey.x * pageSide + index % pageSide, pageKey.y * pageSide + index / pageSide, pageKey.layer};
    }

    /// Makes `pointer` the only owner of a value.
    template <typename Shared>
    static Shared& detach(std::shared_ptr<Shared>& pointer) {
        if (pointer.use_count() != 1) [[unlikely]] {
            pointer = pointer ? std::make_shared<Shared>(*pointer) : std::make_shared<Shared>();
        }
        return *pointer;
    }

    static void addChangedKeys(Place pageKey, const Page& page, const Page* otherPage, std::vector<Place>& keys) {
        static constexpr Values defaults{};
        for (int index = 0; &page != otherPage && index < pageArea; ++index) {
            const Values& values = page[index] ? *page[index] : defaults;
            const Values& others = otherPage != nullptr && (*otherPage)[index] ? *(*otherPage)[index] : defaults;
            if (&values != &others && values != others) {
                keys.push_back(getChunkKey(pageKey, index));
            }
        }
    }

    const Page* findPage(Place pageKey) const {
        const auto found = m_pages.find(pageKey);
        return found != m_pages.end() ? found->second.get() : nullptr;
    }

    std::unordered_map<Place, std::shared_ptr<Page>> m_pages;
};

} // namespace escarp
