#include "core/formats/level/map_base.h"

#include "core/base/number_parsing.h"
#include "core/formats/format_error.h"
#include "core/formats/hashing.h"
#include "core/formats/level/level_entries.h"

#include <bit>
#include <format>
#include <ranges>

namespace escarp {
namespace {

/// The value of a `MapBaseRecord::entries` entry that the base lacks.
constexpr std::string_view absentEntry = "null";

using SectionDigests = std::map<std::string, std::uint64_t>;

std::string getSectionName(std::string_view key) {
    if (key.starts_with("board/")) {
        return key.starts_with("board/y=") ? "tiles" : "entities";
    }
    return key.starts_with("art/") ? "art" : "rules";
}

/// A section's digest is the XOR of these, so the effect of replacing one entry can be computed alone.
std::uint64_t hashEntry(const std::string& key, const std::string* json) {
    return json != nullptr ? hashInteger(0, hashText(*json, hashText(key))) : 0;
}

SectionDigests computeSectionDigests(const LevelEntries& entries) {
    SectionDigests digests{{"art", 0}, {"entities", 0}, {"rules", 0}, {"tiles", 0}};
    for (const auto& [key, json] : entries) {
        digests[getSectionName(key)] ^= hashEntry(key, &json);
    }
    return digests;
}

std::map<std::string, std::string> formatDigests(const SectionDigests& digests) {
    std::map<std::string, std::string> texts;
    for (const auto& [section, digest] : digests) {
        texts[section] = std::format("{:016x}", digest);
    }
    return texts;
}

const std::string* findEntry(const LevelEntries& entries, const std::string& key) {
    const auto found = entries.find(key);
    return found != entries.end() ? &found->second : nullptr;
}

void assignEntry(LevelEntries& entries, const std::string& key, const std::string* json) {
    if (json != nullptr) {
        entries[key] = *json;
    } else {
        entries.erase(key);
    }
}

std::vector<std::string> listDifferingKeys(const LevelEntries& first, const LevelEntries& second) {
    std::vector<std::string> keys;
    for (const auto& [key, json] : first) {
        if (const std::string* const other = findEntry(second, key); other == nullptr || *other != json) {
            keys.push_back(key);
        }
    }
    std::ranges::copy_if(second | std::views::keys, std::back_inserter(keys),
                         [&](const std::string& key) { return !first.contains(key); });
    return keys;
}

Level prepareBase(Level base) {
    base.settings.rulesFile.clear();
    return base;
}

/// Without the parts that no map holds, which need no entries to say so.
Level prepareLinkedLevel(Level level, bool isFlat) {
    level.settings.mapLink.reset();
    level.settings.exports.clear();
    if (isFlat && !isFlatBoard(level.board)) {
        const Board original = level.board;
        original.forEachTile([&](Place place, Tile tile) {
            tile.height = 0;
            level.board.set(place, place.layer == 0 ? tile : Tile{});
        });
    }
    return level;
}

/// The entries of the base, if the level file has not been edited since `record` was made.
LevelEntries applyRecord(const Level& level, const MapBaseRecord& record, const std::string& directory) {
    LevelEntries base = splitIntoEntries(prepareLinkedLevel(level, record.isFlat), directory);
    for (const auto& [key, json] : record.entries) {
        assignEntry(base, key, json != absentEntry ? &json : nullptr);
    }
    return base;
}

std::uint64_t getRecordedDigest(const MapBaseRecord& record, const std::string& section) {
    const std::string* const text = findEntry(record.digests, section);
    return text != nullptr ? parseInteger<std::uint64_t>(*text, 16).value_or(0) : 0;
}

/// What the edits that have not reached the map contribute to each digest. All 0 if there are none, or no link.
SectionDigests computePendingDigests(const Level& level) {
    const std::optional<MapLink>& link = level.settings.mapLink;
    SectionDigests digests = computeSectionDigests(link ? applyRecord(level, link->base, {}) : LevelEntries());
    for (auto& [section, digest] : digests) {
        digest ^= link ? getRecordedDigest(link->base, section) : 0;
    }
    return digests;
}

/// Which of `deltas` XOR to `target`. None if no subset does, or if there are too many subsets to try.
std::optional<std::vector<bool>> findXorSubset(const std::vector<std::uint64_t>& deltas, std::uint64_t target) {
    constexpr std::size_t maxSearchedCount = 22;
    if (target == 0 || target == std::ranges::fold_left(deltas, std::uint64_t{0}, std::bit_xor{})) {
        return std::vector(deltas.size(), target != 0);
    }
    if (deltas.size() > maxSearchedCount) {
        return std::nullopt;
    }
    std::vector<bool> subset(deltas.size());
    for (std::uint32_t step = 1; step < 1U << deltas.size(); ++step) { // In Gray code order.
        const int index = std::countr_zero(step);
        subset[index].flip();
        target ^= deltas[index];
        if (target == 0) {
            return subset;
        }
    }
    return std::nullopt;
}

/// Each of `keys` was changed either in the map or in the level file. For the latter, `current` has the base's value.
/// The right assignment changes the section's digest by `digestDelta`. If none does, list elements are dropped, and
/// other entries are taken from the map for art and from the level otherwise.
void restoreSection(LevelEntries& base, const LevelEntries& current, const std::vector<std::string>& keys,
                    std::uint64_t digestDelta) {
    std::vector<std::uint64_t> deltas;
    deltas.reserve(keys.size());
    for (const std::string& key : keys) {
        deltas.push_back(hashEntry(key, findEntry(base, key)) ^ hashEntry(key, findEntry(current, key)));
    }
    const auto subset = findXorSubset(deltas, digestDelta);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string& key = keys[index];
        if (!subset && isListElementKey(key)) {
            base.erase(key);
        } else if (subset ? (*subset)[index] : !(key.starts_with("art/") && base.contains(key))) {
            assignEntry(base, key, findEntry(current, key));
        }
    }
}

} // namespace

bool isFlatBoard(const Board& board) {
    const HeightRange heights = board.heightRange();
    return heights.min == 0 && heights.max == 0 &&
           std::ranges::all_of(board.chunkKeys(), [](Place key) { return key.layer == 0; });
}

Result<MapBaseRecord> recordMapBase(const Level& level, const Level& base, const std::string& directory) {
    return catchFormatError([&] {
        const Level preparedBase = prepareBase(base);
        const LevelEntries baseEntries = splitIntoEntries(preparedBase, directory);
        MapBaseRecord record{.digests = formatDigests(computeSectionDigests(baseEntries)),
                             .isFlat = isFlatBoard(base.board)};
        const Level linked = prepareLinkedLevel(level, record.isFlat);
        if (linked == preparedBase) {
            return record;
        }
        for (const std::string& key : listDifferingKeys(baseEntries, splitIntoEntries(linked, directory))) {
            const std::string* const json = findEntry(baseEntries, key);
            record.entries[key] = json != nullptr ? *json : std::string(absentEntry);
        }
        return record;
    });
}

void mergeMapDigests(const Level& base, const Level& ours, const Level& theirs, Level& merged) {
    if (!merged.settings.mapLink) {
        return;
    }
    MapBaseRecord& record = merged.settings.mapLink->base;
    const std::array pending{computePendingDigests(base), computePendingDigests(ours), computePendingDigests(theirs)};
    SectionDigests digests = computeSectionDigests(applyRecord(merged, record, {}));
    for (auto& [section, digest] : digests) {
        const std::uint64_t ourEdits = pending[1].at(section);
        const std::uint64_t theirEdits = pending[2].at(section);
        digest ^= ourEdits == theirEdits ? ourEdits : ourEdits ^ theirEdits ^ pending[0].at(section);
    }
    record.digests = formatDigests(digests);
}

Result<Level> restoreMapBase(const Level& level, const MapBaseRecord& record, const Level* current,
                             const std::string& directory) {
    return catchFormatError([&] {
        const LevelEntries currentEntries =
            current != nullptr ? splitIntoEntries(prepareBase(*current), directory) : LevelEntries();
        if (current != nullptr && formatDigests(computeSectionDigests(currentEntries)) == record.digests) {
            return Level(*current);
        }
        LevelEntries base = applyRecord(level, record, directory);
        if (current != nullptr) {
            const SectionDigests digests = computeSectionDigests(base);
            std::map<std::string, std::vector<std::string>> keysBySection;
            for (const std::string& key : listDifferingKeys(base, currentEntries)) {
                keysBySection[getSectionName(key)].push_back(key);
            }
            for (const auto& [section, keys] : keysBySection) {
                restoreSection(base, currentEntries, keys, digests.at(section) ^ getRecordedDigest(record, section));
            }
        }
        return joinEntries(base, directory);
    });
}

} // namespace escarp
