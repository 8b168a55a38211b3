#include "app/viewport/overlays/label_overlay.h"
#include "core/grid/shapes.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class ViewportTest : public GuiTestCase {
    Q_OBJECT

    static bool looksLikeWater(QColor colour) { return colour.blue() > colour.green() + 30; }

private slots:
    void theEditorStartsWithASampleFramedInTheMiddle() {
        EditorDriver& ui = driver();
        QCOMPARE(ui.window.title(), "first-skirmish.escarp — Escarp");
        const QRect view = ui.board().mapRectToScene(ui.board().boundingRect()).toRect();
        const QImage picture = ui.picture();
        QRect drawn;
        for (int y = view.top() + 50; y < view.bottom() - 50; ++y) {
            for (int x = view.left(); x < view.right(); ++x) {
                if (colourGap(picture.pixelColor(x, y), picture.pixelColor(view.left(), y)) > 12) {
                    drawn |= QRect(x, y, 1, 1);
                }
            }
        }
        QVERIFY((drawn.center() - view.center()).manhattanLength() < 30);
        QVERIFY(drawn.width() > view.width() * 0.75);
        QVERIFY(drawn.width() < view.width() * 0.95);
    }

    void everyGridDrawsEachTileWhereThePointerFindsIt() {
        EditorDriver& ui = driver();
        for (int variant = 0; variant < 10; ++variant) {
            // Across the corner of four chunks, and into negative coordinates.
            Level level{.settings = {Grid(static_cast<GridShape>(variant / 2)), static_cast<RowDirection>(variant % 2)},
                        .rules = plainRules()};
            const auto cells = rectangleCells({-3, -3}, {2, 2});
            const auto isWater = [](Cell cell) { return (cell.x * 2 + cell.y + 30) % 3 == 0; };
            for (const Cell cell : cells) {
                level.board.set(Place::at(cell, 0), {1, level.board.terrainKey({isWater(cell) ? "water" : "grass"})});
            }
            ui.load(level);
            const QImage picture = ui.picture();
            for (const Cell cell : cells) {
                for (int corner = 0; corner < level.grid().sideCount(); ++corner) {
                    const PlanPoint offset = level.grid().cornerOffset(corner);
                    QCOMPARE(
                        looksLikeWater(picture.pixelColor(ui.at(Place::at(cell, 0), {offset.x * 0.8, offset.y * 0.8}))),
                        isWater(cell));
                }
            }
            ui.hover(ui.at(Place{-1, 1}));
            QCOMPARE(ui.textOf("tileStatus"), "-1,1  ·  height 1  ·  Grass  ·  cost 1 for Walker");
            QVERIFY(ui.colourAt(ui.at(Place{-1, 1})).lightness() >
                    picture.pixelColor(ui.at(Place{-1, 1})).lightness() + 10);
            QCOMPARE(ui.at(Place{0, 2}).y() < ui.at(Place{0, -2}).y(), level.settings.rows == RowDirection::North);
            QVERIFY(ui.at(Place{2, 0}).x() > ui.at(Place{-2, 0}).x());
        }
    }

    void heightsAndHolesShowFromAbove() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"1118", "1 18", "1118"}));
        ui.key("3");
        ui.waitForRest();
        const QColor low = ui.colourAt(ui.at(Place{0, 0}));
        QVERIFY(ui.colourAt(ui.at(Place{3, 0})).lightness() > low.lightness() + 15);
        QVERIFY(ui.colourAt(ui.at(Place{1, 1})).lightness() < 60);
        QVERIFY(ui.colourAt(ui.at(Place{0, 0}, {0.5, 0})).lightness() < low.lightness() - 5);
    }

    void labelsCanBeSwitchedOn() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"12", "34"}));
        const QImage plain = ui.picture();
        ui.key("4");
        ui.click("view.heights");
        QVERIFY(ui.picture().copy(QRect(ui.at(Place{1, 1}) - QPoint(15, 15), QSize(30, 30))) !=
                plain.copy(QRect(ui.at(Place{1, 1}) - QPoint(15, 15), QSize(30, 30))));
        const auto& labels = qobject_cast<LabelOverlay*>(ui.find("labels"))->labels();
        QCOMPARE(labels.size(), 4U);
        QCOMPARE(labels.back().lines, (QStringList{"h4", "1,1"}));
    }

    void theCameraKeepsThePointUnderThePointer() {
        EditorDriver& ui = driver();
        const Place place{10, 4};
        const auto near = [&](QPoint point) { return (ui.at(place) - point).manhattanLength() <= 4; };
        for (const char* const projection : {"1", "2", "3"}) {
            ui.key(projection);
            ui.key("Home");
            const QPoint start = ui.at(place);
            const QPoint other = ui.at(Place{2, 2});
            ui.wheel(start, 3);
            QVERIFY(near(start));
            QVERIFY((ui.at(Place{2, 2}) - start).manhattanLength() > (other - start).manhattanLength() * 1.4);
            const QPoint panned = start + QPoint(-60, 40);
            ui.drag(start, panned, Qt::MiddleButton);
            QVERIFY(near(panned));
        }
        ui.key("1");
        ui.waitForRest();
        const QPoint start = ui.at(place);
        const float yaw = ui.editor.scene().rig()->yaw();
        ui.drag(start, start + QPoint(80, 10), Qt::RightButton);
        QVERIFY(near(start));
        QVERIFY(ui.editor.scene().rig()->yaw() < yaw - 20);
        QVERIFY(!ui.workspace.documents.active().isModified());
    }

    void isometricIsTrueFromEachOfFourCorners() {
        EditorDriver& ui = driver();
        QSet<int> corners;
        for (int turn = 0; turn < 4; ++turn) {
            ui.key("2");
            ui.waitForRest();
            const auto axis = [&](BoardPoint end) { return QLineF(ui.at(BoardPoint{}), ui.at(end)); };
            QVERIFY(std::abs(axis({9, 0, 0}).length() - axis({0, 0, 9}).length()) < 2);
            QVERIFY(std::abs(axis({0, 9, 0}).length() - axis({0, 0, 9}).length()) < 2);
            corners << qRound(axis({9, 0, 0}).angle());
        }
        QCOMPARE(corners, (QSet<int>{30, 150, 210, 330}));
    }

    void tallGroundDoesNotHideASelectedTile() {
        EditorDriver& ui = driver();
        Level level = levelFromRows({"9999", "9999", "0~00"});
        ui.load(level);
        const QPoint behind = ui.at(Place{1, 2});
        QVERIFY(!looksLikeWater(ui.colourAt(behind)));
        ui.workspace.documents.active().select(Selection::ofTile({1, 2}));
        QVERIFY(looksLikeWater(ui.colourAt(behind)));
    }

    void shadowsAreOffUnderSoftwareRenderingAndCanBeSwitchedOn() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"0000", "9900", "9900", "0000"}));
        ui.key("3");
        ui.waitForRest();
        if (ui.workspace.view.state().fineGraphics) {
            QSKIP("This display has a GPU");
        }
        const QImage plain = ui.picture();
        ui.click("menu.&View");
        ui.click("menu.view.fine");
        const auto darkening = [&](Place place) {
            return plain.pixelColor(ui.at(place)).lightness() - ui.colourAt(ui.at(place)).lightness();
        };
        QVERIFY(darkening({2, 2}) > 15);
        QVERIFY(std::abs(darkening({1, 0})) < 2);
    }
};

ESCARP_TEST(ViewportTest)

} // namespace escarp::test

#include "viewport_test.moc"
