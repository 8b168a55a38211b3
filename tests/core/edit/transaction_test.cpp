#include "core/edit/entity_edits.h"
#include "core/edit/rule_edits.h"
#include "core/edit/tile_edits.h"
#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class TransactionTest : public QObject {
    Q_OBJECT

    static std::string getLimitCode(const Transaction& edit) {
        return edit.checkLimits().error_or(Diagnostic{"ok", ""}).code;
    }

private slots:
    void changesNameTheEntitiesAndParts() {
        Level level = flatLevel(2, 2);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}};
        Transaction edit(level);
        edit.setEntity(Unit(level.units.at({"a"})));
        QVERIFY(edit.takeChanges().empty());

        edit.setEntity(Region{.id = {"keep"}});
        LevelSettings settings = level.settings;
        settings.dismissed.push_back({"island", {}});
        edit.setSettings(settings);
        for (const ChangeSet& changes : {edit.takeChanges(), Patch::between(edit.before(), level).changes()}) {
            QVERIFY(changes.entities == std::vector{EntityReference::to<Region>({"keep"})});
            QVERIFY(changes.affects<Region>());
            QVERIFY(!changes.affects<Unit>());
            QVERIFY(changes.metadata);
            QVERIFY(!changes.geometry);
            QVERIFY(!changes.teams);
            QVERIFY(!changes.everything);
        }

        settings.stepHeight = 1;
        edit.setSettings(settings);
        const ChangeSet changes = edit.takeChanges();
        QVERIFY(changes.geometry);
        QVERIFY(!changes.metadata);
    }

    void oneEntityPastItsLimitIsRejected_data() {
        QTest::addColumn<QString>("type");
        for (const EntityStore* const store : Level().getEntityStores()) {
            const std::string& type = store->getDefinition().id.text;
            QTest::newRow(type.c_str()) << QString::fromStdString(type);
        }
    }

    void oneEntityPastItsLimitIsRejected() {
        QFETCH(QString, type);
        Level level = flatLevel(1, 1);
        Entity entity = level.findEntityStore({type.toStdString()})->getDefinition().createDefault();
        EntityStore& store = level.getStore(entity);
        store.getDefinition().getGeometryProperty().setPlaces(entity, {Place{}});
        for (int index = 1; index < store.getDefinition().maxCount; ++index) {
            entity.setId(std::to_string(index));
            store.setEntity(entity);
        }
        Transaction edit(level);
        addEntity(edit, entity);
        QCOMPARE(getLimitCode(edit), "ok");
        addEntity(edit, entity);
        QCOMPARE(getLimitCode(edit), "count-limit");
    }

    void everyOtherEditThatCouldNotBeSavedIsRejected() {
        const std::vector<std::function<void(Transaction&)>> edits{
            [](Transaction& edit) {
                Rules rules = edit.level().rules;
                for (int count = 0; count < limits::movementTypes; ++count) {
                    addMovementType(rules, "Horse");
                }
                edit.setRules(rules);
            },
            [](Transaction& edit) {
                LevelSettings settings = edit.level().settings;
                settings.exports.resize(limits::exportTargets + 1);
                edit.setSettings(settings);
            },
            [](Transaction& edit) {
                for (int index = 0; index <= limits::terrains; ++index) {
                    setTerrain(edit, {index % 70, index / 70}, {std::to_string(index)});
                }
            },
            [](Transaction& edit) { edit.setEntity(Lane{.id = {"a"}, .stops = PlaceList(limits::laneStops + 1)}); },
            [](Transaction& edit) { edit.setEntity(Link{.id = {"a"}, .cost = {}}); }};
        for (const auto& change : edits) {
            Level level = flatLevel(70, 70);
            Transaction edit(level);
            change(edit);
            QCOMPARE(getLimitCode(edit), checkLevel(level).error().code);
        }
    }
};

ESCARP_TEST(TransactionTest)

} // namespace escarp::test

#include "transaction_test.moc"
