// What 2D art adds to a painted frame.

#include "app/storage/level_files.h"
#include "app/storage/sample_files.h"
#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "tests/benchmarks/editor_timing.h"

#include <cstdio>
#include <print>
#include <random>

namespace escarp::test {
namespace {

/// The median time of a frame while the terrain brush paints autotiled water, with the art shown and without.
std::pair<double, double> timeStroke(EditorDriver& ui, const EditorRun& run, Place middle) {
    constexpr int repeatCount = 3;
    Stopwatch stopwatch(ui.window, run);
    std::array<std::vector<double>, 2> times;
    const std::vector<QPoint> points = findStrokePoints(ui, middle);
    ui.key("B");
    ui.workspace.tools.setBrush(&Brush::terrain, TerrainId{"water"});
    for (int repeat = 0; repeat < 2 * repeatCount; ++repeat) {
        ui.workspace.view.set(&ViewState::showsArt, repeat % 2 == 0);
        ui.press(points.front());
        stopwatch.waitForRest([&] { return !ui.editor.scene().getArt()->isComplete(); });
        times[repeat % 2].push_back(stopwatch.frameAfter([&](int round) { ui.hover(points.at(round + 1)); }));
        ui.release(points.back());
        ui.key("Ctrl+Z");
        ui.workspace.analysis.cancel();
    }
    ui.workspace.view.set(&ViewState::showsArt, true);
    for (std::vector<double>& samples : times) {
        std::ranges::sort(samples);
    }
    return {times[0][repeatCount / 2], times[1][repeatCount / 2]};
}

} // namespace

Level addTileArt(Level level) {
    const QString resourcePath = ":/samples/windmill-valley.escarp";
    const Level sample = openCopy(resourcePath, installSampleAssets(resourcePath).value()).value().level;
    ArtLibrary& library = level.rules.art.detach() = *sample.rules.art;
    for (const Terrain& terrain : level.rules.terrains) {
        library.terrains.try_emplace(terrain.id, library.terrains.at({"grass"}));
    }
    for (const UnitType& type : level.rules.unitTypes) {
        library.sprites.try_emplace({ArtSubjectKind::UnitType, type.id.text}, ArtTile{{"units"}, 0});
    }
    std::mt19937 random(freshSeed());
    for (unsigned index = 0; index < 4; ++index) {
        ArtLayer layer{{"layer-" + std::to_string(index)}};
        level.board.forEachTile([&](Place place, Tile) {
            layer.tiles.setTile(place, {{"ground"}, 8 + static_cast<int>(random() % 8)}); // The sample's decals.
        });
        level.art.detach().layers.push_back(std::move(layer));
    }
    return level;
}

void timeTileArt(EditorDriver& ui, const EditorRun& run) {
    std::println("\n{:<50}{:>8}{:>10}  (target 1.3)", "Paint with a tileset and four art layers (ms)", "art",
                 "greybox");
    for (LevelRecipe board : run.boards) {
        for (const auto& [side, isZoomedIn] : {std::pair{32, false}, {32, true}, {1024, true}}) {
            board.side = side;
            board.units = 8;
            const Place middle{side / 2, side / 2};
            ui.load(addTileArt(generatedLevel(board)));
            ui.workspace.analysis.cancel();
            ui.workspace.assets.waitUntilLoaded();
            ui.waitForRest();
            pinRangeAt(ui, middle);
            if (isZoomedIn) {
                zoomIn(ui, middle, 12);
            }
            const auto [art, greybox] = timeStroke(ui, run, middle);
            std::println("  {:<48}{:8.1f}{:10.1f}  {:.2f}x",
                         board.name() + (isZoomedIn ? ", zoomed in" : ", whole board"), art, greybox, art / greybox);
            std::fflush(stdout);
        }
    }
}

} // namespace escarp::test
