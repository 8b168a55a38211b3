#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"
#include "core/formats/presets.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QTest>

namespace escarp::test {

/// A playtest on a board so large that its searches leave the window's thread.
class PlayTest : public QObject {
    Q_OBJECT

    /// No long work can end while it lasts.
    class Jam {
    public:
        explicit Jam(TaskQueue& work) {
            const auto begun = std::make_shared<QSemaphore>();
            work.runInteractive(
                "Jam", SIZE_MAX,
                [gate = m_gate, begun](WorkProgress&) {
                    begun->release();
                    gate->acquire();
                    return 0;
                },
                [](int) {});
            begun->acquire();
            work.cancel();
        }
        ~Jam() { m_gate->release(); }
        Q_DISABLE_COPY_MOVE(Jam)

    private:
        std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
    };

    static Level field() {
        Level level = flatLevel(80, 80);
        level.rules = builtInPreset("classic")->rules;
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {2, 2}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"enemy"}, {70, 70}};
        level.rules.terrains.front().buildable = true;
        level.lanes[{"main"}] = {{"main"}, "Main", {{0, 0}, {79, 0}}, {{"walk"}}};
        return level;
    }

private slots:
    void theAiPlaysAsInABalanceRun() {
        WorkspaceFixture desk(field());
        desk.workspace.playtest.start();
        SkirmishPlay& play = *desk.workspace.playtest.skirmish();
        play.endTurn();
        playtest::BattleQueryCache queryCache(desk.level());
        playtest::Battle expected = play.battle();
        playtest::playNext(queryCache, expected);
        {
            const Jam jam(desk.documents.tasks());
            play.stepForward();
            QCOMPARE(desk.documents.tasks().label(), "Enemy is thinking…");
            QCOMPARE(play.history().size(), 2U);
        }
        QTRY_COMPARE(play.history().size(), 3U);
        QVERIFY(play.history().back().battle == expected);
    }

    void steppingBackOrStoppingDropsItsThought() {
        WorkspaceFixture desk(field());
        desk.workspace.playtest.start();
        SkirmishPlay& play = *desk.workspace.playtest.skirmish();
        play.endTurn();
        const Jam jam(desk.documents.tasks());
        play.stepForward();
        QVERIFY(desk.documents.tasks().isBusy());
        play.goTo(0);
        QVERIFY(!desk.documents.tasks().isBusy());
        play.goTo(1);
        play.stepForward();
        QVERIFY(desk.documents.tasks().isBusy());
        desk.workspace.playtest.stop();
        QVERIFY(!desk.documents.tasks().isBusy());
    }

    void aWaveThatIsBeingPreparedCanBeCancelled() {
        WorkspaceFixture desk(field());
        const Jam jam(desk.documents.tasks());
        desk.workspace.playtest.start(Playtest::Kind::Wave);
        QVERIFY(desk.documents.tasks().isBusy());
        QVERIFY(!desk.workspace.playtest.isOn());
        desk.tools.escape();
        QVERIFY(!desk.documents.tasks().isBusy());
        QVERIFY(!desk.workspace.playtest.isOn());
    }

    void creepsWaitForATowerAndThenGoRoundIt() {
        WorkspaceFixture desk(field());
        desk.workspace.playtest.start(Playtest::Kind::Wave);
        desk.documents.tasks().waitForResult();
        WavePlay& play = *desk.workspace.playtest.wave();
        play.setPaused(false);
        QTRY_VERIFY(!play.trial().creeps().empty());
        {
            const Jam jam(desk.documents.tasks());
            const playtest::WaveScore before = play.trial().score();
            desk.tools.press(desk.over({40, 0}));
            desk.tools.press(desk.over({50, 0}));
            QTest::qWait(60);
            QVERIFY(play.trial().score() == before);
        }
        QTRY_COMPARE(playtest::getTowerPlaces(play.trial().score().towers), (std::vector<Place>{{40, 0}}));
        QVERIFY(std::ranges::count(play.trial().creeps().front().route->steps, Place{40, 1}, &LaneStep::place) == 1);
        desk.tools.pick(desk.over({40, 0}));
        QTRY_VERIFY(play.trial().score().towers.empty());
        QVERIFY(std::ranges::count(play.trial().getRoutes()[0]->steps, Place{40, 0}, &LaneStep::place) == 1);
    }
};

ESCARP_TEST(PlayTest)

} // namespace escarp::test

#include "play_test.moc"
