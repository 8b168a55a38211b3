// Painting with a kit of 3D models, against the same stroke in the greybox.

#include "app/storage/model_import.h"
#include "core/model/art_library.h"
#include "tests/benchmarks/editor_timing.h"
#include "tests/support/test_registry.h"

#include <cstdio>
#include <print>

namespace escarp::test {
namespace {

/// The median frame of a stroke of water, with a range pinned.
double timeWaterStroke(EditorDriver& ui, const EditorRun& run, Place middle, bool showsArt) {
    if (ui.workspace.view.state().showsArt != showsArt) {
        ui.workspace.view.set(&ViewState::showsArt, showsArt);
    }
    Stopwatch stopwatch(ui.window, run);
    const std::vector<QPoint> points = findStrokePoints(ui, middle);
    double time = 0;
    // The first pass loads the files, and prepares the pieces that the stroke needs.
    for (int pass = 0; pass < 2; ++pass) {
        ui.workspace.assets.waitUntilLoaded();
        ui.workspace.tools.chooseTerrain({"water"});
        ui.press(points.front());
        time = stopwatch.frameAfter([&](int round) { ui.hover(points.at(round + 1)); });
        ui.release(points.back());
        ui.workspace.documents.undo();
    }
    return time;
}

void timeKit(EditorDriver& ui, const EditorRun& run, const QString& directory, GridShape shape) {
    WorkProgress progress;
    const KitImport kit = readKit({directory}, {}, false, progress);
    for (const int side : run.sides) {
        Level level = generatedLevel({.side = side, .shape = shape});
        addKit(level.rules, level.grid(), level.settings.teams, kit);
        ui.load(std::move(level));
        ui.workspace.analysis.cancel();
        ui.waitForRest();
        const Place middle{side / 2, side / 2};
        pinRangeAt(ui, middle);
        for (const bool isZoomedIn : {false, true}) {
            if (isZoomedIn) {
                zoomIn(ui, middle, 12);
            } else if (side > Chunk::side) {
                continue; // The greybox stands in for models at that distance.
            }
            const double greybox = timeWaterStroke(ui, run, middle, false);
            const double models = timeWaterStroke(ui, run, middle, true);
            std::println("  {:<20}{:>6}  {:<12}{:8.1f}{:8.1f}{:7.2f}x{:11}", kit.kit, side,
                         isZoomedIn ? "zoomed in" : "whole board", greybox, models, models / greybox,
                         ui.editor.scene().getModels()->getBatches()->countTriangles());
            std::fflush(stdout);
        }
    }
}

} // namespace

void timeModelFrames(EditorDriver& ui, const EditorRun& run) {
    std::println("\n{:<42}{:>8}{:>8}{:>8}{:>11}", "Painting with models (ms; target 2x)", "greybox", "models", "ratio",
                 "triangles");
    timeKit(ui, run, ESCARP_SOURCE_DIR "/resources/samples/valley", GridShape::Square);
    if (!corpusPath({}).isEmpty()) {
        timeKit(ui, run, corpusPath("art/mini-arena"), GridShape::Square);
        timeKit(ui, run, corpusPath("art/medieval-hexagons"), GridShape::HexPointyOdd);
    }
}

} // namespace escarp::test
