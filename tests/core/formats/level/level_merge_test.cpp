#include "core/edit/level_merge.h"

#include "core/edit/cell_groups.h"
#include "core/edit/conflict_resolution.h"
#include "core/edit/field_merge.h"
#include "core/edit/rule_edits.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "core/model/validation.h"
#include "tests/core/formats/random_art.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

/// The diff, the three-way merge, and conflicts in the level file.
class LevelMergeTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Level&)>;

    static Level reloadLevel(const Level& level) {
        return readLevelFile(writeLevelFile(level).value().bytes, {}).value().level;
    }
    /// The result shares no memory or key with `level`, like a file from another branch.
    static Level applyEdits(Level level, const std::vector<Edit>& edits) {
        std::ranges::for_each(edits, [&level](const Edit& edit) { edit(level); });
        return reloadLevel(level);
    }
    static Level resolveAll(Level level, Resolution resolution) {
        Transaction edit(level);
        resolveConflicts(edit, describeConflicts(level), resolution).value();
        edit.commit();
        return level;
    }
    static void applyPart(Level& level, const Level& source, const LevelPart& part) {
        Transaction edit(level);
        copyPart(edit, source, part).value();
        edit.commit();
    }
    static QString formatDiff(const Level& before, const Level& after) {
        QStringList lines;
        for (const LevelChange& change : diffLevels(before, after)) {
            lines << QString::fromStdString(change.subject.message() + ": " + formatFieldChanges(change));
        }
        return lines.join('\n');
    }
    static QString formatConflicts(const Level& level) {
        QStringList lines;
        for (const ConflictDescription& conflict : describeConflicts(level)) {
            lines << QString::fromStdString(conflict.getMessage().message());
        }
        return lines.join('\n');
    }
    /// Random levels that are on one grid, and near enough to each other to fit on one board.
    static std::vector<Level> generateCompatibleLevels(std::size_t count) {
        std::vector<Level> levels;
        for (unsigned seed = 0; levels.size() < count; ++seed) {
            Level level = randomLevel(seed, true);
            if (!level.grid().isHex() && level.board.bounds().max.x < 0) {
                addRandomArt(level, seed, {{"by", std::to_string(seed)}});
                level.settings.mapLink =
                    MapLink{"map-" + std::to_string(seed) + ".tmx", "tmx", {{"layer", std::to_string(seed)}}};
                levels.push_back(std::move(level));
            }
        }
        return levels;
    }

    static Edit paintTile(Place place, const char* terrain) {
        return [=](Level& level) {
            level.board.set(place, {level.board.at(place).height, level.board.terrainKey({terrain})});
        };
    }
    static Edit eraseTile(Place place) {
        return [=](Level& level) { level.board.set(place, {}); };
    }
    static Edit placeUnit(const char* id, Place place) {
        return [=](Level& level) {
            level.units.emplace({id}, {{id}, {"walk"}, {"player"}});
            level.units.at({id}).place = place;
        };
    }
    static Edit setHealth(const char* id, int health) {
        return [=](Level& level) { level.units.at({id}).health = health; };
    }
    static Edit paintArt(Place place, int tile) {
        return [=](Level& level) { level.art.detach().findLayer({"ground"})->tiles.setTile(place, {{"sheet"}, tile}); };
    }
    static Level createBaseLevel() {
        return applyEdits(flatLevel(8, 4), {placeUnit("a", {0, 0}), placeUnit("b", {7, 0}), [](Level& level) {
                                                placeObject(level, "key", "key", {4, 3});
                                                placeObject(level, "door", "door", {5, 3});
                                                placeRegion(level, "camp", {{0, 2}, {1, 2}});
                                                addMovementType(level.rules, "Horse");
                                                level.rules.art.detach().tilesets.push_back(createSheet("sheet"));
                                                addArtLayer(level, "ground");
                                                addArtLayer(level, "trees");
                                                level.settings.scenario.conditions = {{.team = {"player"}}};
                                            }});
    }

private slots:
    void disjointEditsCommute() {
        const auto editDetail = [](const std::function<void(TileDetail&)>& change) -> Edit {
            return [=](Level& level) {
                Tile tile = level.board.at({6, 1});
                TileDetail detail = level.board.detail(tile);
                change(detail);
                tile.detail = level.board.detailKey(detail);
                level.board.set({6, 1}, tile);
            };
        };
        const std::vector<Edit> edits{
            paintTile({1, 1}, "water"),
            paintTile({2, 1}, "wall"),
            [](Level& level) { level.board.set({1, 1}, {3, level.board.at({1, 1}).terrain}); },
            eraseTile({3, 1}),
            paintTile({-40, 1}, "grass"),
            editDetail([](TileDetail& detail) { detail.walls[0] = {}; }),
            editDetail([](TileDetail& detail) { detail.walls[1] = {}; }),
            placeUnit("c", {2, 0}),
            placeUnit("d", {3, 0}),
            placeUnit("a", {1, 0}),
            setHealth("a", 3),
            [](Level& level) { level.units.at({"a"}).properties["boss"] = true; },
            [](Level& level) { level.units.erase({"b"}); },
            [](Level& level) { level.regions.at({"camp"}).places.push_back({2, 2}); },
            [](Level& level) { std::erase(level.regions.at({"camp"}).places, Place{0, 2}); },
            paintArt({1, 1}, 1),
            paintArt({2, 1}, 2),
            [](Level& level) { std::ranges::reverse(level.art.detach().layers); },
            [](Level& level) { level.settings.scenario.conditions.front().turn = 3; },
            [](Level& level) { level.settings.scenario.conditions.front().count = 2; },
            [](Level& level) { level.settings.scenario.waves.push_back({.creep = {"walk"}}); },
            [](Level& level) { level.rules.terrains.push_back({{"lava"}, "Lava"}); }};
        const Level base = createBaseLevel();
        std::vector<Level> sides(edits.size());
        std::ranges::transform(edits, sides.begin(), [&base](const Edit& edit) { return applyEdits(base, {edit}); });
        for (std::size_t first = 0; first < edits.size(); ++first) {
            for (std::size_t second = 0; second < edits.size(); ++second) {
                Level expected = sides[first];
                if (first != second) {
                    edits[second](expected);
                }
                const Level merged = mergeLevels(base, sides[first], sides[second]);
                QVERIFY2(merged == expected, qPrintable(QString("%1 with %2: ").arg(first).arg(second) +
                                                        formatDiff(expected, merged) + formatConflicts(merged)));
            }
        }
    }

    void keepsEntriesThatBothSidesAppend() {
        const auto appendEntries = [](const std::string& id, int turn) -> Edit {
            return [=](Level& level) {
                level.rules.terrains.push_back({{id}, id});
                level.settings.scenario.conditions.push_back(
                    {.kind = ConditionKind::Survive, .team = {"enemy"}, .turn = turn});
                appendEvent(level, "event", {.turn = turn}, {});
            };
        };
        const Level base = createBaseLevel();
        const Level first = applyEdits(base, {appendEntries("ice", 4)});
        const Level second = applyEdits(base, {appendEntries("lava", 5)});
        const Level merged = mergeLevels(base, first, second);
        QCOMPARE(formatConflicts(merged), "");
        QCOMPARE(merged.rules.terrains.size(), 5U);
        QCOMPARE(merged.settings.scenario.conditions.size(), 3U);
        QCOMPARE(findById(merged.settings.scenario.events, EventId{"event"})->trigger.turn, 4);
        QCOMPARE(findById(merged.settings.scenario.events, EventId{"event-2"})->trigger.turn, 5);
        const Level reversed = mergeLevels(base, second, first);
        QVERIFY(reversed.rules == merged.rules);
        QVERIFY(reversed.settings.scenario.conditions == merged.settings.scenario.conditions);
    }

    void eitherSideOfAConflictCanBeTaken() {
        struct Case {
            Edit first{};
            Edit second{};
            QString message{};
        };
        const QString edited = ": both sides changed it";
        const QString deleted = ": one side deleted what the other changed or uses";
        const auto setMove = [](int points) -> Edit {
            return [=](Level& level) { level.rules.unitTypes[0].move = Cost::points(points); };
        };
        const std::vector<Case> cases{
            {paintTile({1, 1}, "water"), paintTile({1, 1}, "wall"), "Tile 1,1" + edited},
            {paintTile({1, 1}, "water"), eraseTile({1, 1}), "Tile 1,1" + deleted},
            {paintArt({1, 1}, 1), paintArt({1, 1}, 2), "Art cell 1,1 on \"ground\"" + edited},
            {paintArt({1, 1}, 1),
             [](Level& level) { std::erase(level.art.detach().layers, ArtLayer{{"ground"}, {"ground"}}); },
             "Art layer \"ground\"" + deleted},
            {setHealth("a", 3), setHealth("a", 4), "Unit \"a\"" + edited},
            {setHealth("a", 3), [](Level& level) { level.units.erase({"a"}); }, "Unit \"a\"" + deleted},
            {placeUnit("c", {3, 1}), eraseTile({3, 1}), "Unit \"c\"" + deleted},
            {placeUnit("a", {3, 1}), eraseTile({3, 1}), "Unit \"a\"" + deleted},
            {setHealth("a", 3),
             [](Level& level) {
                 eraseTile({0, 0})(level);
                 level.units.erase({"a"});
             },
             "Unit \"a\"" + deleted},
            {[](Level& level) { level.regions.at({"camp"}).places.push_back({2, 2}); }, eraseTile({2, 2}),
             "Region \"camp\"" + deleted},
            {placeUnit("a", {3, 1}), placeUnit("b", {3, 1}),
             "Unit \"?\": the two sides put different units on one tile"},
            {setMove(2), setMove(3), "Unit type \"walk\"" + edited},
            {[](Level& level) { level.rules.movementTypes.detach().pop_back(); },
             [](Level& level) { level.rules.unitTypes[0].movementType = {"horse"}; },
             "* type *: the changes of the two sides are not valid together"},
            {paintTile({-1500, 0}, "grass"), paintTile({1500, 0}, "grass"),
             "The whole level: the changes of the two sides are not valid together"}};
        const Level base = createBaseLevel();
        for (const Case& conflict : cases) {
            Level ours = applyEdits(base, {conflict.first});
            Level theirs = applyEdits(base, {conflict.second});
            for (int order = 0; order < 2; ++order, std::swap(ours, theirs)) {
                const Level merged = reloadLevel(mergeLevels(base, ours, theirs));
                const QString message = formatConflicts(merged);
                QVERIFY2(QRegularExpression::fromWildcard(conflict.message).match(message).hasMatch(),
                         qPrintable(conflict.message + " != " + message));
                QCOMPARE(countConflicts(merged), 1U);
                QCOMPARE(message + formatDiff(ours, resolveAll(merged, Resolution::KeepCurrent)), message);
                QCOMPARE(message + formatDiff(theirs, resolveAll(merged, Resolution::TakeTheirs)), message);
                QVERIFY(resolveAll(merged, Resolution::TakeTheirs) == theirs);
            }
        }
    }

    void keepsBothUnitsThatAreAddedOnOneTile() {
        const Level base = createBaseLevel();
        const Level merged =
            mergeLevels(base, applyEdits(base, {placeUnit("c", {3, 1})}), applyEdits(base, {placeUnit("d", {3, 1})}));
        QCOMPARE(countConflicts(merged), 1U);
        QCOMPARE(formatDiff(merged, resolveAll(merged, Resolution::TakeTheirs)),
                 "Unit \"c\": at: 3,1 → 3,0\nUnit \"d\": at: 3,0 → 3,1");
    }

    void reportsTheDeletionOfWhatTheOtherSideStartsToUse() {
        const Level base = createBaseLevel();
        const Level deleting = applyEdits(base, {[](Level& level) {
                                              level.objects.erase({"key"});
                                              std::erase_if(level.rules.terrains.detach(), [](const Terrain& terrain) {
                                                  return terrain.id.text == "water";
                                              });
                                          }});
        const Level used =
            applyEdits(base, {paintTile({1, 1}, "water"), [](Level& level) {
                                  placeObject(level, "door", "door", {5, 3}, {{"key", objectRef("key")}});
                              }});
        const Level merged = mergeLevels(base, used, deleting);
        QCOMPARE(countConflicts(merged), 2U);
        QCOMPARE(formatDiff(used, merged), "");
        QCOMPARE(formatDiff(used, resolveAll(mergeLevels(base, deleting, used), Resolution::TakeTheirs)), "");
    }

    void unresolvedConflictsSurviveLaterMerges() {
        const Level base = createBaseLevel();
        const Level conflicted = mergeLevels(base, applyEdits(base, {setHealth("a", 3), setHealth("b", 3)}),
                                             applyEdits(base, {setHealth("a", 4), setHealth("b", 4)}));
        Level halfResolved = conflicted;
        Transaction edit(halfResolved);
        ESCARP_VERIFY_OK(resolveConflicts(edit,
                                          std::span<const ConflictDescription>(describeConflicts(conflicted)).first(1),
                                          Resolution::TakeTheirs));
        const Level painted = applyEdits(conflicted, {paintTile({1, 1}, "wall")});
        const Level merged = mergeLevels(conflicted, painted, applyEdits(halfResolved, {paintTile({1, 1}, "water")}));
        QCOMPARE(formatConflicts(merged), "Unit \"b\": both sides changed it\nTile 1,1: both sides changed it");
        QCOMPARE(merged.units.at({"a"}).health, 4);
        QCOMPARE(countConflicts(mergeLevels(conflicted, halfResolved, resolveAll(conflicted, Resolution::KeepCurrent))),
                 0U);
    }

    void mapBaseRecordsNeverConflict() {
        const auto createLinkedLevel = [](const char* digest) {
            Level level = flatLevel(2, 2);
            level.settings.mapLink = MapLink{"town.tmx", "tmx", {}, {.digests = {{"board", digest}}}};
            return level;
        };
        const Level ours = createLinkedLevel("b");
        QVERIFY(mergeLevels(createLinkedLevel("a"), ours, createLinkedLevel("c")) == ours);
        QCOMPARE(formatDiff(createLinkedLevel("a"), ours), "");
    }

    void rulesFileKeepsItsConflicts() {
        Rules ours = plainRules();
        Rules theirs = plainRules();
        ours.terrains[0].name = "Lawn";
        theirs.terrains[0].name = "Meadow";
        theirs.combat.pincer = true;
        const std::string bytes = writeRulesFile(mergeRulesWithConflicts(plainRules(), ours, theirs)).value();
        QVERIFY(!isLevelFile(bytes));
        const Level level{.rules = readRulesFile(bytes).value()};
        QCOMPARE(formatConflicts(level), "Terrain \"grass\": both sides changed it");
        QVERIFY(resolveAll(level, Resolution::TakeTheirs).rules == theirs);
    }

    void tilesMergeLikeAPlainReference() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed)
        const auto paintRandomly = [&random](Level& level) {
            for (int count = 0; count < 900; ++count) {
                const Place place{static_cast<int>(random() % 70) - 35, static_cast<int>(random() % 40) - 3};
                const Tile tile = level.board.at(place);
                level.board.set(
                    place, random() % 2 == 0
                               ? Tile{static_cast<std::int16_t>(random() % 3), tile.terrain}
                               : Tile{tile.height, level.board.terrainKey({random() % 2 == 0 ? "wall" : "water"})});
            }
        };
        const Level base = applyEdits(flatLevel(35, 37), {paintRandomly});
        const Level ours = applyEdits(base, {paintRandomly});
        const Level theirs = applyEdits(base, {paintRandomly});
        const Level merged = mergeLevels(base, ours, theirs);
        const Level taken = resolveAll(merged, Resolution::TakeTheirs);
        std::vector<Place> expectedConflicts;
        std::vector<Place> expectedChanges;
        for (int index = 0; index < 70 * 40; ++index) {
            const Place place{index % 70 - 35, index / 70 - 3};
            const auto readTile = [place](const Level& level) {
                return std::pair(level.board.at(place).height, level.board.terrainId(level.board.at(place).terrain));
            };
            const auto mergeTile = [&](const Level& preferred, const Level& other) {
                const auto [height, terrain] = readTile(base);
                if (terrain.empty()) {
                    return readTile(preferred.board.at(place).exists() ? preferred : other);
                }
                return std::pair(readTile(readTile(preferred).first != height ? preferred : other).first,
                                 readTile(readTile(preferred).second != terrain ? preferred : other).second);
            };
            QVERIFY(readTile(merged) == mergeTile(ours, theirs));
            QVERIFY(readTile(taken) == mergeTile(theirs, ours));
            expectedConflicts.insert(expectedConflicts.end(), readTile(merged) != readTile(taken) ? 1 : 0, place);
            expectedChanges.insert(expectedChanges.end(), readTile(base) != readTile(ours) ? 1 : 0, place);
        }
        std::vector<Place> conflicts;
        std::ranges::for_each(describeConflicts(merged),
                              [&](const auto& conflict) { conflicts.append_range(conflict.places); });
        std::ranges::sort(conflicts);
        QVERIFY(conflicts.size() > 20 && conflicts == expectedConflicts);
        QVERIFY(findDifferentTiles(base.board, ours.board) == expectedChanges);
        const auto groups = groupAdjacentPlaces(expectedChanges);
        std::map<Place, std::size_t> groupIndexes;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            std::ranges::for_each(groups[index], [&](Place place) { groupIndexes[place] = index; });
        }
        QVERIFY(groups.size() > 20 && groupIndexes.size() == expectedChanges.size());
        for (const auto& [place, index] : groupIndexes) {
            for (const Cell offset : {Cell{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                const auto neighbour = groupIndexes.find({place.x + offset.x, place.y + offset.y});
                QVERIFY(neighbour == groupIndexes.end() || neighbour->second == index);
            }
        }
    }

    /// `Level::operator==` is generated by the compiler, so this fails for any field that the diff omits.
    void revertingEveryChangeGivesTheOtherLevel() {
        const std::vector<Level> levels = generateCompatibleLevels(13);
        for (std::size_t index = 1; index < levels.size(); ++index) {
            Level level = levels[index - 1];
            // A restored entry follows its predecessor, which the second pass may have to reorder.
            for (int pass = 0; pass < 2; ++pass) {
                for (const LevelChange& change : diffLevels(level, levels[index])) {
                    applyPart(level, levels[index], change.part);
                }
            }
            QCOMPARE(formatDiff(level, levels[index]), "");
            QVERIFY(level == levels[index]);
        }
    }

    /// Each value in which two random levels differ goes to one side or the other.
    void randomDisjointEditsCommuteAndNoneIsDropped() {
        const std::vector<Level> levels = generateCompatibleLevels(21);
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed)
        int cleanCount = 0;
        for (std::size_t index = 1; index < levels.size(); ++index) {
            const Level& base = levels[index - 1];
            std::array sides{base, base};
            std::vector<LevelPart> applied;
            for (const LevelChange& change : diffLevels(base, levels[index])) {
                // Deletions are not disjoint from what uses the deleted entry, so one side makes them all.
                const bool canDelete =
                    change.kind == ChangeKind::Removed || change.part.paths.front().front() == tilesKey;
                Level& side = sides.at(canDelete ? 0 : random() % 2);
                Level edited = side;
                applyPart(edited, levels[index], change.part);
                if (checkLevel(edited) && (!canDelete || change.part.paths.front().size() > 2)) {
                    side = std::move(edited);
                    applied.push_back(change.part);
                }
            }
            const Level merged = mergeLevels(base, sides[0], sides[1]);
            const Level reversed = mergeLevels(base, sides[1], sides[0]);
            QCOMPARE(countConflicts(reversed) > 0, countConflicts(merged) > 0);
            if (countConflicts(merged) > 0) {
                QVERIFY2(!formatConflicts(merged).contains("both sides changed"), qPrintable(formatConflicts(merged)));
                continue;
            }
            ++cleanCount;
            QCOMPARE(formatDiff(merged, reversed), "");
            QVERIFY(merged == reversed);
            for (const LevelPart& part : applied) {
                const auto remaining = diffPart(merged, levels[index], part);
                QVERIFY2(remaining.empty() || remaining.front().part.paths.front().back() == orderKey,
                         remaining.empty()
                             ? ""
                             : (remaining.front().subject.message() + formatFieldChanges(remaining.front())).c_str());
            }
        }
        QVERIFY2(cleanCount >= 10, qPrintable(QString::number(cleanCount)));
    }

    /// Three unrelated levels conflict in nearly every field.
    void randomConflictsLeaveAValidLevelAndDropNothing() {
        const std::vector<Level> levels = generateCompatibleLevels(12);
        for (std::size_t index = 2; index < levels.size(); ++index) {
            const Level& base = levels[index - 2];
            const Level& ours = levels[index - 1];
            const Level& theirs = levels[index];
            const Level merged = mergeLevels(base, ours, theirs);
            ESCARP_VERIFY_OK(checkLevel(merged));
            QVERIFY(countConflicts(merged) > 10);
            QVERIFY(reloadLevel(merged) == merged);
            const Level taken = resolveAll(merged, Resolution::TakeTheirs);
            for (const auto& [side, result] : {std::pair{&ours, &merged}, {&theirs, &taken}}) {
                for (const FieldDifference& change : compareFields(base.rules, side->rules, {{"rules"}})) {
                    // Where a side replaced a list or added an entry, the other may have added to it.
                    const auto lost =
                        compareFields(result->rules, side->rules, {.root = {"rules"}, .filter = change.path});
                    const bool isScalar = change.ours && change.theirs && !change.theirs->starts_with('[');
                    QVERIFY2(lost.empty() || !isScalar, change.path.back().c_str());
                }
            }
        }
    }
};

ESCARP_TEST(LevelMergeTest)

} // namespace escarp::test

#include "level_merge_test.moc"
