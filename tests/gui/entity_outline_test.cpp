#include "core/edit/entity_edits.h"
#include "tests/core/edit/random_entities.h"
#include "tests/gui/gui_test_case.h"

#include <QAbstractItemModelTester>

namespace escarp::test {

class EntityOutlineTest : public GuiTestCase {
    Q_OBJECT

    static QStringList listKeys(const Outline& outline) {
        QStringList keys;
        for (int row = 0; row < outline.rowCount(); ++row) {
            keys << outline.createItem(row).key;
        }
        return keys;
    }

    QStringList listSelectedIds() {
        QStringList ids;
        for (const EntityReference& reference : driver().workspace.documents.selection().entities) {
            ids << QString::fromStdString(reference.id);
        }
        return ids;
    }

    EditorDriver& loadChests() {
        Level level = flatLevel(7, 5);
        level.objects.emplace({"a"}, {.type = {"chest"}, .places = {{1, 1}}, .properties = {{"reward", "Elixir"}}});
        level.objects.emplace({"b"}, {.type = {"chest"}, .places = {{3, 1}}, .properties = {{"open", true}}});
        level.objects.emplace({"c"}, {.type = {"chest"}, .places = {{5, 1}}});
        level.units[{"u"}] = {.id = {"u"}, .type = {"walk"}, .team = {"player"}, .place = {3, 3}, .name = "Roland"};
        driver().load(level);
        driver().key("3");
        driver().click("panel.outline");
        driver().waitForRest();
        return driver();
    }

private slots:
    void groupsByKindAndSearchesIdsNamesAndValues() {
        EditorDriver& ui = loadChests();
        const Outline& outline = *ui.editor.panels().outline();
        QCOMPARE(listKeys(outline).join(' '), "kind.unit u kind.chest a b c");
        const std::map<QString, QString> expectedKeys{{"elixir", "kind.chest a"},
                                                      {"open=true", "kind.chest b"},
                                                      {"roland", "kind.unit u"},
                                                      {"chest 5,1", "kind.chest c"},
                                                      {"dragon", ""}};
        for (const auto& [search, keys] : expectedKeys) {
            ui.click("outline.search");
            ui.key("Ctrl+A");
            ui.type(search);
            QCOMPARE(listKeys(outline).join(' '), keys);
        }
    }

    void selectsRowsRangesAndGroups() {
        EditorDriver& ui = loadChests();
        ui.click("outline.a");
        ui.click(ui.at("outline.c"), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(listSelectedIds().join(' '), "a b c");
        ui.click(ui.at("outline.b"), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(listSelectedIds().join(' '), "a c");
        ui.click("outline.kind.unit");
        QCOMPARE(listSelectedIds().join(' '), "u");
        ui.click("outline.kind.chest.collapse");
        QCOMPARE(listKeys(*ui.editor.panels().outline()).join(' '), "kind.unit u kind.chest");
    }

    void aHiddenKindIsNeitherDrawnNorPicked() {
        EditorDriver& ui = loadChests();
        ui.key("R");
        const QColor ground = ui.colourAt(ui.at(Place{1, 3}));
        for (const auto& [kind, place] : {std::pair("chest", Place{5, 1}), std::pair("unit", Place{3, 3})}) {
            QVERIFY(colourGap(ui.colourAt(ui.at(place, {0.1, 0.05})), ground) > 30);
            ui.click(QString("outline.kind.%1.hide").arg(kind));
            QVERIFY(colourGap(ui.colourAt(ui.at(place, {0.1, 0.05})), ground) < 20);
            ui.click(ui.at(place));
            QCOMPARE(ui.workspace.documents.selection().tiles, std::vector{place});
        }
        ui.drag(ui.at("shelf3.chest"), ui.at(Place{1, 3}));
        QVERIFY(ui.workspace.tools.brush().kinds.hidden == std::set{EntityKind::ofStore<Unit>()});
    }

    void aLockedKindIsNeitherMovedNorErased() {
        EditorDriver& ui = loadChests();
        const GameObjects objects = ui.level().objects;
        ui.click("outline.kind.chest.lock");
        ui.key("E");
        ui.drag(ui.at(Place{0, 1}), ui.at(Place{2, 1}));
        QVERIFY(!ui.level().board.at({2, 1}).exists());
        ui.key("V");
        ui.drag(ui.at(Place{3, 1}), ui.at(Place{4, 2}));
        QVERIFY(ui.textOf("notice").contains("is locked"));
        ui.click("outline.c");
        ui.key("Del");
        QVERIFY(ui.level().objects == objects);
        ui.click("outline.kind.chest.lock");
        ui.key("Del");
        QCOMPARE(ui.level().objects.size(), 2U);
    }

    void updatedRowsEqualRebuiltOnes() {
        EditorDriver& ui = driver();
        RandomEntities random(1);
        ui.load(random.createLevel(6, GridShape::Square, 6));
        for (const char* const search : {"", "o"}) {
            Outline updated(ui.workspace.documents, ui.workspace.tools, ui.workspace.view);
            const QAbstractItemModelTester tester(&updated, QAbstractItemModelTester::FailureReportingMode::QtTest);
            updated.setWatched(true);
            updated.setFilter(search);
            for (int step = 0; step < 30; ++step) {
                ui.workspace.documents.active().edit(UndoLabel("Edit entities"), [&](Transaction& edit) {
                    GameObject object = random.createObject(edit.level().grid(), 6);
                    object.id = {std::to_string(random.pickIndex(6))};
                    random.pickIndex(3) == 0 ? deleteEntity(edit, random.pickEntity(edit.level()).getReference())
                                             : edit.setEntity(object);
                    object.id = {"kept"};
                    edit.setEntity(object);
                    return Result<void>{};
                });
                Outline rebuilt(ui.workspace.documents, ui.workspace.tools, ui.workspace.view);
                rebuilt.setWatched(true);
                rebuilt.setFilter(search);
                QCOMPARE(listKeys(updated), listKeys(rebuilt));
            }
        }
    }
};

ESCARP_TEST(EntityOutlineTest)

} // namespace escarp::test

#include "entity_outline_test.moc"
