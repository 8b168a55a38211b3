// From a pointer event to the frame that shows it.

#include "app/viewport/block_meshes.h"
#include "tests/benchmarks/editor_timing.h"

#include <QTest>

#include <cstdio>
#include <print>

namespace escarp::test {
namespace {

constexpr const char* paintRow = "raise with a range pinned, zoomed in";

/// The editor's columns, from where its camera stands and as large, in one colour and with nothing around them.
double bareFrame(EditorDriver& ui, const EditorRun& run) {
    const CameraRig& rig = *ui.editor.scene().rig();
    const BlockMeshes meshes = buildBlockMeshes(ui.level(), {});
    MeshGeometry tops;
    MeshGeometry cliffs;
    tops.set(meshes.tops);
    cliffs.set(meshes.plainFaces);
    QQmlApplicationEngine engine;
    engine.setInitialProperties({{"rig", QVariant::fromValue(ui.editor.scene().rig())},
                                 {"tops", QVariant::fromValue(&tops)},
                                 {"cliffs", QVariant::fromValue(&cliffs)},
                                 {"viewSize", rig.camera().size}});
    engine.loadData(R"(
        import QtQuick
        import QtQuick3D
        Window {
            id: root
            required property var rig
            required property Geometry tops
            required property Geometry cliffs
            required property size viewSize
            width: 1280; height: 800; visible: true
            View3D {
                width: root.viewSize.width; height: root.viewSize.height
                camera: CustomCamera { position: root.rig.position; rotation: root.rig.rotation; projection: root.rig.projection }
                DefaultMaterial { id: green; lighting: DefaultMaterial.NoLighting; diffuseColor: "green" }
                Model { y: pointer.mouseX / 1000; geometry: root.tops; materials: [green] }
                Model { y: pointer.mouseX / 1000; geometry: root.cliffs; materials: [green] }
            }
            MouseArea { id: pointer; anchors.fill: parent; hoverEnabled: true }
        })");
    auto* const window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window == nullptr || !QTest::qWaitForWindowExposed(window)) {
        qFatal("The bare view did not open");
    }
    return Stopwatch(*window, run).frameAfter([&](int round) { QTest::mouseMove(window, {100 + round, 100}); });
}

/// Puts a closed door on a tile of the pinned range that is two cells from `centre` and has no unit.
Place addDoorNear(EditorDriver& ui, Place centre) {
    const std::vector<Reached>& range = ui.workspace.preview.lead()->range;
    const auto found = std::ranges::find_if(range, [&](const Reached& reached) {
        return reached.canStop && ui.level().grid().distance(reached.place.cell(), centre.cell()) == 2;
    });
    if (found == range.end()) {
        qFatal("The pinned range has no tile for a door");
    }
    const Place place = found->place;
    ui.workspace.documents.active().edit({}, [&](Transaction& edit) {
        edit.setEntity(GameObject{.id = {"timed-door"}, .type = {"door"}, .places = {place}});
        return Result<void>{};
    });
    ui.workspace.analysis.cancel();
    return place;
}

void timeFramesOn(EditorDriver& ui, const EditorRun& run, int side, SizeTable<double>& table) {
    Stopwatch stopwatch(ui.window, run);
    const Place middle{side / 2, side / 2};
    const auto row = [&](const QString& name, const std::function<void(int)>& input) {
        if (run.wants(name)) {
            table.add(name, side, stopwatch.frameAfter(input));
        }
    };
    const auto orbit = [&](const QString& name) {
        const QPoint start = ui.at(middle);
        ui.press(start, Qt::RightButton);
        ui.hover(start + QPoint(6, 0));
        row(name, [&](int round) { ui.hover(start + QPoint(round % 2 == 0 ? 12 : 6, 0)); });
        ui.release(start + QPoint(6, 0), Qt::RightButton);
    };
    const auto roam = [&](int round) { ui.hover(ui.at(Place{side * (round + 2) / 13, side * (round % 3 + 2) / 7})); };

    orbit("orbit, whole board in view");
    row("hover, whole board in view", roam);
    pinRangeAt(ui, middle);
    ui.key("P");
    row("the same, showing the route there", roam);
    ui.key("P");
    zoomIn(ui, middle, 110);
    orbit("orbit, at the furthest full detail");

    zoomIn(ui, middle, 12);
    if (constexpr const char* doorRow = "toggle a door, range pinned, zoomed in"; run.wants(doorRow)) {
        const Place door = addDoorNear(ui, middle);
        ui.key("P");
        ui.hover(ui.at(door));
        row(doorRow, [&](int) { ui.click(ui.at(door)); });
        if (!ui.workspace.preview.scenario().isActive()) {
            qFatal("An odd number of clicks left the door closed");
        }
        ui.workspace.preview.scenario().reset();
        ui.key("P");
        ui.workspace.documents.undo();
        ui.workspace.analysis.cancel();
    }
    ui.key("Q");
    const std::vector<QPoint> points = findStrokePoints(ui, middle);
    ui.press(points.at(0));
    row(paintRow, [&](int round) { ui.hover(points.at(round + 1)); });
    ui.release(points.at(9));
    if (side == Chunk::side && run.wants(paintRow)) {
        table.add("the same board in a bare View3D", side, bareFrame(ui, run));
    }
}

} // namespace

void timeFrames(EditorDriver& ui, const EditorRun& run) {
    for (const LevelRecipe& board : run.boards) {
        SizeTable<double> table;
        for (const int side : run.sides) {
            loadForTiming(ui, board, side);
            timeFramesOn(ui, run, side, table);
        }
        printSides(run, board, "Pointer to frame (ms)", 8, "1024 / 32 (targets: 4 far, 1.5 zoomed in)");
        double painting = 0;
        for (const auto& [name, times] : table.rows) {
            std::print("  {:<42}", qPrintable(name));
            for (const auto& [side, time] : times) {
                std::print("{:8.1f}", time);
            }
            if (times.contains(32) && times.contains(1024)) {
                std::print("  {:.2f}x", times.at(1024) / times.at(32));
            }
            if (painting > 0) {
                std::print("  the editor takes {:.2f}x (target 1.5)", painting / times.at(32));
            }
            painting = name == paintRow && times.contains(32) ? times.at(32) : 0;
            std::println();
        }
        std::fflush(stdout);
    }
}

} // namespace escarp::test
