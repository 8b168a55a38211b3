#include "app/assets/asset_cache.h"
#include "app/panels/art/art_changes.h"
#include "app/panels/art/art_forms.h"
#include "app/panels/art/art_panel.h"
#include "app/panels/forms/fields.h"
#include "core/art/art_resolver.h"

#include <QFileInfo>

namespace escarp {
namespace {

/// Tile ids count along the rows, so only rows can be added without renumbering the tiles of every level.
void addImageSizeFields(Form::Fields& fields, const MemberFields<Tileset>& members, AssetCache& assets) {
    const Tileset& tileset = members.getPart();
    const std::shared_ptr<const Image> image = assets.findImage(tileset.path).value;
    if (!image || PixelSize{image->width, image->height} == tileset.imageSize) {
        return;
    }
    fields.push_back(note(ArtPanel::tr("The image is now %1 × %2 pixels. The tiles keep the numbers that they had at "
                                       "%3 × %4; for added columns, add the image again.")
                              .arg(image->width)
                              .arg(image->height)
                              .arg(tileset.imageSize.width)
                              .arg(tileset.imageSize.height),
                          Form::Warning));
    if (image->height > tileset.imageSize.height) {
        fields.push_back({.kind = Form::Command,
                          .key = "art.useAddedRows",
                          .label = ArtPanel::tr("Use the added rows"),
                          .choose = members.setter<int>(
                              [height = image->height](Tileset& changed, int) { changed.imageSize.height = height; })});
    }
}

void addLayerOffsetFields(Form::Fields& fields, DocumentManager& documents, const ArtLayer& layer) {
    const auto addField = [&](const QString& key, const QString& label, double PlanPoint::* axis) {
        fields.push_back(numberOption(key, label, static_cast<int>(layer.settings.offset.*axis),
                                      [&documents, id = layer.id, axis](int pixels) {
                                          changeLevelArt(documents, UndoLabel("Change art layer"), [&](LevelArt& art) {
                                              art.findLayer(id)->settings.offset.*axis =
                                                  std::clamp(pixels, -limits::artPixels, limits::artPixels);
                                          });
                                      }));
    };
    fields.push_back(heading(toQString(layer.settings.name)));
    addField("art.layerOffsetX", ArtPanel::tr("Offset right"), &PlanPoint::x);
    addField("art.layerOffsetY", ArtPanel::tr("Offset down"), &PlanPoint::y);
}

} // namespace

Form::Fields createTilesetFields(DocumentManager& documents, AssetCache& assets, const Tileset& tileset,
                                 const std::function<void()>& reload) {
    const MemberFields<Tileset> members = getTilesetFields(documents, UndoLabel("Change tileset"), tileset);
    Form::Fields fields{heading(ArtPanel::tr("Tileset"))};
    fields.push_back(members.typed({Form::Entry, "art.name", ArtPanel::tr("Name"), {}, toQString(tileset.name)},
                                   &Tileset::name, readName));
    if (tileset.kind == TilesetKind::Sheet) {
        fields.push_back(
            note(ArtPanel::tr("%1: tiles of %2 × %3, margin %4, spacing %5")
                     .arg(QFileInfo(toQString(tileset.path)).fileName(), QString::number(tileset.tileSize.width),
                          QString::number(tileset.tileSize.height), QString::number(tileset.margin),
                          QString::number(tileset.spacing))));
        addImageSizeFields(fields, members, assets);
    }
    const auto offset = members.select<PixelPoint>(&Tileset::tileOffset);
    fields.push_back(offset.integer({Form::Stepper, "art.offsetX", ArtPanel::tr("Offset right")}, &PixelPoint::x,
                                    -limits::artPixels, limits::artPixels));
    fields.push_back(offset.integer({Form::Stepper, "art.offsetY", ArtPanel::tr("Offset down")}, &PixelPoint::y,
                                    -limits::artPixels, limits::artPixels));
    fields.push_back(
        {.kind = Form::Choice,
         .key = "art.scaling",
         .label = ArtPanel::tr("Tile size"),
         .choices = {ArtPanel::tr("Own pixels"), ArtPanel::tr("Stretch to cell"), ArtPanel::tr("Fit in cell")},
         .choice = static_cast<int>(tileset.scaling),
         .choose = members.setter<int>(
             [](Tileset& changed, int scaling) { changed.scaling = static_cast<TileScaling>(scaling); })});
    if (!tileset.source.empty()) {
        fields.push_back({.kind = Form::Command,
                          .key = "art.reload",
                          .label = ArtPanel::tr("Reload from Tiled"),
                          .tip = toQString(tileset.source),
                          .choose = [reload](int) { reload(); }});
    }
    fields.push_back({.kind = Form::Command,
                      .key = "art.removeTileset",
                      .label = ArtPanel::tr("Delete tileset"),
                      .choices = {ArtPanel::tr("Delete it, and erase its tiles from this level")},
                      .choose = [&documents, id = tileset.id](int) {
                          editRulesAndTiles(documents, UndoLabel("Delete tileset"),
                                            [id](Transaction& edit) { removeTileset(edit, id); });
                      }});
    return fields;
}

Form::Fields createProjectionFields(DocumentManager& documents, const ArtLayerId& layer) {
    const Level& level = documents.level();
    const MemberFields<LevelArt> members = getLevelArtFields(documents, UndoLabel("Change projection"));
    const auto projection = members.select<ArtProjection>(&LevelArt::projection);
    Form::Fields fields{heading(ArtPanel::tr("Level"))};
    if (!level.grid().isHex()) {
        fields.push_back({.kind = Form::Choice,
                          .key = "art.projection",
                          .label = ArtPanel::tr("Projection"),
                          .choices = {ArtPanel::tr("Orthogonal"), ArtPanel::tr("Isometric"), ArtPanel::tr("Staggered")},
                          .choice = static_cast<int>(level.art->projection.kind),
                          .choose = projection.setter<int>([](ArtProjection& changed, int kind) {
                              changed.kind = static_cast<ProjectionKind>(kind);
                              changed.frame = {};
                              changed.frameMargins = {};
                          })});
    }
    const PixelSize cellSize = getCellPixelSize(level);
    const auto addSizeField = [&](const QString& key, const QString& label, int PixelSize::* side) {
        fields.push_back(numberOption(key, label, cellSize.*side,
                                      projection.setter<int>([cellSize, side](ArtProjection& changed, int pixels) {
                                          changed.tileSize = cellSize;
                                          changed.tileSize.*side = std::clamp(pixels, 1, limits::artPixels);
                                      })));
    };
    addSizeField("art.cellWidth", ArtPanel::tr("Cell width"), &PixelSize::width);
    addSizeField("art.cellHeight", ArtPanel::tr("Cell height"), &PixelSize::height);
    if (level.grid().isHex()) {
        fields.push_back(projection.integer({Form::Stepper, "art.hexSide", ArtPanel::tr("Hex side"),
                                             ArtPanel::tr("In pixels. 0 means half of the cell")},
                                            &ArtProjection::hexSideLength, 0, limits::artPixels));
    }
    fields.push_back(
        projection.integer({Form::Stepper, "art.stepPixels", ArtPanel::tr("Height step"),
                            ArtPanel::tr("How many pixels one step of height lifts a tile in the native view")},
                           &ArtProjection::stepPixels, 0, limits::artPixels));
    fields.push_back(
        numberOption("art.seed", ArtPanel::tr("Seed"), static_cast<int>(level.art->seed), [&documents](int seed) {
            changeLevelArt(documents, UndoLabel("Change seed"),
                           [seed](LevelArt& art) { art.seed = std::clamp(seed, 0, limits::artSeed); });
        }));
    fields.back().tip = ArtPanel::tr("Decides which variant of a terrain each cell shows");
    if (const ArtLayer* const found = level.art->findLayer(layer)) {
        addLayerOffsetFields(fields, documents, *found);
    }
    return fields;
}

} // namespace escarp
