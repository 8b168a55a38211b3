// How long each action on a whole board holds up the window, and how long it takes in all.

#include "app/storage/level_files.h"
#include "tests/benchmarks/editor_timing.h"

#include <QTest>

#include <cstdio>
#include <print>

namespace escarp::test {
namespace {

class ActionScript {
public:
    ActionScript(EditorDriver& ui, const EditorRun& run, int side, SizeTable<ActionTime>& table)
        : m_ui(ui), m_run(run), m_side(side), m_table(table), m_stopwatch(ui.window, run) {}

    void play() {
        const std::array<std::pair<const char*, void (ActionScript::*)()>, 12> scenes{{
            {"fill", &ActionScript::fill},
            {"select", &ActionScript::select},
            {"carry", &ActionScript::carry},
            {"board", &ActionScript::operate},
            {"region", &ActionScript::markRegion},
            {"rules", &ActionScript::changeRules},
            {"range", &ActionScript::widenRange},
            {"view", &ActionScript::lookAround},
            {"overlay", &ActionScript::analyse},
            {"skirmish", &ActionScript::fight},
            {"wave", &ActionScript::defend},
            {"files", &ActionScript::useFiles},
        }};
        for (const auto& [name, scene] : scenes) {
            if (m_run.wants(name)) {
                m_scene = name;
                (this->*scene)();
                m_ui.key("B");
                m_ui.workspace.documents.active().select({});
                m_ui.workspace.documents.setHistoryIndex(0);
            }
        }
    }

private:
    bool isBusy() const {
        const FileTasks& files = m_ui.workspace.fileTasks;
        return m_ui.workspace.documents.tasks().isBusy() || m_ui.editor.scene().rig()->isGliding() ||
               files.visibleKind() || files.isBusy(FileTasks::Kind::Preview) || m_ui.workspace.preview.isSearching();
    }
    void row(const char* name, const std::function<void()>& input) {
        m_ui.workspace.analysis.cancel();
        m_table.add(m_scene + ": " + name, m_side, m_stopwatch.action(input, [this] { return isBusy(); }));
    }
    /// The same for input that must make, undo or redo a step.
    void editRow(const char* name, const std::function<void()>& input) {
        const int step = m_ui.workspace.documents.active().history().index();
        row(name, input);
        if (m_ui.workspace.documents.active().history().index() == step) {
            qFatal("“%s” changed nothing: %s", name, qPrintable(m_ui.textOf("notice")));
        }
    }
    std::function<void()> keys(const char* sequence) const {
        return [this, sequence] { m_ui.key(sequence); };
    }
    /// A tile so many eighths across the board.
    Place eighths(int x, int y) const { return {m_side * x / 8, m_side * y / 8}; }
    std::function<void()> clickOn(QPoint point) const {
        m_ui.hover(point);
        return [this, point] { m_ui.click(point); };
    }
    std::function<void()> dragOver(Place from, Place to) const {
        return [this, start = m_ui.at(from), end = m_ui.at(to)] { m_ui.drag(start, end); };
    }
    std::function<void()> typeInto(const QString& field, const QString& text) const {
        m_ui.click("field." + field);
        m_ui.key("Backspace");
        m_ui.type(text);
        return keys("Return");
    }

    void fill() {
        m_ui.click("shelf0.sand");
        m_ui.key("M");
        editRow("rectangle over most of the board", dragOver(eighths(1, 1), eighths(7, 7)));
        m_ui.click("shelf0.dirt");
        m_ui.key("F");
        editRow("flood that", clickOn(m_ui.at(eighths(3, 3))));
        editRow("undo", keys("Ctrl+Z"));
        editRow("redo", keys("Ctrl+Y"));
        m_ui.key("E");
        editRow("erase one tile", clickOn(m_ui.at(eighths(2, 2))));
        m_ui.key("W");
        row("wand on it", clickOn(m_ui.at(eighths(3, 3))));
    }

    void select() {
        m_ui.key("R");
        row("rectangle", dragOver(eighths(1, 1), eighths(7, 7)));
        row("invert", keys("Ctrl+I"));
        row("all", keys("Ctrl+A"));
        editRow("set their height", typeInto("height", "3"));
        editRow("flip", keys("X"));
        row("copy", keys("Ctrl+C"));
        editRow("delete", keys("Del"));
        editRow("undo", keys("Ctrl+Z"));
    }

    void carry() {
        // With no units or links in the way, which would reject the drop.
        m_ui.workspace.documents.active().edit(UndoLabel("Clear"), [this](Transaction& edit) -> Result<void> {
            std::ranges::for_each(edit.before().units, [&](const auto& entry) {
                edit.removeEntity(EntityReference::to<Unit>(entry.first));
            });
            std::ranges::for_each(edit.before().links, [&](const auto& entry) {
                edit.removeEntity(EntityReference::to<Link>(entry.first));
            });
            for (int x = 0; x < m_side; ++x) { // Hexes that land on other columns can take up one row more.
                edit.replaceTile({x, m_side - 1}, {});
            }
            return {};
        });
        m_ui.key("Ctrl+A");
        m_ui.key("Ctrl+X");
        m_stopwatch.waitForRest([this] { return isBusy(); });
        row("paste the whole board", keys("Ctrl+V"));
        row("hover with it", [this, point = m_ui.at(eighths(3, 3))] { m_ui.hover(point); });
        editRow("put it down", clickOn(m_ui.at(eighths(4, 4))));
        m_ui.key("R");
        editRow("drag it", dragOver(eighths(3, 3), eighths(4, 3)));
    }

    void operate() {
        row("generate", keys("Shift+G"));
        editRow("apply", clickOn(m_ui.at("operation.apply")));
        row("scatter", keys("Shift+S"));
        row("cancel", keys("Esc"));
        m_ui.key("Shift+C");
        row("crop by half", typeInto("lastColumn", QString::number(m_side / 2)));
        m_ui.click("operation.cancel");
        m_ui.click("menu.&Board");
        m_ui.click("menu.board.shift");
        row("shift", typeInto("shiftX", "2"));
        m_ui.click("operation.cancel");
    }

    void markRegion() {
        m_ui.key("M");
        m_ui.choose("ink", "Mark region");
        editRow("mark most of the board", dragOver(eighths(1, 1), eighths(7, 7)));
        m_ui.key("Q");
        editRow("raise a tile in it", clickOn(m_ui.at(eighths(3, 3))));
        m_ui.key("Shift+O");
        editRow("add a tile to it", clickOn(m_ui.at(Place{m_side / 16, m_side / 2})));
    }

    void changeRules() {
        m_ui.click("shelf0.forest");
        editRow("recolour a terrain", typeInto("colour", "#205030"));
        m_ui.click("field.delete");
        editRow("delete a terrain", clickOn(m_ui.at("choice.Grass")));
    }

    void widenRange() {
        pinRangeAt(m_ui, eighths(4, 4));
        m_ui.key("P");
        row("nine turns", typeInto("turns", "9"));
        m_ui.click("page.Unit type");
        editRow("nine turns of move 20", typeInto("move", "20"));
        editRow("nine turns of move 100", typeInto("move", "100"));
        typeInto("turns", "1")();
        m_ui.workspace.preview.remove(m_ui.workspace.preview.lead()->unit.id);
    }

    void lookAround() {
        m_ui.board().forceActiveFocus();
        row("open the outline", keys("Ctrl+Shift+O"));
        m_ui.key("Ctrl+Shift+O");
        row("zoom to the furthest full detail", [this] { zoomIn(m_ui, eighths(4, 4), 110); });
        row("frame the board", keys("Home"));
        m_ui.workspace.documents.active().edit(UndoLabel("Keep the tab"),
                                               [](Transaction& edit) { return edit.setTile({}, {}); });
        m_ui.workspace.documents.add({presetLevel("classic", 8, 8), {"Other"}});
        row("switch to its tab", keys("Ctrl+Tab"));
        m_ui.workspace.documents.remove(1 - m_ui.workspace.documents.activeIndex());
    }

    void analyse() {
        LiveAnalysis& analysis = m_ui.workspace.analysis;
        const auto isAnalysing = [&] { return !analysis.isCancelled() && analysis.isPending(); };
        const auto analysisRow = [&](const char* name, const std::function<void()>& input) {
            m_table.add(m_scene + ": " + name, m_side, m_stopwatch.action(input, isAnalysing));
        };
        addLane();
        analysis.cancel();
        analysisRow("none, only the checks", [&] { analysis.resume(); });
        analysisRow("threat", keys("Ctrl+1"));
        analysisRow("who arrives first", keys("Ctrl+3"));
        analysisRow("mirror differences", keys("Ctrl+4"));
        analysisRow("chokepoints", keys("Ctrl+5"));
        analysisRow("tower spots", keys("Ctrl+6"));
        m_ui.key("Ctrl+6");
    }

    void fight() {
        row("start", keys("F5"));
        row("select a unit", keys("F2"));
        m_ui.key("F6");
        m_ui.key("F4");
        m_ui.key("F6");
        row("the computer's first deed", keys("Alt+Right"));
        row("its second", keys("Alt+Right"));
        row("stop", keys("Esc"));
        m_ui.key("Home"); // The camera has followed the computer's units.
        m_stopwatch.waitForRest([this] { return isBusy(); });
    }

    /// Across the board, for a creep that no height stops.
    void addLane() {
        m_ui.workspace.documents.active().edit(UndoLabel("Add a lane"), [this](Transaction& edit) -> Result<void> {
            Rules rules = edit.level().rules;
            std::ranges::for_each(rules.terrains, [](Terrain& terrain) { terrain.buildable = true; });
            rules.unitTypes.front().climb = rules.unitTypes.front().drop = std::nullopt;
            edit.setEntity(Lane{{"lane"}, "Lane", {eighths(1, 1), eighths(7, 7)}, {rules.unitTypes.front().id}});
            edit.setRules(std::move(rules));
            return {};
        });
    }

    void defend() {
        addLane();
        Playtest& playtest = m_ui.workspace.playtest;
        row("start", [&] { playtest.start(Playtest::Kind::Wave); });
        row("place a tower", clickOn(m_ui.at(eighths(4, 3))));
        row("fill the best spots", [this] { m_ui.click("field.play.bestTowers"); });
        if (playtest.towers().size() < 2) {
            qFatal("No towers were placed");
        }
        row("change the speed", [this] { m_ui.choose("play.speed", "× 2"); });
        row("stop", keys("Esc"));
    }

    void useFiles() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.escarp");
        Workspace& workspace = m_ui.workspace;
        Level level = m_ui.level();
        level.settings.exports = {{"a.tmx", "tmx"}};
        if (!writeLevel(level, path)) {
            qFatal("The level could not be written");
        }
        workspace.fileTasks.setTimeout(FileTasks::defaultTimeoutMs);
        workspace.documents.active().edit(UndoLabel("Keep the tab"),
                                          [](Transaction& edit) { return edit.setTile({}, {}); });
        row("open", [&] { workspace.files.open(path); });
        row("export a Tiled map", keys("Ctrl+E"));
        workspace.files.exports().removeTarget(0);
        row("save", keys("Ctrl+S"));
        m_table.add("files: an edit and its recovery copy", m_side,
                    m_stopwatch.action(keys("Ctrl+Z"), [this] { return m_ui.editor.recovery().isBehind(); }));
        row("preview an import", [&] { workspace.files.requestImport(folder.filePath("a.tmx")); });
        m_ui.click("cancelImport");
        workspace.documents.remove(workspace.documents.activeIndex());
        workspace.fileTasks.setTimeout(-1);
    }

    EditorDriver& m_ui;
    const EditorRun& m_run;
    int m_side;
    SizeTable<ActionTime>& m_table;
    Stopwatch m_stopwatch;
    QString m_scene;
};

} // namespace

void timeActions(EditorDriver& ui, const EditorRun& run) {
    for (const LevelRecipe& board : run.boards) {
        loadForTiming(ui, board, Chunk::side);
        const double frame =
            Stopwatch(ui.window, run).frameAfter([&](int round) { ui.hover(ui.at(Place{4 + 2 * round, 9})); });
        SizeTable<ActionTime> table;
        for (const int side : run.sides) {
            loadForTiming(ui, board, side);
            ActionScript(ui, run, side, table).play();
        }
        printSides(run, board, "Longest block / total (ms)", 13,
                   "frames at 1024 (target 6), growth per 10x the tiles (12)");
        for (const auto& [name, times] : table.rows) {
            std::print("  {:<42.42}", qPrintable(name));
            for (const auto& [side, time] : times) {
                std::print("  {:4.0f} /{:5.0f}", time.longestBlock, time.total);
            }
            if (times.contains(1024)) {
                std::print("  {:5.1f}", times.at(1024).longestBlock / frame);
            }
            // From 256 to the largest, because on a smaller board the frame is all that there is to measure.
            if (const auto& [side, time] = *times.rbegin(); side > 256 && times.contains(256)) {
                std::print("  {:5.1f}x",
                           std::pow(time.total / times.at(256).total, 1 / (2 * std::log10(side / 256.0))));
            }
            std::println();
        }
        std::println("  A frame, of hovering at 32x32, takes {:.1f} ms.", frame);
        std::fflush(stdout);
    }
}

} // namespace escarp::test
