#include "core/formats/inference/property_reading.h"

#include "core/art/name_keywords.h"
#include "core/base/limits.h"
#include "core/formats/inference/map_inference.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/text_lines.h"

#include <cmath>

namespace escarp::inference {
namespace {

enum class PropertyRole : std::uint8_t { None, Type, TerrainFlag, Terrain, Cost, Height, OpeningFlag, ClosingFlag };

/// Space-separated normalized names. Where an owner has several of one role, the last in this table applies.
constexpr std::array<std::pair<PropertyRole, std::string_view>, 7> namesByRole{{
    {PropertyRole::Type, "kind type"},
    {PropertyRole::TerrainFlag, "grass road sand ice forest swamp mountain lava water"},
    {PropertyRole::Terrain, "biome surface groundtype tiletype terrainname terraintype terrain"},
    {PropertyRole::Cost, "weightscale pathcost travelcost terraincost walkcost cost movementcost movecost"},
    {PropertyRole::Height, "altitude height elevation"},
    {PropertyRole::OpeningFlag, "walk walkable pass passible passable traversable crossable pathable navigable"},
    {PropertyRole::ClosingFlag, "solid collide collides collidable collideable collider collision collisions wall "
                                "obstacle impassable impassible unpassable unwalkable nonwalkable notwalkable nowalk "
                                "cellblocked tileblocked "
                                "block blocks blocker blocking blockmovement blocksmovement blocksmove blocked"},
}};

/// `isWalkable`, `can_walk`, `ge_collide` and `physics.solid` give `walkable`, `walk`, `collide` and `solid`.
std::string normalizeName(std::string_view name) {
    name.remove_prefix(name.rfind('.') + 1);
    std::string result = lowered(name);
    std::erase_if(result, [](char character) { return character == ' ' || character == '_' || character == '-'; });
    for (const std::string_view prefix : {"is", "can", "has", "ge"}) {
        if (result.starts_with(prefix)) {
            return result.substr(prefix.size());
        }
    }
    return result;
}

/// The role of `name`, and its precedence within that role.
std::pair<PropertyRole, std::size_t> findRole(const std::string& name, bool isExact) {
    if (isExact && !hasExactMeaning(name)) {
        return {};
    }
    const std::string word = ' ' + normalizeName(name) + ' ';
    for (const auto& [role, names] : namesByRole) {
        if (const std::size_t index = std::string(" ").append(names).append(" ").find(word);
            index != std::string::npos) {
            return {role, index};
        }
    }
    return {};
}

std::string toText(const PropertyValue& value) {
    const auto* const text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : propertyJson(value).text;
}

/// A flag with no value counts as set.
std::optional<bool> parseFlag(const std::string& text) {
    if (const auto number = decimalNumber(text)) {
        return *number != 0;
    }
    if (text.empty() || std::ranges::contains(wordList("true", "yes"), lowered(text))) {
        return true;
    }
    return std::ranges::contains(wordList("false", "no"), lowered(text)) ? std::optional(false) : std::nullopt;
}

class PropertyReader {
public:
    explicit PropertyReader(bool isExact) : m_isExact(isExact) {}

    void read(const std::string& name, const PropertyValue& value, PropertyRole role, bool isDefault) {
        m_name = name;
        m_text = trimmed(toText(value));
        bool isInterpreted = true;
        if (role == PropertyRole::OpeningFlag || role == PropertyRole::ClosingFlag) {
            isInterpreted = readFlag(role == PropertyRole::ClosingFlag, isDefault);
        } else if (role == PropertyRole::Cost) {
            readCost();
        } else if (role == PropertyRole::Height) {
            readHeight();
        } else {
            readTerrain(role, value);
            isInterpreted = role == PropertyRole::Terrain && hasExactMeaning(name);
        }
        if (!isInterpreted) {
            m_reading.traits.properties[name] = value;
        }
    }

    PropertyReading finish() {
        for (std::optional<Diagnostic>& reason : m_reasons) {
            if (reason) {
                m_reading.reasons.push_back(std::move(*reason));
            }
        }
        return std::move(m_reading);
    }

private:
    enum ReasonIndex : std::uint8_t { PassabilityReason, CostReason, HeightReason, TerrainReason };

    void setReason(ReasonIndex index, const char* messageTemplate) {
        m_reasons[index] = makeReason(messageTemplate, {m_name, m_text.empty() ? "true" : excerpt(m_text)});
    }

    void setError(const char* messageTemplate) {
        if (!m_reading.error) {
            m_reading.error = {
                "bad-tile-property",
                messageTemplate,
                {{}, m_name, excerpt(m_text), std::to_string(limits::points), std::to_string(limits::height)}};
        }
    }

    /// Among the owner's own properties, or among the defaults, a closing value wins.
    void setPassability(Passability passability, bool isDefault) {
        if (isDefault == m_isPassabilityDefault && passability < m_reading.traits.passability) {
            return;
        }
        m_isPassabilityDefault = isDefault;
        m_reading.traits.passability = passability;
        setReason(PassabilityReason,
                  passability == Passability::Closed ? ESCARP_TR("closed: %1 is %2") : ESCARP_TR("open: %1 is %2"));
    }

    bool readFlag(bool closesIfSet, bool isDefault) {
        const std::optional<bool> isSet = parseFlag(m_text);
        if (!isSet) {
            if (hasExactMeaning(m_name)) {
                setError(ESCARP_TR("\"%1\" has %2 \"%3\", which is not true or false"));
            }
            return false;
        }
        // Games test `solid` on each layer, so an unset one does not open the tiles below. `walkable` makes a bridge.
        const bool opens = !closesIfSet || (!isDefault && hasExactMeaning(m_name));
        const Passability ifOpen = opens ? Passability::Open : Passability::Neutral;
        setPassability(*isSet == closesIfSet ? Passability::Closed : ifOpen, isDefault);
        return true;
    }

    void readCost() {
        constexpr double prohibitiveCost = 999;
        const std::optional<double> number = decimalNumber(m_text);
        const std::optional<Cost> cost = number ? Cost::fromNumber(*number) : Cost::parse(m_text);
        if ((number && (*number < 0 || (*number >= prohibitiveCost && !m_isExact))) ||
            std::ranges::contains(wordList("inf", "infinity"), lowered(m_text))) {
            setPassability(Passability::Closed, false);
        } else if (cost && *cost > Cost{}) {
            m_reading.traits.cost = cost;
            setReason(CostReason, ESCARP_TR("cost: %1 is %2"));
        } else if (cost == Cost{}) {
            setReason(CostReason, ESCARP_TR("cost not applied: %1 is %2"));
        } else if (!m_text.empty()) {
            setError(ESCARP_TR("\"%1\" has %2 \"%3\", and a cost must be a number of at most %4"));
        }
    }

    void readHeight() {
        if (const auto height = decimalNumber(m_text); height && std::abs(*height) <= limits::height) {
            m_reading.height = height;
            setReason(HeightReason, ESCARP_TR("height: %1 is %2"));
        } else if (!m_text.empty()) {
            setError(ESCARP_TR("\"%1\" has %2 \"%3\", and a height must be a number within ±%5"));
        }
    }

    void readTerrain(PropertyRole role, const PropertyValue& value) {
        if (role == PropertyRole::Type && std::holds_alternative<std::string>(value)) {
            m_reading.typeName = m_text;
        } else if (role == PropertyRole::TerrainFlag && parseFlag(m_text) == true) {
            m_reading.terrainName = normalizeName(m_name);
            setReason(TerrainReason, ESCARP_TR("terrain: %1 is %2"));
        } else if (role == PropertyRole::Terrain && !m_text.empty() && !std::holds_alternative<bool>(value)) {
            m_reading.terrainName = toText(value);
            setReason(TerrainReason, ESCARP_TR("terrain: %1 is %2"));
        }
    }

    bool m_isExact;
    bool m_isPassabilityDefault = true;
    std::string m_name;
    std::string m_text;
    PropertyReading m_reading;
    std::array<std::optional<Diagnostic>, 4> m_reasons;
};

} // namespace

bool hasExactMeaning(const std::string& name) {
    return std::ranges::contains(wordList("terrain", "cost", "movecost", "height", "elevation", "passable", "blocked"),
                                 lowered(trimmed(name)));
}

PropertyReading readProperties(const Properties& properties, const Properties& defaults, bool isExact) {
    PropertyReader reader(isExact);
    for (const Properties* const source : {&defaults, &properties}) {
        std::multimap<std::pair<PropertyRole, std::size_t>, const Properties::value_type*> sorted;
        for (const auto& entry : *source) {
            if (source == &properties || !properties.contains(entry.first)) {
                sorted.emplace(findRole(entry.first, isExact), &entry);
            }
        }
        for (const auto& [role, entry] : sorted) {
            reader.read(entry->first, entry->second, role.first, source == &defaults);
        }
    }
    return reader.finish();
}

CollisionName classifyName(std::string_view name) {
    const std::string compact = normalizeName(name.substr(name.rfind('/') + 1));
    const auto containsAny = [&](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return compact.contains(part); });
    };
    if (containsAny({"unwalk", "nonwalk", "notwalk", "nowalk", "impass", "unpass", "nopass", "nonpass"})) {
        return CollisionName::Obstacle;
    }
    if (hasKeyword(name, "no non not without light camera") ||
        containsAny({"nocol", "noncol", "nonsolid", "unblock"})) {
        return CollisionName::None;
    }
    if (containsAny({"collis", "collid", "colisi", "colisa", "colisã", "colisõ", "kollis", "hitbox"}) ||
        hasKeyword(name, "collision collider")) {
        return CollisionName::Marker;
    }
    if (hasKeyword(name, "shadow decor deco decoration detail top above background bg back")) {
        return CollisionName::None;
    }
    if (hasKeyword(name, "obstacle obstaculo blocked blocker blocking solid barrier")) {
        return CollisionName::Obstacle;
    }
    return hasKeyword(name, "wall block fence boundary boundarie") ? CollisionName::Scenery : CollisionName::None;
}

} // namespace escarp::inference
