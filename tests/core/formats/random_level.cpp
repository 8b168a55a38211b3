#include "tests/core/formats/random_level.h"

#include "tests/core/formats/random_entities.h"

#include <random>

namespace escarp::test {
namespace {

class LevelDice {
public:
    LevelDice(unsigned seed, bool untidy) : m_random(seed), m_untidy(untidy) {}

    Level roll() {
        m_level.settings.grid = Grid(oneIn(2) ? GridShape::Square : any<GridShape>(5));
        m_level.settings.rows = any<RowDirection>(2);
        m_level.settings.stepHeight = between(1, 30) / 7.0;
        m_level.settings.teams.push_back({{"wild \"things\""}, name(), colour(), unknownFields()});
        m_level.settings.unknownFields = unknownFields();
        m_level.settings.properties = properties();
        if (m_untidy && oneIn(2)) {
            m_level.settings.exports = {{"../out/ß.json", "game"}, {"a.csv", "csv", unknownFields()}};
            m_level.settings.referenceImage =
                ReferenceImage{"/art/sketch ß.png", -3.5, 1.0 / 3, 20.25, -2, 0.75, false, {{"by", "\"me\""}}};
        }
        rollRules();
        rollBoard();
        rollThings();
        rollRegions();
        rollPlay();
        rollVersionThreeRules();
        addRandomEntities(m_level, m_places, m_random(), m_untidy);
        return m_level;
    }

private:
    int between(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <typename Enum>
    Enum any(int count) {
        return static_cast<Enum>(between(0, count - 1));
    }
    template <typename List>
    auto idFrom(const List& list) {
        return list[m_random() % list.size()].id;
    }
    template <typename List>
    auto looseIdFrom(const List& list) {
        return m_untidy && oneIn(8) ? decltype(idFrom(list)){"long gone"} : idFrom(list);
    }
    Colour colour() { return m_random() % (oneIn(2) ? 0x100U : 0x1000000U); }
    Cost cost() { return oneIn(2) ? Cost::points(between(1, 3)) : Cost{between(1, 3'000'000)}; }
    Side side() { return between(0, m_level.grid().sideCount() - 1); }
    std::string name() { return std::array{"", "null", "Wald \"groß\"", "森\n\t\\", "%1"}[between(0, 4)]; }
    UnknownFields unknownFields() {
        return m_untidy && oneIn(3) ? UnknownFields{{"note", R"({"a":[1,2.5,null],"b":"é"})"}, {"", "true"}}
                                    : UnknownFields{};
    }

    Properties properties() {
        const std::array<PropertyValue, 12> values{
            std::int64_t{1}, INT64_MIN, INT64_MAX, 1.0,    between(-99, 99) / 7.0, 1e300, "1",
            "#86b562",       name(),    oneIn(2),  "true", ColourValue{colour()}};
        Properties result;
        for (int count = oneIn(2) ? between(1, 3) : 0; count > 0; --count) {
            result["my " + name()] = values[m_random() % values.size()];
        }
        return result;
    }

    TraversalTable traversal() {
        TraversalTable table;
        for (int count = between(0, 3); count > 0; --count) {
            const TraversalOverride entry{oneIn(2) ? std::optional(cost()) : std::nullopt,
                                          oneIn(3) ? std::optional(any<Access>(3)) : std::nullopt};
            table.setEntry(oneIn(3) ? MovementTypeId{} : idFrom(m_level.rules.movementTypes), entry);
        }
        return table;
    }

    void rollRules() {
        Rules& rules = m_level.rules;
        rules = {any<Diagonals>(5), any<Corners>(3), any<Leftover>(2), {}, {}, {}, unknownFields()};
        for (const char* const id : {"foot", "horse", "翼"}) {
            rules.movementTypes.push_back({{id}, name(), unknownFields()});
        }
        for (const char* const id : {"grass", "gravel", "green rock", "42", "水", "沼", "a.b*c", "Grass"}) {
            rules.terrains.push_back(
                {{id}, name(), colour(), traversal(), unknownFields(), any<TerrainLook>(4), properties()});
        }
        const auto limit = [&] { return oneIn(3) ? std::nullopt : std::optional(between(0, 4)); };
        for (const char* const id : {"scout", "ogre", "wisp"}) {
            rules.unitTypes.push_back({{id},
                                       name(),
                                       idFrom(rules.movementTypes),
                                       any<MoveStyle>(3),
                                       oneIn(5) ? ReachStyle::Distance : ReachStyle::Path,
                                       cost() + Cost::points(4),
                                       std::vector(between(0, limits::bands), cost()),
                                       limit(),
                                       limit(),
                                       oneIn(2) ? Cost{} : cost(),
                                       between(0, 2),
                                       oneIn(2),
                                       between(1, 3),
                                       oneIn(5) ? 2 : 1,
                                       oneIn(2),
                                       oneIn(2),
                                       oneIn(2),
                                       oneIn(2),
                                       unknownFields()});
        }
    }

    void rollVersionThreeRules() {
        Rules& rules = m_level.rules;
        rules.corners = oneIn(4) ? Corners::Solid : rules.corners;
        rules.difficultDiagonals = any<DifficultDiagonals>(2);
        for (Terrain& terrain : rules.terrains) {
            terrain.objective = oneIn(4);
            terrain.blocksCorners = oneIn(2);
        }
        for (UnitType& type : rules.unitTypes) {
            type.leapStyle = any<LeapStyle>(2);
            type.ignoresTowers = oneIn(3);
            type.analysisBaseline = oneIn(2);
        }
        while (m_untidy && oneIn(3)) {
            rules.replacements.push_back({any<RuleKind>(3), "removed " + name(), "grass", unknownFields()});
        }
    }

    TileDetail detail() {
        TileDetail result{.overrides = traversal(),
                          .thickness = between(1, 2),
                          .unknownFields = unknownFields(),
                          .properties = properties()};
        result.buildable = oneIn(4) ? std::optional(oneIn(2)) : std::nullopt;
        result.prop =
            oneIn(2) ? std::array<PropTypeId, 4>{{{}, {"tree"}, {"rock"}, {"crate"}}}[any<int>(4)] : PropTypeId{};
        if (!m_level.grid().isHex() && oneIn(3)) {
            result.ramp = Ramp{side(), between(1, 3)};
        }
        for (int count = between(0, 2); count > 0; --count) {
            result.walls[side()] = {traversal(), any<WallDirection>(3), unknownFields(),
                                    m_untidy && count == 2 ? std::optional(result.thickness + 2) : std::nullopt};
        }
        return result;
    }

    void rollBoard() {
        Board& board = m_level.board;
        const Cell origin = oneIn(4) ? Cell{limits::coordinate - 200, -limits::coordinate} : Cell{-35, -3};
        const int width = oneIn(5) ? 200 : 9;
        for (const int layer : {0, between(1, limits::layers - 1)}) {
            for (int y = 0; y < 7; ++y) {
                for (int x = 0; x < width;) {
                    const int height = oneIn(30) ? limits::height * between(-1, 1) : between(-1, 1) + layer * 4;
                    Tile tile{static_cast<std::int16_t>(height), board.terrainKey(looseIdFrom(m_level.rules.terrains)),
                              oneIn(5) ? board.detailKey(detail()) : 0};
                    tile = oneIn(layer == 0 ? 8 : 2) ? Tile{} : tile;
                    for (int run = oneIn(12) ? between(1, 130) : 1; run > 0 && x < width; --run, ++x) {
                        m_places.push_back({origin.x + x, origin.y + y, layer});
                        board.set(m_places.back(), tile);
                    }
                }
            }
        }
        if (!m_untidy) {
            std::erase_if(m_places, [&](Place spot) { return !board.at(spot).exists(); });
        } else if (oneIn(2)) {
            m_level.settings.rowUnknownFields[{0, origin.y + between(0, 12), 0}] = {{"by", "\"me\""}};
            m_level.settings.otherEntries = {R"({"cells":[[1,2]],"region":"keep"})"};
            m_places.push_back({5, 500, 3});
        }
    }

    Place place() { return m_places[m_random() % m_places.size()]; }

    void rollThings() {
        for (int count = between(0, 4); count > 0; --count) {
            const Unit unit{{name() + std::to_string(count)},
                            looseIdFrom(m_level.rules.unitTypes),
                            looseIdFrom(m_level.settings.teams),
                            place(),
                            side(),
                            unknownFields(),
                            properties()};
            m_level.units[unit.id] = unit;
            Link link{{unit.id.text}, any<LinkKind>(3), place(), place(), oneIn(2), cost(), {}, unknownFields()};
            if (oneIn(2)) {
                link.allowed = std::vector(between(0, 1), looseIdFrom(m_level.rules.movementTypes));
            }
            m_level.links[link.id] = link;
        }
    }

    void rollRegions() {
        for (int count = between(0, 3); count > 0; --count) {
            std::vector<Place> places;
            std::ranges::copy_if(m_places, std::back_inserter(places),
                                 [&](Place) { return count < 3 && !oneIn(count * 2); });
            const RegionId id{name() + std::to_string(count)};
            const TeamId team = oneIn(2) ? TeamId{} : looseIdFrom(m_level.settings.teams);
            std::ranges::sort(places);
            places.erase(std::ranges::unique(places).begin(), places.end());
            m_level.regions[id] = {id, name(), any<RegionKind>(3), team, places, unknownFields(), properties()};
        }
    }

    void rollPlay() {
        Rules& rules = m_level.rules;
        rules.combat = {{{{"axe"}, name(), {{"lance"}}, unknownFields()}, {{"lance"}, name()}},
                        between(0, 3),
                        between(0, 30),
                        oneIn(2),
                        between(1, 99),
                        unknownFields()};
        rules.towerTypes = {{.range = between(1, 30) / 7.0,
                             .damage = between(0, 9),
                             .reload = between(1, 30) / 7.0,
                             .cap = between(1, 9),
                             .unknownFields = unknownFields()}};
        if (oneIn(3)) {
            rules.towerTypes.push_back(
                {.id = {"cannon"}, .name = name(), .splash = 1.5, .targets = TowerTargets::Ground});
        }
        for (Terrain& terrain : rules.terrains) {
            terrain.defence = between(0, 2);
            terrain.buildable = oneIn(2);
        }
        for (UnitType& type : rules.unitTypes) {
            const Item item{
                name(),   any<ItemUse>(2), between(0, 9), between(0, 100), {between(1, 2), between(2, 5), oneIn(2)},
                {name()}, unknownFields()};
            type.loadout = {between(1, 99), std::vector(between(0, limits::items), item), unknownFields()};
        }
        m_level.units.modifyEach([&](Unit& unit) {
            unit.orders = any<Orders>(3);
            unit.goal = {name()};
        });
        m_level.regions.modifyEach([&](Region& region) { region.party = between(0, 2); });
        for (int count = between(0, 2); count > 0; --count) {
            const LaneId id{name() + std::to_string(count)};
            const Wave wave{between(0, 9), between(1, 30) / 7.0, between(1, 30) / 7.0, between(1, 99)};
            m_level.lanes[id] = {id,   name(),         {place(), place(), place()}, {looseIdFrom(rules.unitTypes)},
                                 wave, unknownFields()};
        }
        if (m_untidy && oneIn(2)) {
            m_level.settings.dismissed = {{"pit", place(), between(1, 9), unknownFields()}};
        }
    }

    std::mt19937 m_random;
    bool m_untidy;
    Level m_level;
    std::vector<Place> m_places;
};

} // namespace

Level randomLevel(unsigned seed, bool untidy) {
    return LevelDice(seed, untidy).roll();
}

} // namespace escarp::test
