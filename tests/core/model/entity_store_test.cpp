#include "core/model/level.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class EntityStoreTest : public QObject {
    Q_OBJECT

    using ReferenceMap = std::map<UnitId, Unit>;

    static ReferenceMap toMap(const Units& units) { return {units.begin(), units.end()}; }

    static std::vector<std::string> listDifferingIds(const ReferenceMap& before, const ReferenceMap& after) {
        ReferenceMap both = before;
        both.insert(after.begin(), after.end());
        std::vector<std::string> ids;
        for (const auto& [id, unit] : both) {
            if (!before.contains(id) || !after.contains(id) || before.at(id) != after.at(id)) {
                ids.push_back(id.text);
            }
        }
        return ids;
    }

private slots:
    void matchesAMapAndLeavesCopiesUnchanged() {
        std::mt19937 random(1);
        Units store;
        ReferenceMap expected;
        std::vector<std::pair<Units, ReferenceMap>> snapshots;
        for (int step = 0; step < 6000; ++step) {
            const UnitId id{std::to_string(random() % 700)};
            // Phases of growth and of removal, so that the tree gains and loses levels.
            if (const unsigned action = random() % 10; action < (step / 1500 % 2 == 0 ? 1U : 9U)) {
                QCOMPARE(store.erase(id), expected.erase(id));
            } else if (action % 2 == 0) {
                store[id].facing = expected[id].facing = step;
            } else {
                store.setEntity(Entity::from(expected[id] = {.id = id, .facing = step}));
            }
            QCOMPARE(store.size(), expected.size());
            QCOMPARE(store.contains(id), expected.contains(id));
            if (step % 250 == 0) {
                QCOMPARE(std::distance(store.begin(), store.find(id)),
                         std::distance(expected.begin(), expected.find(id)));
                snapshots.emplace_back(store, expected);
            }
        }
        for (const auto& [snapshot, contents] : snapshots) {
            QVERIFY(toMap(snapshot) == contents);
            const auto& [other, otherContents] = snapshots[random() % snapshots.size()];
            std::vector<std::string> ids;
            for (const EntityChange& change : EntityStore::diff(snapshot, other)) {
                ids.push_back(change.getEither().getId());
                QCOMPARE(static_cast<bool>(change.before), contents.contains({ids.back()}));
                QCOMPARE(static_cast<bool>(change.after), otherContents.contains({ids.back()}));
            }
            QCOMPARE(ids, listDifferingIds(contents, otherContents));
        }
    }

    void aCopyOfALevelSharesEveryUnmodifiedEntityAndItsRules() {
        Level level{.rules = {.terrains = {{{"grass"}}}}};
        for (int index = 0; index < 1000; ++index) {
            level.regions.emplace({std::to_string(index)}, {.places = {{index, 0}}});
        }
        const Level snapshot = level;
        level.regions.at({"500"}).name = "Keep";
        const Level& edited = level;
        const auto isShared = [&](const auto& entry) { return &entry.second == &edited.regions.at(entry.first); };
        QCOMPARE(std::ranges::count_if(snapshot.regions, isShared), 999);
        QCOMPARE(snapshot.regions.at({"500"}).name, "");
        QCOMPARE(&snapshot.rules.terrains[0], &edited.rules.terrains[0]);

        level.rules.terrains[0].name = "Grass";
        QCOMPARE(snapshot.rules.terrains[0].name, "");
    }
};

ESCARP_TEST(EntityStoreTest)

} // namespace escarp::test

#include "entity_store_test.moc"
