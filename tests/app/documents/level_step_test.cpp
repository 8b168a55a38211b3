#include "app/tools/selection_commands.h"
#include "core/edit/clip.h"
#include "core/formats/level/level_format.h"
#include "core/model/validation.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <random>

namespace escarp::test {

class LevelStepTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (const GridShape shape : allShapes) {
            std::mt19937 random(static_cast<unsigned>(shape) + 11);
            const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
            const Level start =
                levelFromRows({"5555~~555", "5553~~555", "55 5~~575", "5555~~5#5", "5555~~555", "5555~~555"}, shape);
            WorkspaceFixture desk(start);
            const std::string bytes = writeLevelFile(start).value().bytes;
            const std::vector<Symmetry> symmetries = desk.tools.symmetries();
            std::shared_ptr<const Stamp> stamp;
            const auto anywhere = [&] {
                Pointer pointer =
                    desk.over({below(11) - 1, below(8) - 1}, {below(9) / 10.0 - 0.4, below(9) / 10.0 - 0.4});
                pointer.shift = below(8) == 0;
                pointer.control = below(8) == 0;
                return pointer;
            };
            for (int round = 0; round < 400; ++round) {
                desk.tools.setBrush({.terrain = {below(2) == 0 ? "grass" : "water"},
                                     .height = below(9),
                                     .size = 1 + below(5) / 4,
                                     .activeLayer = below(4) == 0 ? std::optional(below(3)) : std::nullopt,
                                     .brushOperation = static_cast<BrushOperationKind>(below(8)),
                                     .hollow = below(2) == 0,
                                     .symmetry = below(3) == 0 && !symmetries.empty()
                                                     ? symmetries[below(static_cast<int>(symmetries.size()))]
                                                     : Symmetry{},
                                     .stamp = stamp});
                desk.tools.setTool(static_cast<ToolId>(below(static_cast<int>(ToolId::Preview) + 1)));
                const int steps = desk.document().history().index();
                desk.tools.press(anywhere());
                desk.tools.point(anywhere());
                if (below(10) == 0) {
                    desk.tools.escape();
                }
                desk.tools.release();
                QVERIFY(desk.document().history().index() <= steps + 1);
                if (const auto& tiles = desk.documents.selection().tiles; !tiles.empty() && below(4) == 0) {
                    stamp = std::make_shared<const Stamp>(clipOf(desk.level(), tiles));
                    turnSelection(desk.workspace.documents, desk.workspace.tools,
                                  Isometry::turn(desk.level().grid(), 1), {});
                }
                QVERIFY(checkLevel(desk.level()));
                QVERIFY(findDanglingReferences(desk.level()).empty());
                if (const PreviewUnit* const lead = desk.workspace.preview.lead(); lead != nullptr && below(3) == 0) {
                    desk.tools.setPinned(UnitId(lead->unit.id), true);
                }
            }

            const Level end = desk.level();
            QVERIFY(desk.document().history().count() > 100);
            while (desk.document().history().canUndo()) {
                desk.documents.undo();
            }
            QVERIFY(writeLevelFile(desk.level()).value().bytes == bytes);
            QVERIFY(!desk.document().isModified());
            while (desk.document().history().canRedo()) {
                desk.documents.redo();
            }
            QVERIFY(desk.level() == end);
        }
    }

    void twoDraftsThatGiveOneKeyTwoMeaningsDiffer() {
        Level wet = flatLevel(2, 2);
        Level walled = wet;
        wet.board.set({0, 0}, {0, wet.board.terrainKey({"lake"})});
        walled.board.set({0, 0}, {0, walled.board.terrainKey({"cliff"})});
        QVERIFY(Patch::between(wet, walled).changes().everything);
    }
};

ESCARP_TEST(LevelStepTest)

} // namespace escarp::test

#include "level_step_test.moc"
