#include "tests/core/formats/random_entities.h"

#include <random>

namespace escarp::test {
namespace {

class EntityGenerator {
public:
    EntityGenerator(Level& level, const std::vector<Place>& places, unsigned seed, bool isUntidy)
        : m_level(level), m_places(places), m_random(seed), m_isUntidy(isUntidy) {}

    void generateAll() {
        generateRules();
        generateObjects();
        generateUnitFields();
        generateScenario();
        m_level.settings.properties.merge(generateValues(m_level.rules.levelProperties));
        for (Team& team : m_level.settings.teams) {
            team.alliance = isOneIn(3) ? "pact" : "";
        }
    }

private:
    int pickInteger(int min, int max) { return min + static_cast<int>(m_random() % (max - min + 1)); }
    bool isOneIn(int count) { return pickInteger(1, count) == 1; }
    template <typename Enum>
    Enum pickEnum(Enum last) {
        return static_cast<Enum>(pickInteger(0, static_cast<int>(last)));
    }
    template <typename List>
    List::value_type pickItem(const List& list) {
        return list[m_random() % list.size()];
    }
    std::string pickText() { return pickItem(std::vector<std::string>{"", "null", "a \"b\"\n森", "12", "%1"}); }
    TeamId pickTeam() { return isOneIn(2) ? TeamId() : pickItem(m_level.settings.teams).id; }
    UnknownFields generateUnknownFields() {
        return m_isUntidy && isOneIn(3) ? UnknownFields{{"later", R"({"a":[1]})"}} : UnknownFields();
    }

    /// Empty if the level has no entity.
    EntityReference pickReference() {
        std::vector<EntityReference> references;
        for (const EntityStore* const store : m_level.getEntityStores()) {
            std::ranges::transform(*store, std::back_inserter(references), &Entity::getReference);
        }
        if (m_isUntidy) {
            references.push_back({{GameObject::typeId}, "deleted"});
        }
        return references.empty() ? EntityReference() : pickItem(references);
    }

    PropertyValue generateItem(ValueKind kind) {
        switch (kind) {
        case ValueKind::Boolean:
            return isOneIn(2);
        case ValueKind::Integer:
            return std::int64_t{pickInteger(-5, 5)};
        case ValueKind::Number:
            return pickInteger(-20, 20) / 4.0;
        case ValueKind::Rgb:
            return ColourValue{static_cast<Colour>(pickInteger(0, 0xffffff))};
        case ValueKind::Enum:
            return isOneIn(2) ? "red" : "grün";
        case ValueKind::Position:
            return isOneIn(4) ? PropertyValue(std::monostate()) : pickItem(m_places);
        case ValueKind::Reference: {
            const EntityReference reference = pickReference();
            return reference.empty() || isOneIn(4) ? PropertyValue(std::monostate()) : reference;
        }
        default:
            return pickText();
        }
    }

    PropertyValue generateValue(const PropertyDeclaration& declaration) {
        if (m_isUntidy && isOneIn(8)) {
            return isOneIn(2) ? UnknownValue{R"({"curve":[0,1]})"} : generateItem(pickEnum(ValueKind::Position));
        }
        if (!declaration.isList) {
            return generateItem(declaration.kind);
        }
        PropertyList list;
        std::generate_n(std::back_inserter(list.items), pickInteger(0, 3),
                        [&] { return generateItem(declaration.kind); });
        return list;
    }

    Properties generateValues(const PropertyDeclarations& declarations) {
        Properties values;
        for (const PropertyDeclaration& declaration : declarations) {
            if (isOneIn(2)) {
                values[declaration.key] = generateValue(declaration);
            }
        }
        return values;
    }

    PropertyDeclarations generateDeclarations() {
        PropertyDeclarations declarations;
        for (int count = pickInteger(0, 4); count > 0; --count) {
            PropertyDeclaration& declaration =
                declarations.emplace_back(PropertyDeclaration{.key = pickText() + std::to_string(count),
                                                              .kind = pickEnum(ValueKind::Reference),
                                                              .isList = isOneIn(3),
                                                              .description = pickText(),
                                                              .unknownFields = generateUnknownFields()});
            if (declaration.kind == ValueKind::Enum) {
                declaration.options = {"red", "grün"};
            } else if ((declaration.kind == ValueKind::Integer || declaration.kind == ValueKind::Number) &&
                       isOneIn(2)) {
                declaration.min = -5;
                declaration.max = 7.5;
            }
            if (declaration.kind != ValueKind::Reference && isOneIn(2)) {
                declaration.defaultValue = generateValue(declaration);
            }
        }
        return declarations;
    }

    TraversalTable generateTraversal() {
        TraversalTable table{.everyone = {.access = pickEnum(Access::Closed)}};
        if (isOneIn(2)) {
            table.setEntry(pickItem(m_level.rules.movementTypes).id, {Cost::points(pickInteger(1, 3)), Access::Open});
        }
        return table;
    }

    ObjectType generateObjectType(const std::string& id) {
        ObjectType type{
            .id = {id},
            .name = pickText(),
            .icon = "star",
            .colour = static_cast<Colour>(pickInteger(0, 0xffffff)),
            .shape = pickEnum(ObjectShape::Sign),
            .placement = pickEnum(Placement::Path),
            .fitsWalls = isOneIn(2),
            .footprint = isOneIn(4) ? 2 : 1,
            .properties = generateDeclarations(),
            .interaction = {.kind = pickEnum(InteractionKind::Attack), .unknownFields = generateUnknownFields()},
            .isExported = !isOneIn(4),
            .unknownFields = generateUnknownFields()};
        for (const PropertyDeclaration& declaration : type.properties) {
            if (declaration.kind == ValueKind::Boolean && !declaration.isList) {
                type.interaction.stateKey = declaration.key;
            }
            if (declaration.kind != ValueKind::Reference && isOneIn(2)) {
                type.effects.push_back({declaration.key, generateValue(declaration), generateTraversal(), isOneIn(2),
                                        generateUnknownFields()});
            }
        }
        return type;
    }

    void generateRules() {
        Rules& rules = m_level.rules;
        for (int count = pickInteger(0, 2); count > 0; --count) {
            rules.objectTypes.push_back(generateObjectType("型 " + std::to_string(count)));
        }
        if (isOneIn(2)) {
            const PropTypeId id{"hedge"};
            rules.propTypes.push_back({id, pickText(), 0x336633, pickEnum(PropShape::Pillar), generateTraversal(),
                                       isOneIn(2), generateUnknownFields()});
            const Place place = pickItem(m_places);
            if (Tile tile = m_level.board.at(place); tile.exists()) {
                tile.detail = m_level.board.detailKey({.prop = m_isUntidy && isOneIn(4) ? PropTypeId{"deleted"} : id});
                m_level.board.set(place, tile);
            }
        }
        if (m_isUntidy && isOneIn(2)) {
            rules.replacements.push_back({RuleKind::Property, "a", "b", {}, {OwnerKind::ObjectType, {"door"}}});
            rules.replacements.push_back({RuleKind::Option, "x", "y", {}, {pickEnum(OwnerKind::Level)}, "c"});
        }
        rules.terrainProperties = generateDeclarations();
        rules.unitTypeProperties = generateDeclarations();
        rules.levelProperties = generateDeclarations();
        for (Terrain& terrain : rules.terrains) {
            terrain.properties.merge(generateValues(rules.terrainProperties));
        }
        for (UnitType& type : rules.unitTypes) {
            type.properties = generateValues(rules.unitTypeProperties);
        }
    }

    void generateObjects() {
        for (int count = pickInteger(0, 6); count > 0; --count) {
            const ObjectType type = pickItem(m_level.rules.objectTypes);
            GameObject object{.type = m_isUntidy && isOneIn(8) ? ObjectTypeId{"deleted"} : type.id,
                              .placement = type.fitsWalls && isOneIn(2) ? Placement::Edge : type.placement,
                              .places = {pickItem(m_places)},
                              .team = pickTeam(),
                              .properties = generateValues(type.properties),
                              .unknownFields = generateUnknownFields(),
                              .name = count % 3 == 0 ? "Name " + std::to_string(count) : "",
                              .sprite = m_isUntidy && count == 2 ? "deleted" : ""};
            if (object.placement == Placement::Tile || object.placement == Placement::Edge) {
                object.side = pickInteger(0, m_level.grid().sideCount() - 1);
            } else {
                object.places.push_back(pickItem(m_places));
            }
            if (object.placement == Placement::Area) {
                sortUnique(object.places);
            }
            m_level.objects.emplace({"object " + pickText() + std::to_string(count)}, std::move(object));
        }
        m_level.lanes.modifyEach([](Lane& lane) { lane.properties["count"] = std::int64_t{lane.wave.count}; });
    }

    void generateUnitFields() {
        for (const auto& [id, original] : Units(m_level.units)) {
            Unit unit = original;
            unit.properties.merge(generateValues(m_level.rules.unitTypeProperties));
            if (isOneIn(2)) {
                unit.name = isOneIn(2) ? "Ærin" : "";
                unit.health = pickInteger(1, 40);
                unit.move = Cost::points(pickInteger(1, 6));
                unit.items = std::vector<Item>(pickInteger(0, 2), Item{.name = "Axe"});
                unit.attack = pickInteger(0, 3);
                unit.defence = pickInteger(0, 3);
            }
            unit.arrivalTurn = isOneIn(4) ? pickInteger(2, 5) : 1;
            unit.group = isOneIn(4) ? "guards" : "";
            m_level.units.setEntity(Entity::from(std::move(unit)));
        }
    }

    EventAction generateAction() {
        return {pickEnum(ActionKind::EndBattle),
                pickReference(),
                pickText(),
                generateItem(pickEnum(ValueKind::Reference)),
                isOneIn(2) ? TerrainId() : pickItem(m_level.rules.terrains).id,
                isOneIn(2) ? std::nullopt : std::optional(pickInteger(-2, 2)),
                isOneIn(2) ? "guards" : "",
                pickTeam(),
                generateUnknownFields()};
    }

    void generateScenario() {
        Scenario& scenario = m_level.settings.scenario;
        for (int count = pickInteger(0, 3); count > 0; --count) {
            ScenarioEvent event{.id = {"event " + std::to_string(count)},
                                .trigger = {pickEnum(TriggerKind::Change), pickInteger(1, 9), pickReference(),
                                            pickTeam(), pickReference().getId<Unit>(), pickText(),
                                            generateItem(pickEnum(ValueKind::Reference)), generateUnknownFields()},
                                .repeats = isOneIn(3),
                                .unknownFields = generateUnknownFields()};
            std::generate_n(std::back_inserter(event.actions), pickInteger(0, 3), [&] { return generateAction(); });
            scenario.events.push_back(std::move(event));
        }
        for (int count = pickInteger(0, 2); count > 0; --count) {
            scenario.conditions.push_back({pickEnum(ConditionKind::Protect), pickItem(m_level.settings.teams).id,
                                           pickReference(), pickReference().getId<Unit>(), pickInteger(1, 20),
                                           pickInteger(0, 3), generateUnknownFields()});
        }
        for (int count = pickInteger(0, 2); count > 0; --count) {
            scenario.waves.push_back({pickInteger(0, 99) / 4.0, pickItem(m_level.rules.unitTypes).id, pickInteger(0, 9),
                                      pickInteger(1, 9) / 4.0, pickReference().getId<Lane>(), generateUnknownFields()});
        }
        scenario.unknownFields = generateUnknownFields();
    }

    Level& m_level;
    const std::vector<Place>& m_places;
    std::mt19937 m_random;
    bool m_isUntidy;
};

} // namespace

void addRandomEntities(Level& level, const std::vector<Place>& places, unsigned seed, bool isUntidy) {
    EntityGenerator(level, places, seed, isUntidy).generateAll();
}

} // namespace escarp::test
