#include "core/edit/tile_edits.h"
#include "core/grid/shapes.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace escarp::test {

/// Counts of the work that the window does.
class SpeedTest : public GuiTestCase {
    Q_OBJECT

private slots:
    void anEditRemeshesOnlyTheChunksThatItTouches() {
        EditorDriver& ui = driver();
        ui.load(presetLevel("classic", 96, 96));
        ui.key("3");
        ui.waitForRest();
        ui.key("Q");
        const auto meshedBy = [&](const std::function<void()>& action) {
            ui.picture();
            const std::size_t before = ui.editor.scene().blocks()->meshCount();
            action();
            ui.picture();
            return ui.editor.scene().blocks()->meshCount() - before;
        };
        QCOMPARE(ui.editor.scene().blocks()->shownKeys().size(), 9U);
        QCOMPARE(meshedBy([&] { ui.hover(ui.at(Place{10, 10})); }), 0U);
        QCOMPARE(meshedBy([&] { ui.click(ui.at(Place{48, 48})); }), 1U);
        QCOMPARE(meshedBy([&] { ui.click(ui.at(Place{32, 48})); }), 2U);
        QCOMPARE(meshedBy([&] { ui.key("Ctrl+Z"); }), 2U);
    }

    void anEditOfOneUnitRedrawsOnlyThatUnit() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classic", 96, 96);
        const auto createUnit = [&](const std::string& id, Place place) {
            return Unit{{id}, level.rules.unitTypes.front().id, level.settings.teams.front().id, place};
        };
        for (int index = 0; index < 96; ++index) {
            level.units[{std::to_string(index)}] = createUnit(std::to_string(index), {index, index});
        }
        ui.load(level);
        BoardScene& scene = ui.editor.scene();
        const auto editUnits = [&](const std::function<void(Transaction&)>& change) {
            scene.prepareFrame();
            const std::size_t before = scene.getUnitVisualCount();
            ui.workspace.documents.active().edit({}, [&](Transaction& edit) {
                change(edit);
                return Result<void>{};
            });
            scene.prepareFrame();
            return scene.getUnitVisualCount() - before;
        };
        const auto countDrawnUnits = [&](CellRect cells) {
            return scene.getUnitVisuals().listEntriesIn(cells, 0).size();
        };
        QCOMPARE(editUnits([&](Transaction& edit) { edit.setEntity(createUnit("3", {70, 5})); }), 1U);
        QCOMPARE(countDrawnUnits({{0, 0}, {31, 31}}), 31U);
        QCOMPARE(countDrawnUnits({{64, 0}, {95, 31}}), 1U);
        ui.workspace.documents.undo();
        scene.prepareFrame();
        QCOMPARE(countDrawnUnits({{64, 0}, {95, 31}}), 0U);
        QCOMPARE(countDrawnUnits({{0, 0}, {95, 95}}), 96U);

        Rules rules = ui.level().rules;
        rules.unitTypes.front().style = MoveStyle::Fly;
        QCOMPARE(editUnits([&](Transaction& edit) { edit.setRules(rules); }), 96U);
        QCOMPARE(scene.getUnitVisuals().findVisual({"95"})->style, MoveStyle::Fly);
    }

    void aHugeBoardIsDrawnInAFewBlocks() {
        EditorDriver& ui = driver();
        Level level = flatLevel(1024, 1024, GridShape::HexFlatOdd);
        for (const Cell cell : rectangleCells({700, 700}, {800, 800})) {
            level.board.set(Place::at(cell, 0), {0, level.board.terrainKey({"water"})});
        }
        ui.load(level);
        QVERIFY(ui.colourAt(ui.at(Place{750, 750})).blue() > ui.colourAt(ui.at(Place{650, 750})).blue() + 50);
        QVERIFY(ui.editor.scene().blocks()->shownKeys().size() <= 64);
    }

    void aRoadOneTileWideIsUnbrokenFromAfar() {
        EditorDriver& ui = driver();
        const Level plain = flatLevel(1024, 1024);
        Level level = plain;
        for (int along = 0; along < 1024; ++along) {
            for (const Place place : {Place{along, 301}, Place{703, along}, Place{along, along / 3 + 600}}) {
                level.board.set(place, {0, level.board.terrainKey({"water"})});
            }
        }
        ui.load(plain);
        const QImage without = ui.picture();
        ui.load(level);
        const QImage with = ui.picture();
        for (int along = 200; along < 900; along += 7) {
            for (const Place place : {Place{along, 301}, Place{703, along}, Place{along, along / 3 + 600}}) {
                int gap = 0;
                for (int index = 0; index < 9; ++index) {
                    const QPoint point = ui.at(place) + QPoint(index % 3 - 1, index / 3 - 1);
                    gap = std::max(gap, colourGap(with.pixelColor(point), without.pixelColor(point)));
                }
                QVERIFY2(gap >= 8, place.toString().c_str());
            }
        }
    }

    void fromAfarADeckHidesOnlyWhatItCovers() {
        EditorDriver& ui = driver();
        Level level = flatLevel(1024, 1024);
        ui.load(level);
        const QColor ground = ui.colourAt(ui.at(Place{520, 520}));
        for (const Cell cell : rectangleCells({32, 32}, {33, 33})) {
            level.board.set({cell.x * 16, cell.y * 16, 1}, {1, level.board.terrainKey({"wall"})});
        }
        ui.load(level);
        QVERIFY(colourGap(ui.colourAt(ui.at(Place{522, 522})), ground) < 8);
    }

    void linksAreMeshedOnlyWhereTheyCanBeSeen() {
        EditorDriver& ui = driver();
        Level level = flatLevel(512, 512);
        level.links[{"ladder"}] = {.id = {"ladder"}, .from = {256, 256}, .to = {257, 256}};
        ui.load(level);
        ui.picture();
        QVERIFY(!ui.editor.scene().links()->isFilled());
        ui.wheel(ui.at(Place{256, 256}), 18);
        ui.picture();
        QVERIFY(ui.editor.scene().links()->isFilled());
    }

    void longWorkShowsItsProgressAndCanBeCancelled() {
        EditorDriver& ui = driver();
        ui.load(flatLevel(8, 8));
        const auto gate = std::make_shared<QSemaphore>();
        const QSemaphoreReleaser atTheEnd(gate.get(), 2);
        const AreaEdit slow{UndoLabel("Slow"), SIZE_MAX, [gate](Transaction& edit) {
                                gate->acquire();
                                setHeight(edit, {0, 0}, 7);
                                return EditResult{};
                            }};
        ui.workspace.tools.editArea(slow);
        QCOMPARE(ui.textOf("work"), "Slow");
        ui.key("Ctrl+A");
        ui.click("work.cancel");
        QVERIFY(ui.find("work") == nullptr);
        QVERIFY(ui.workspace.documents.selection().empty());

        ui.workspace.tools.editArea(slow);
        ui.key("Ctrl+A");
        ui.key("3");
        QVERIFY(ui.workspace.documents.selection().empty());
        QVERIFY(ui.editor.scene().rig()->camera().orthographic);
        gate->release(2);
        QTRY_COMPARE(ui.workspace.documents.selection().tiles.size(), 64U);
        QVERIFY(ui.height({0, 0}) == 7);
        QVERIFY(ui.workspace.documents.active().history().count() == 1);
    }

    void anIdleEditorDrawsNothing() {
        EditorDriver& ui = driver();
        const QSignalSpy frames(&ui.window, &QQuickWindow::frameSwapped);
        QElapsedTimer sinceLastFrame;
        sinceLastFrame.start();
        const QObject context;
        connect(&ui.window, &QQuickWindow::frameSwapped, &context, [&] { sinceLastFrame.restart(); });
        ui.click(ui.at(Place{6, 6}));
        ui.key("P");
        ui.click(ui.at(Place{6, 6}));
        ui.hover(ui.at(Place{7, 7}));
        QTRY_VERIFY(!frames.isEmpty());
        QTRY_VERIFY(sinceLastFrame.hasExpired(1200)); // The frames that the input caused have been drawn.
        const qsizetype frameCount = frames.size();
        QTest::qWait(2400);
        QCOMPARE(frames.size(), frameCount);

        // A new cursor outline changes a texture, which takes one frame. The least count is free of unrelated frames.
        qsizetype minFrameCount = 2;
        for (int x = 6; x > 1 && minFrameCount > 1; --x) {
            const qsizetype earlierCount = frames.size();
            ui.hover(ui.at(Place{x, 7}));
            QTRY_VERIFY(frames.size() > earlierCount);
            QTRY_VERIFY(sinceLastFrame.hasExpired(300));
            minFrameCount = frames.size() - earlierCount;
        }
        QCOMPARE(minFrameCount, 1);
    }
};

ESCARP_TEST(SpeedTest)

} // namespace escarp::test

#include "speed_test.moc"
