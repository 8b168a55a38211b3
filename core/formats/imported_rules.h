#pragma once

#include "core/model/level.h"
#include "core/text/name_matching.h"

#include <set>

namespace escarp {

/// Gives `rules` to a level from a format that brings none. Such a file says only which tiles are open, so terrain
/// ids that happen to match mean nothing: open tiles become the first terrain of `rules`, and closed ones stay closed.
Result<void> giveRulesToImport(Level& level, Rules rules);

/// Prepares `rules` to replace those of a level whose terrain ids are codes as typed. A terrain of `rules` whose id or
/// name matches a code on the board takes that code as its id, so the board and its codes stay unchanged.
void adoptTerrainCodes(const Board& board, Rules& rules);

/// Finds the terrains or teams of a level by the names that an imported file uses.
template <typename Entry>
class NameIndex {
public:
    using IdType = decltype(Entry::id);

    explicit NameIndex(const SharedList<Entry>& entries) {
        for (const Entry& entry : entries) {
            m_ids.insert(entry.id);
            m_idsByKey.emplace(makeNameKey(entry.id.text), entry.id);
        }
    }

    /// By exact id, and then by `makeNameKey`.
    std::optional<IdType> findId(const std::string& name) const {
        if (m_ids.contains({name}) && !m_generatedIds.contains({name})) {
            return IdType{name};
        }
        const auto match = m_idsByKey.find(makeNameKey(name));
        return match != m_idsByKey.end() ? std::optional(match->second) : std::nullopt;
    }

    /// Generates a unique id for a name that `findId` does not know.
    IdType addName(const std::string& name) {
        const auto isTaken = [&](const IdType& id) { return m_ids.contains(id); };
        const auto id = generateUniqueId<IdType>(name, isTaken);
        m_ids.insert(id);
        m_generatedIds.insert(id);
        return m_idsByKey[makeNameKey(name)] = id;
    }

private:
    std::set<IdType> m_ids;
    std::set<IdType> m_generatedIds;
    std::map<std::string, IdType> m_idsByKey;
};

/// For what a file names and gives no colour. Neighbouring numbers look unlike.
inline Colour madeUpColour(std::size_t number) {
    constexpr std::array<Colour, 12> colours{0x86b562, 0xa9825a, 0x4f94cf, 0xdcc688, 0x9b9fa6, 0x447f52,
                                             0xc9705a, 0x8f7bc9, 0x5bb8a8, 0xe8a23d, 0xc76f9e, 0x6c717a};
    return colours[number % colours.size()];
}

} // namespace escarp
