#include "core/edit/field_merge.h"

#include "core/edit/cell_groups.h"
#include "core/edit/field_formatter.h"
#include "core/edit/list_merge.h"

#include <iterator>

namespace escarp {
namespace {

/// Comparing these visits every art cell, so they are traversed without being compared first.
template <typename Value>
constexpr bool containsArtCells = std::is_same_v<Value, LevelArt> || std::is_same_v<Value, std::vector<ArtLayer>> ||
                                  std::is_same_v<Value, ArtLayer> || std::is_same_v<Value, ArtGrid>;

template <typename Value>
    requires requires(Value value) { value.id.text; }
std::string getListKey(const Value& entry) {
    return entry.id.text;
}
template <typename Tag>
std::string getListKey(const Id<Tag>& id) {
    return id.text;
}
std::string getListKey(const std::same_as<std::string> auto& text) {
    return text;
}
std::string getListKey(const PropertyDeclaration& declaration) {
    return declaration.key;
}
std::string getListKey(const ExportTarget& target) {
    return target.path;
}
std::string getListKey(const ProblemSuppression& suppression) {
    return suppression.code + ' ' + suppression.place.toString();
}
std::string getListKey(const RuleReplacement& record) {
    return std::string(nameOf(record.kind)) + ' ' + record.removed + ' ' + std::string(nameOf(record.owner.kind)) +
           '/' + record.owner.type.text + '/' + record.property;
}
std::string getListKey(const ModelBinding& binding) {
    return std::string(nameOf(binding.subject)) + ' ' + binding.subjectId + '/' + binding.team.text + '/' +
           binding.conditionKey + '=' + FieldFormatter(Grid()).format(binding.conditionValue);
}

/// The elements of two sorted lists that both have, or that one has and `base` lacks.
template <typename Value>
std::vector<Value> mergeSortedSets(const std::vector<Value>& base, const std::vector<Value>& ours,
                                   const std::vector<Value>& theirs) {
    std::vector<Value> merged;
    std::ranges::set_union(ours, theirs, std::back_inserter(merged));
    std::erase_if(merged, [&](const Value& value) {
        return std::ranges::binary_search(base, value) &&
               !(std::ranges::binary_search(ours, value) && std::ranges::binary_search(theirs, value));
    });
    return merged;
}

/// A conflict stays unless one side has resolved it.
MergeConflicts mergeConflictSets(const MergeConflicts& base, const MergeConflicts& ours, const MergeConflicts& theirs) {
    MergeConflicts merged = ours;
    std::ranges::copy_if(theirs.sets, std::back_inserter(merged.sets), [&](const ConflictSet& set) {
        return !std::ranges::contains(ours.sets, set.theirs, &ConflictSet::theirs);
    });
    for (ConflictSet& set : merged.sets) {
        const auto findIn = [&set](const MergeConflicts& side) {
            const auto found = std::ranges::find(side.sets, set.theirs, &ConflictSet::theirs);
            return found != side.sets.end() ? found->conflicts : std::vector<MergeConflict>();
        };
        set.conflicts = mergeSortedSets(findIn(base), findIn(ours), findIn(theirs));
    }
    std::erase_if(merged.sets, [](const ConflictSet& set) { return set.conflicts.empty(); });
    return merged;
}

class FieldMerger {
public:
    explicit FieldMerger(FieldMergeOptions options) : m_options(std::move(options)) {}

    std::vector<FieldDifference> takeDifferences() { return std::move(m_differences); }

    template <typename Value>
    void merge(const Value& base, Value& ours, const Value& theirs) {
        if constexpr (!containsArtCells<Value>) {
            if (isSameValue(ours, theirs) || (!m_options.isTwoWay && isSameValue(base, theirs))) {
                return;
            }
            if (!m_options.isTwoWay && isSameValue(base, ours)) {
                ours = theirs;
                return;
            }
        }
        mergeParts(base, ours, theirs);
    }

private:
    /// False, with the path unchanged, if the filter excludes `key`.
    bool pushKey(std::string_view key) {
        if (m_path.size() < m_options.filter.size() && m_options.filter[m_path.size()] != key) {
            return false;
        }
        m_path.emplace_back(key);
        return true;
    }
    /// Returns whether to take their value.
    bool reportDifference(std::optional<std::string> ours, std::optional<std::string> theirs,
                          std::vector<Place> places = {}) {
        m_differences.push_back({m_path, std::move(ours), std::move(theirs), std::move(places)});
        return m_options.takesTheirs;
    }
    template <typename Value>
    void reportValue(Value& ours, const Value& theirs) {
        if (reportDifference(m_formatter.format(ours), m_formatter.format(theirs))) {
            ours = theirs;
        }
    }
    template <typename Value>
    void mergeMember(std::string_view name, const Value& base, Value& ours, const Value& theirs) {
        if (pushKey(name)) {
            merge(base, ours, theirs);
            m_path.pop_back();
        }
    }
    /// An entry of a list or a map, which is null where a side lacks it.
    template <typename Value>
    std::optional<Value> mergeEntry(std::string_view key, const Value* base, const Value* ours, const Value* theirs) {
        const auto copyEntry = [](const Value* entry) {
            return entry != nullptr ? std::optional(*entry) : std::nullopt;
        };
        std::optional<Value> merged = copyEntry(ours);
        if (!pushKey(key)) {
            return merged;
        }
        if (ours != nullptr && theirs != nullptr) {
            if (base != nullptr) {
                merge(*base, *merged, *theirs);
            } else if constexpr (containsArtCells<Value>) {
                merge(Value{}, *merged, *theirs);
            } else if (*ours != *theirs) {
                reportValue(*merged, *theirs);
            }
        } else if (!m_options.isTwoWay && (base == nullptr || *base == *(ours != nullptr ? ours : theirs))) {
            merged = base == nullptr ? copyEntry(ours != nullptr ? ours : theirs) : std::nullopt;
        } else if (const auto format = [this](const Value& entry) { return m_formatter.format(entry); };
                   reportDifference(merged.transform(format), copyEntry(theirs).transform(format))) {
            merged = copyEntry(theirs);
        }
        m_path.pop_back();
        return merged;
    }

    /// The union of the keys, in merged order. Exchanging the sides gives the same order unless they conflict.
    ListKeys mergeOrder(const ListKeys& base, const ListKeys& ours, const ListKeys& theirs) {
        bool followsTheirs = !m_options.isTwoWay && ours < theirs;
        if (!hasSameOrder(ours, theirs)) {
            followsTheirs = !m_options.isTwoWay && hasSameOrder(base, ours);
            const bool areBothReordered = !followsTheirs && (m_options.isTwoWay || !hasSameOrder(base, theirs));
            if (followsTheirs && hasSameOrder(base, theirs)) {
                followsTheirs = ours < theirs; // They differ only in entries that both have added.
            } else if (areBothReordered && pushKey(orderKey)) {
                followsTheirs = reportDifference(m_formatter.format(ours), m_formatter.format(theirs));
                m_path.pop_back();
            }
        }
        return followsTheirs ? interleaveKeys(theirs, ours) : interleaveKeys(ours, theirs);
    }
    template <typename Value>
    void mergeKeyedList(const std::vector<Value>& base, std::vector<Value>& ours, const std::vector<Value>& theirs) {
        std::array<ListKeys, 3> keys;
        std::map<std::string, std::array<std::size_t, 3>> positions; // From 1; 0 where a list lacks the key.
        const std::array<const std::vector<Value>*, 3> lists{&base, &ours, &theirs};
        for (std::size_t side = 0; side < lists.size(); ++side) {
            keys[side].reserve(lists[side]->size());
            for (const Value& entry : *lists[side]) {
                keys[side].push_back(getListKey(entry));
            }
            makeKeysUnique(keys[side]);
            for (std::size_t index = 0; index < keys[side].size(); ++index) {
                positions[keys[side][index]][side] = index + 1;
            }
        }
        std::vector<Value> merged;
        for (const std::string& key : mergeOrder(keys[0], keys[1], keys[2])) {
            const auto findEntry = [&](std::size_t side) {
                const std::size_t position = positions[key][side];
                return position != 0 ? &(*lists[side])[position - 1] : nullptr;
            };
            if (auto entry = mergeEntry(key, findEntry(0), findEntry(1), findEntry(2))) {
                merged.push_back(std::move(*entry));
            }
        }
        ours = std::move(merged);
    }
    /// A list whose entries have no identity: conditions, waves, actions, items and effects.
    template <typename Value>
    void mergeSequence(const std::vector<Value>& base, std::vector<Value>& ours, const std::vector<Value>& theirs) {
        bool mergesByIndex = ours.size() == base.size() && theirs.size() == base.size();
        if (!m_options.isTwoWay) {
            ListEdit<Value> first(base, ours);
            ListEdit<Value> second(base, theirs);
            if (std::pair(second.begin, second.end) < std::pair(first.begin, first.end) ||
                (first.begin == second.begin && first.end == second.end &&
                 m_formatter.format(second.replacement) < m_formatter.format(first.replacement))) {
                std::swap(first, second);
            }
            // Edits that start with the same new entry would duplicate it.
            const bool sharesInsertion = first.begin == second.begin && !first.replacement.empty() &&
                                         std::ranges::contains(second.replacement, first.replacement.front());
            if (auto merged = sharesInsertion ? std::nullopt : applyListEdits<Value>(base, first, second)) {
                ours = std::move(*merged);
                return;
            }
            // An index identifies an entry only if neither side has moved any.
            const bool isSingleEntry = first.end - first.begin == 1 && second.end - second.begin == 1;
            for (std::size_t index = 0; mergesByIndex && !isSingleEntry && index < base.size(); ++index) {
                const auto isMoved = [&](const Value& entry) {
                    return entry != base[index] && std::ranges::contains(base, entry);
                };
                mergesByIndex = !isMoved(ours[index]) && !isMoved(theirs[index]);
            }
        }
        if (!mergesByIndex) {
            reportValue(ours, theirs);
            return;
        }
        for (std::size_t index = 0; index < base.size(); ++index) {
            mergeMember(std::to_string(index + 1), base[index], ours[index], theirs[index]);
        }
    }

    // The overloads of `mergeParts` handle a value that both sides have changed. None is const, since the generic one
    // would then be the better match.

    template <typename Value>
    void mergeParts(const Value& base, Value& ours, const Value& theirs) {
        if constexpr (HasFieldList<Value>) {
            std::string_view names = FieldList<Value>::names;
            FieldList<Value>::visitMembers(base, [&](const auto&... baseMembers) {
                FieldList<Value>::visitMembers(theirs, [&](const auto&... theirMembers) {
                    FieldList<Value>::visitMembers(ours, [&](auto&... ourMembers) {
                        (this->mergeMember(takeFieldName(names), baseMembers, ourMembers, theirMembers), ...);
                    });
                });
            });
        } else {
            reportValue(ours, theirs);
        }
    }
    template <typename Value>
    void mergeParts(const std::optional<Value>& base, std::optional<Value>& ours, const std::optional<Value>& theirs) {
        if (base && ours && theirs) {
            mergeParts(*base, *ours, *theirs);
        } else {
            reportValue(ours, theirs);
        }
    }
    template <typename Value>
    void mergeParts(const std::vector<Value>& base, std::vector<Value>& ours, const std::vector<Value>& theirs) {
        if constexpr (requires { getListKey(base.front()); }) {
            // The strings of a model's connections are indexed by side.
            if (m_path.back() == "sides" || m_path.back() == "corners") {
                reportValue(ours, theirs);
            } else {
                mergeKeyedList(base, ours, theirs);
            }
            if constexpr (std::is_same_v<Value, ProblemSuppression>) {
                std::ranges::sort(ours);
            }
        } else if constexpr (HasFieldList<Value>) {
            mergeSequence(base, ours, theirs);
        } else {
            reportValue(ours, theirs);
        }
    }
    template <typename Value>
    void mergeParts(const SharedList<Value>& base, SharedList<Value>& ours, const SharedList<Value>& theirs) {
        mergeParts(base.getValues(), ours.detach(), theirs.getValues());
    }
    template <typename Key, typename Value>
    void mergeParts(const std::map<Key, Value>& base, std::map<Key, Value>& ours, const std::map<Key, Value>& theirs) {
        std::map<Key, Value> entries = ours;
        entries.insert(theirs.begin(), theirs.end());
        for (const auto& entry : entries) {
            const auto findEntry = [&entry](const std::map<Key, Value>& side) {
                const auto found = side.find(entry.first);
                return found != side.end() ? &found->second : nullptr;
            };
            std::string key = m_formatter.format(entry.first);
            if constexpr (std::is_same_v<Value, Wall>) {
                key = m_formatter.formatSide(entry.first);
            }
            if (auto merged = mergeEntry(key, findEntry(base), findEntry(ours), findEntry(theirs))) {
                ours.insert_or_assign(entry.first, std::move(*merged));
            } else {
                ours.erase(entry.first);
            }
        }
    }
    void mergeParts(const SharedArt<ArtLibrary>& base, SharedArt<ArtLibrary>& ours,
                    const SharedArt<ArtLibrary>& theirs) {
        mergeParts(*base, ours.detach(), *theirs);
    }
    void mergeParts(const SharedArt<MergeConflicts>& base, SharedArt<MergeConflicts>& ours,
                    const SharedArt<MergeConflicts>& theirs) {
        if (!m_options.isTwoWay) {
            ours.detach() = mergeConflictSets(*base, *ours, *theirs);
        }
    }
    /// Reports nothing: the record is generated, and the next synchronization with the map replaces it.
    void mergeParts(const MapBaseRecord& base, MapBaseRecord& ours, const MapBaseRecord& theirs) {
        if (!m_options.isTwoWay) {
            FieldMerger merger({});
            merger.merge(base.digests, ours.digests, theirs.digests);
            merger.merge(base.entries, ours.entries, theirs.entries);
            merger.merge(base.isFlat, ours.isFlat, theirs.isFlat);
        }
    }
    /// `LevelArt::seed` is the only value of this type that is not a colour.
    void mergeParts(Colour /*base*/, Colour& ours, Colour theirs) {
        if (m_path.back() != "seed") {
            reportValue(ours, theirs);
        } else if (reportDifference(std::to_string(ours), std::to_string(theirs))) {
            ours = theirs;
        }
    }

    void mergeParts(const ArtGrid& base, ArtGrid& ours, const ArtGrid& theirs) {
        std::vector<Place> places =
            m_options.places.empty() ? theirs.findDifferences(m_options.isTwoWay ? ours : base) : PlaceList();
        sortChunkOrderedPlaces(places);
        places.append_range(m_options.places);
        const ArtKeyMap baseKeys(base, ours);
        const ArtKeyMap theirKeys(theirs, ours);
        std::vector<Place> conflicts;
        for (const Place place : places) {
            const PackedArtTile tile = ours.getPackedTile(place);
            const PackedArtTile theirTile = theirKeys.translate(theirs.getPackedTile(place));
            if (tile == theirTile) {
                continue;
            }
            if (m_options.isTwoWay || tile != baseKeys.translate(base.getPackedTile(place))) {
                conflicts.push_back(place);
            } else {
                ours.setPackedTile(place, theirTile);
            }
        }
        for (std::vector<Place>& group : groupAdjacentPlaces(conflicts)) {
            const auto formatCells = [&](const ArtGrid& grid) {
                const PackedArtTile first = grid.getPackedTile(group.front());
                return std::ranges::all_of(group, [&](Place place) { return grid.getPackedTile(place) == first; })
                           ? m_formatter.format(grid.unpack(first))
                           : std::string(elidedValue);
            };
            reportDifference(formatCells(ours), formatCells(theirs), group);
        }
        for (std::size_t index = 0; m_options.takesTheirs && index < conflicts.size(); ++index) {
            ours.setPackedTile(conflicts[index], theirKeys.translate(theirs.getPackedTile(conflicts[index])));
        }
    }

    void mergeProperty(const PropertyDefinition& property, const Entity& base, Entity& ours, const Entity& theirs) {
        const EntityValue baseValue = property.getValue(base);
        const EntityValue theirValue = property.getValue(theirs);
        EntityValue value = property.getValue(ours);
        if (value == theirValue || (!m_options.isTwoWay && baseValue == theirValue)) {
            return;
        }
        const auto format = [&](const EntityValue& side) {
            if (property.type == PropertyType::Enum) {
                return property.options.at(std::get<int>(side)).key;
            }
            return property.type == PropertyType::Direction ? m_formatter.formatSide(std::get<int>(side))
                                                            : m_formatter.format(side);
        };
        if (property.type == PropertyType::CustomProperties) {
            merge(std::get<Properties>(baseValue), std::get<Properties>(value), std::get<Properties>(theirValue));
        } else if (property.type == PropertyType::Area && !m_options.isTwoWay) {
            value = mergeSortedSets(std::get<PlaceList>(baseValue), std::get<PlaceList>(value),
                                    std::get<PlaceList>(theirValue));
        } else if ((!m_options.isTwoWay && value == baseValue) || reportDifference(format(value), format(theirValue))) {
            value = theirValue;
        }
        property.setValue(ours, std::move(value));
    }
    void mergeParts(const Entity& base, Entity& ours, const Entity& theirs) {
        if (&base.getDefinition() != &ours.getDefinition() || &base.getDefinition() != &theirs.getDefinition()) {
            if (reportDifference(m_formatter.format(getEntityPlaces(ours)),
                                 m_formatter.format(getEntityPlaces(theirs)))) {
                ours = theirs;
            }
            return;
        }
        for (const PropertyDefinition& property : base.getDefinition().properties) {
            if (pushKey(property.key)) {
                mergeProperty(property, base, ours, theirs);
                m_path.pop_back();
            }
        }
        UnknownFields unknownFields = ours.getUnknownFields();
        mergeMember("unknownFields", base.getUnknownFields(), unknownFields, theirs.getUnknownFields());
        ours.setUnknownFields(std::move(unknownFields));
    }

    FieldMergeOptions m_options;
    ValuePath m_path = m_options.root;
    FieldFormatter m_formatter{m_options.grid};
    std::vector<FieldDifference> m_differences;
};

} // namespace

template <typename Value>
std::vector<FieldDifference> mergeFields(const Value& base, Value& ours, const Value& theirs,
                                         FieldMergeOptions options) {
    FieldMerger merger(std::move(options));
    merger.merge(base, ours, theirs);
    return merger.takeDifferences();
}

using FieldDifferences = std::vector<FieldDifference>;
template FieldDifferences mergeFields(const Rules&, Rules&, const Rules&, FieldMergeOptions);
template FieldDifferences mergeFields(const LevelSettings&, LevelSettings&, const LevelSettings&, FieldMergeOptions);
template FieldDifferences mergeFields(const LevelArt&, LevelArt&, const LevelArt&, FieldMergeOptions);
template FieldDifferences mergeFields(const TileDetail&, TileDetail&, const TileDetail&, FieldMergeOptions);
template FieldDifferences mergeFields(const Entity&, Entity&, const Entity&, FieldMergeOptions);

} // namespace escarp
