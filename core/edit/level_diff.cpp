#include "core/edit/level_diff.h"

#include "core/edit/cell_groups.h"
#include "core/edit/field_merge.h"
#include "core/edit/patch.h"
#include "core/model/entity_definition.h"
#include "core/model/level_art.h"

#include <ranges>
#include <set>

namespace escarp {
namespace {

struct SubjectPattern {
    ValuePath prefix{};
    const char* text = nullptr; ///< `%1` is the path element after `prefix`.
    bool hasId = true;
};

/// The first pattern that matches `path`.
const SubjectPattern& findSubjectPattern(const ValuePath& path) {
    static const std::vector<SubjectPattern> patterns{{{"rules", "terrains"}, ESCARP_TR("Terrain \"%1\"")},
                                                      {{"rules", "unitTypes"}, ESCARP_TR("Unit type \"%1\"")},
                                                      {{"rules", "movementTypes"}, ESCARP_TR("Movement type \"%1\"")},
                                                      {{"rules", "entityTypes"}, ESCARP_TR("Entity type \"%1\"")},
                                                      {{"rules", "propTypes"}, ESCARP_TR("Prop type \"%1\"")},
                                                      {{"rules", "art", "tilesets"}, ESCARP_TR("Tileset \"%1\"")},
                                                      {{"settings", "teams"}, ESCARP_TR("Team \"%1\"")},
                                                      {{"settings", "scenario", "events"}, ESCARP_TR("Event \"%1\"")},
                                                      {{"art", "layers"}, ESCARP_TR("Art layer \"%1\"")},
                                                      {{"settings", "scenario"}, ESCARP_TR("Scenario"), false},
                                                      {{"settings"}, ESCARP_TR("Level settings"), false},
                                                      {{"rules"}, ESCARP_TR("Rules"), false},
                                                      {{"art"}, ESCARP_TR("Art"), false}};
    return *std::ranges::find_if(patterns, [&path](const SubjectPattern& pattern) {
        const auto [prefixEnd, next] = std::ranges::mismatch(pattern.prefix, path);
        return prefixEnd == pattern.prefix.end() && (!pattern.hasId || (next != path.end() && *next != orderKey));
    });
}

Diagnostic describeSubject(const SubjectPattern& pattern, const FieldDifference& difference) {
    if (!pattern.hasId) {
        return {{}, pattern.text};
    }
    const std::string& id = difference.path[pattern.prefix.size()];
    const std::vector<Place>& cells = difference.places;
    if (cells.empty()) {
        return {{}, pattern.text, {id}};
    }
    return cells.size() == 1 ? Diagnostic{{}, ESCARP_TR("Art cell %1 on \"%2\""), {cells.front().toString(), id}}
                             : Diagnostic{{},
                                          ESCARP_TR("%1 art cells at %2 on \"%3\""),
                                          {std::to_string(cells.size()), cells.front().toString(), id}};
}

/// Names the field by the path's elements from `firstIndex` on.
FieldChange toFieldChange(const FieldDifference& difference, std::size_t firstIndex) {
    FieldChange field{{}, difference.ours, difference.theirs};
    for (std::size_t index = firstIndex; index < difference.path.size(); ++index) {
        if (const std::string& key = difference.path[index]; key != "traversal" && key != "byType") {
            field.name.append(field.name.empty() ? "" : ".").append(key);
        }
    }
    return field;
}

ChangeKind getChangeKind(bool existsBefore, bool existsAfter) {
    if (existsBefore == existsAfter) {
        return ChangeKind::Modified;
    }
    return existsAfter ? ChangeKind::Added : ChangeKind::Removed;
}

class LevelDiffer {
public:
    LevelDiffer(const Level& before, const Level& after) : m_before(before), m_after(after) {}

    std::vector<LevelChange> takeChanges() { return std::move(m_changes); }

    void addEntity(const EntityChange& versions, const ValuePath& filter = {}) {
        const Entity& entity = versions.getEither();
        const EntityDefinition& definition = entity.getDefinition();
        const ValuePath path{definition.id.text, entity.getId()};
        LevelChange change{.part = {{path}},
                           .kind = getChangeKind(static_cast<bool>(versions.before), static_cast<bool>(versions.after)),
                           .subject = {{}, getSubjectText(definition), {entity.getId()}},
                           .entity = entity.getReference(),
                           .entityPlaces = getEntityPlaces(entity)};
        if (change.kind == ChangeKind::Modified) {
            for (const FieldDifference& difference : compareFields(
                     versions.before, versions.after, {.root = path, .grid = m_after.grid(), .filter = filter})) {
                change.fields.push_back(toFieldChange(difference, path.size()));
            }
            addEarlierPlaces(change.entityPlaces, versions);
        } else {
            addInitialValues(change, entity);
        }
        if (change.kind != ChangeKind::Modified || !change.fields.empty()) {
            m_changes.push_back(std::move(change));
        }
    }

    void addTiles(std::vector<Place> places) {
        LevelChange change;
        const auto hasTiles = [&places](const Level& level) {
            return std::ranges::any_of(places, [&level](Place place) { return level.board.at(place).exists(); });
        };
        change.kind = getChangeKind(hasTiles(m_before), hasTiles(m_after));
        const std::string first = places.front().toString();
        change.subject = places.size() == 1
                             ? Diagnostic{{}, ESCARP_TR("Tile %1"), {first}}
                             : Diagnostic{{}, ESCARP_TR("%1 tiles at %2"), {std::to_string(places.size()), first}};
        change.fields = summarizeTiles(places);
        change.part = {{{std::string(tilesKey)}}, std::move(places)};
        m_changes.push_back(std::move(change));
    }

    /// `filter` starts with `art`, `settings` or `rules`.
    void addFields(const ValuePath& filter, std::span<const Place> places = {}) {
        const FieldMergeOptions options{.root = {filter.front()}, .filter = filter, .places = places};
        if (filter.front() == "art") {
            addDifferences(compareFields(*m_before.art, *m_after.art, options));
        } else if (filter.front() == "settings") {
            addDifferences(compareFields(m_before.settings, m_after.settings, options));
        } else if (filter.front() == "rules") {
            addDifferences(compareFields(m_before.rules, m_after.rules, options));
        }
    }

private:
    static const char* getSubjectText(const EntityDefinition& definition) {
        static const std::map<std::string, const char*> texts{{Unit::typeId, ESCARP_TR("Unit \"%1\"")},
                                                              {Link::typeId, ESCARP_TR("Link \"%1\"")},
                                                              {Region::typeId, ESCARP_TR("Region \"%1\"")},
                                                              {Lane::typeId, ESCARP_TR("Lane \"%1\"")},
                                                              {GameObject::typeId, ESCARP_TR("Entity \"%1\"")}};
        return texts.at(definition.id.text);
    }

    /// Of an area that changed shape, only the cells that it gained or lost remain.
    static void addEarlierPlaces(PlaceList& places, const EntityChange& versions) {
        const PlaceList earlier = getEntityPlaces(versions.before);
        if (earlier == places) {
            return;
        }
        if (versions.before.getDefinition().placement == Placement::Area &&
            versions.after.getDefinition().placement == Placement::Area) {
            std::ranges::set_symmetric_difference(std::exchange(places, {}), earlier, std::back_inserter(places));
        } else {
            places.append_range(earlier);
        }
    }

    /// Lists the values of an added or removed entity that are not defaults.
    void addInitialValues(LevelChange& change, const Entity& entity) const {
        Entity defaults = entity.getDefinition().createDefault();
        defaults.setId(entity.getId());
        for (const PropertyDefinition& property : entity.getDefinition().properties) {
            if (property.type == PropertyType::Position) {
                property.setValue(defaults, Place{.layer = -1});
            }
        }
        for (const FieldDifference& difference : compareFields(defaults, entity, {.grid = m_after.grid()})) {
            FieldChange& field = change.fields.emplace_back(toFieldChange(difference, 0));
            field.before.reset();
            if (change.kind == ChangeKind::Removed) {
                std::swap(field.before, field.after);
            }
        }
    }

    std::vector<FieldChange> compareTiles(Tile before, Tile after) const {
        std::vector<FieldChange> fields;
        const auto getTerrain = [](const Board& board, Tile tile) {
            return tile.exists() ? std::optional(board.terrainId(tile.terrain).text) : std::nullopt;
        };
        if (getTerrain(m_before.board, before) != getTerrain(m_after.board, after)) {
            fields.push_back({"terrain", getTerrain(m_before.board, before), getTerrain(m_after.board, after)});
        }
        if (before.height != after.height) {
            fields.push_back({"height", std::to_string(before.height), std::to_string(after.height)});
        }
        for (const FieldDifference& difference :
             compareFields(m_before.board.detail(before), m_after.board.detail(after), {.grid = m_after.grid()})) {
            fields.push_back(toFieldChange(difference, 0));
        }
        for (FieldChange& field : fields) {
            field.before = before.exists() ? field.before : std::nullopt;
            field.after = after.exists() ? field.after : std::nullopt;
        }
        return fields;
    }

    /// A value that varies over `places` is elided, as is every value once there are too many different tiles.
    std::vector<FieldChange> summarizeTiles(std::span<const Place> places) const {
        constexpr std::size_t maxPairCount = 256;
        std::set<std::pair<std::uint64_t, std::uint64_t>> pairs;
        std::array<std::pair<std::uint64_t, std::uint64_t>, 251> cache{}; // Direct-mapped, in front of `pairs`.
        std::vector<FieldChange> fields;
        for (const Place place : places) {
            const Tile before = m_before.board.at(place);
            const Tile after = m_after.board.at(place);
            const std::pair pair(std::bit_cast<std::uint64_t>(before), std::bit_cast<std::uint64_t>(after));
            if (std::exchange(cache[(pair.first * 31 + pair.second) % cache.size()], pair) == pair ||
                !pairs.insert(pair).second) {
                continue;
            }
            if (pairs.size() > maxPairCount) {
                std::ranges::for_each(fields, [](FieldChange& field) { field.before = field.after = elidedValue; });
                break;
            }
            for (FieldChange& field : compareTiles(before, after)) {
                const auto known = std::ranges::find(fields, field.name, &FieldChange::name);
                if (known == fields.end()) {
                    fields.push_back(std::move(field));
                    continue;
                }
                known->before = known->before == field.before ? field.before : std::string(elidedValue);
                known->after = known->after == field.after ? field.after : std::string(elidedValue);
            }
        }
        return fields;
    }

    /// Differences below the fifth element of a path, such as the patterns of a terrain set, form one change.
    void addDifferences(std::vector<FieldDifference> differences) {
        constexpr std::size_t maxDepth = 5;
        for (FieldDifference& difference : differences) {
            const SubjectPattern& pattern = findSubjectPattern(difference.path);
            const std::size_t subjectSize = pattern.prefix.size() + (pattern.hasId ? 1 : 0);
            ValuePath path = difference.path;
            path.resize(std::min(path.size(), maxDepth));
            if (m_changes.empty() || m_changes.back().part.paths.front() != path || !difference.places.empty()) {
                LevelChange& change = m_changes.emplace_back();
                change.subject = describeSubject(pattern, difference);
                if (path == difference.path) {
                    change.kind = getChangeKind(difference.ours.has_value(), difference.theirs.has_value());
                }
                change.part = {{std::move(path)}, std::move(difference.places)};
            }
            m_changes.back().fields.push_back(toFieldChange(difference, subjectSize));
        }
    }

    const Level& m_before;
    const Level& m_after;
    std::vector<LevelChange> m_changes;
};

/// Replaces control characters, and cuts a long value at a character boundary.
std::string abbreviateValue(std::string text) {
    constexpr std::size_t maxSize = 120;
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    for (std::size_t size = maxSize; size < text.size(); ++size) {
        if ((static_cast<unsigned char>(text[size]) & 0xc0U) != 0x80U) {
            return text.substr(0, size).append(elidedValue);
        }
    }
    return text;
}

} // namespace

std::vector<LevelChange> diffLevels(const Level& before, const Level& after) {
    LevelDiffer differ(before, after);
    for (const EntityChange& change : diffEntities(before, after)) {
        differ.addEntity(change);
    }
    for (std::vector<Place>& group : groupAdjacentPlaces(findDifferentTiles(before.board, after.board))) {
        differ.addTiles(std::move(group));
    }
    for (const char* const root : {"art", "settings", "rules"}) {
        differ.addFields({root});
    }
    return differ.takeChanges();
}

std::vector<LevelChange> diffPart(const Level& before, const Level& after, const LevelPart& part) {
    LevelDiffer differ(before, after);
    for (const ValuePath& path : part.paths) {
        if (path.empty()) {
            return diffLevels(before, after);
        }
        if (path.front() == tilesKey && !part.places.empty()) {
            differ.addTiles(part.places);
        } else if (path.size() > 1 && after.findEntityStore({path.front()}) != nullptr) {
            const auto findEntity = [&path](const Level& level) {
                const Entity* const entity = level.findEntity({{path[0]}, path[1]});
                return entity != nullptr ? *entity : Entity();
            };
            if (const EntityChange change{findEntity(before), findEntity(after)}; change.getEither()) {
                differ.addEntity(change, path);
            }
        } else {
            differ.addFields(path, part.places);
        }
    }
    return differ.takeChanges();
}

std::string formatFieldChanges(const LevelChange& change) {
    constexpr std::size_t maxCount = 8;
    std::string text;
    for (const FieldChange& field : change.fields | std::views::take(maxCount)) {
        text += (text.empty() ? "" : "; ") + abbreviateValue(field.name) + (field.name.empty() ? "" : ": ");
        text += change.kind != ChangeKind::Added ? abbreviateValue(field.before.value_or("none")) : "";
        text += change.kind == ChangeKind::Modified ? " → " : "";
        text += change.kind != ChangeKind::Removed ? abbreviateValue(field.after.value_or("none")) : "";
    }
    return change.fields.size() > maxCount ? text + "; " + std::string(elidedValue) : text;
}

} // namespace escarp
