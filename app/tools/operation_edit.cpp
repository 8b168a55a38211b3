#include "app/tools/operation_edit.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "app/tools/board_operation.h"
#include "core/edit/area_edits.h"
#include "core/edit/clip.h"
#include "core/edit/tile_edits.h"

#include <tuple>

namespace escarp {
namespace {

/// Names each entity of `before` that `after` lacks, and each that has lost some of its places.
QStringList listLostEntities(const Level& before, const Level& after) {
    QStringList losses;
    for (const auto& [oldEntity, newEntity] : diffEntities(before, after)) {
        const QString name = oldEntity ? getEntityName(before, oldEntity) : QString();
        if (!newEntity) {
            losses << BoardOperation::tr("%1 at %2").arg(name, getEntityLocationText(oldEntity));
        } else if (oldEntity && getEntityPlaces(oldEntity) != getEntityPlaces(newEntity)) {
            losses << (getEntityAnchor(newEntity) ? BoardOperation::tr("part of %1") : BoardOperation::tr("all of %1"))
                          .arg(name);
        }
    }
    return losses;
}

/// The selected tiles and their images, or else the active layer.
std::vector<Place> placesToReshape(const Level& level, const OperationEdit& operation) {
    const std::vector<Place>& selected = operation.selection->tiles;
    std::vector<Place> places = selected.empty() ? placesOf(level.board) : selected;
    if (selected.empty()) {
        std::erase_if(places, [&](Place place) { return place.layer != operation.brush.activeLayer.value_or(0); });
    } else if (!operation.brush.symmetry.images.empty()) {
        for (const Place place : selected) {
            std::ranges::copy_if(operation.brush.symmetry.orbit(level.grid(), place), std::back_inserter(places),
                                 [&](Place image) { return level.board.at(image).exists(); });
        }
        sortUnique(places);
    }
    return places;
}

QString runScatter(Transaction& edit, const OperationEdit& operation) {
    const Level& level = edit.level();
    const OperationSettings& settings = operation.settings;
    const PropTypeId& prop = settings.scatteredProp;
    const Occupancy units(level, level.units);
    std::vector<Place> candidates = placesToReshape(level, operation);
    std::erase_if(candidates, [&](Place place) {
        return (!settings.onto.empty() && level.board.terrainId(level.board.at(place).terrain) != settings.onto) ||
               (!prop.empty() && units.unitAt(place) != nullptr);
    });
    const std::vector<Place> picked =
        scatter(level.grid(), candidates, settings.scatter, operation.brush.symmetry, [&edit] { edit.countStep(); });
    for (const Place place : picked) {
        if (prop.empty()) {
            setTerrain(edit, place, settings.scattered);
        } else {
            std::ignore = changeDetail(edit, place, [&prop](TileDetail& detail) { detail.prop = prop; });
        }
    }
    return BoardOperation::tr("%L1 of %Ln tiles.", nullptr, static_cast<int>(candidates.size())).arg(picked.size());
}

Result<QString> runResize(Transaction& edit, const OperationEdit& operation) {
    const CellRect bounds = operation.settings.bounds;
    if (bounds.empty()) {
        return failure("empty-board", ESCARP_TR("a board needs at least one column and one row"));
    }
    return resizeBoard(edit, bounds, operation.settings.filling).transform([&] {
        constexpr qsizetype mostNamed = 8;
        std::size_t cut = 0;
        edit.before().board.forEachTile([&](Place place, Tile) { cut += bounds.contains(place.cell()) ? 0 : 1; });
        const QStringList losses = listLostEntities(edit.before(), edit.level());
        QStringList removed =
            QStringList{BoardOperation::tr("%Ln tiles", nullptr, static_cast<int>(cut))} + losses.mid(0, mostNamed);
        if (losses.size() > mostNamed) {
            removed << BoardOperation::tr("%n more things", nullptr, static_cast<int>(losses.size() - mostNamed));
        }
        const QString size = BoardOperation::tr("%1 × %2 cells.").arg(bounds.width()).arg(bounds.height());
        return cut == 0 ? size : BoardOperation::tr("%1 Removes %2.").arg(size, removed.join("; "));
    });
}

Result<QString> runOperation(Transaction& edit, const OperationEdit& operation) {
    const Level& level = edit.level();
    const OperationSettings& settings = operation.settings;
    if (level.rules.terrains.empty()) {
        return failure("no-terrain", ESCARP_TR("the rules have no terrain"));
    }
    switch (operation.kind) {
    case OperationKind::Scatter:
        return runScatter(edit, operation);
    case OperationKind::Generate: {
        const std::vector<Place> places = placesToReshape(level, operation);
        generateLandscape(edit, places, settings.landscape, operation.brush.symmetry);
        return BoardOperation::tr("Reshapes %Ln tiles.", nullptr, static_cast<int>(places.size()));
    }
    case OperationKind::Resize:
        return runResize(edit, operation);
    case OperationKind::Shift:
        break;
    }
    const Isometry shift = Isometry::shift(level.grid(), {}, settings.shift);
    return moveTiles(edit, placesOf(level.board), {shift, settings.lift})
        .and_then([&](const auto&) { return shiftAllArt(edit, shift); })
        .transform([&] {
            return BoardOperation::tr("The board starts at %1. Everything on it moves along.")
                .arg(toQString(Place::at(level.board.bounds().min, 0).toString()));
        });
}

} // namespace

std::size_t OperationEdit::stepsOn(std::size_t tileCount) const {
    const std::size_t reshaped = selection->tiles.empty() ? tileCount : selection->tiles.size();
    switch (kind) {
    case OperationKind::Scatter:
        return reshaped + static_cast<std::size_t>(settings.scatter.share * static_cast<double>(reshaped));
    case OperationKind::Generate:
        return 4 * reshaped;
    case OperationKind::Resize:
        return std::max(tileCount, checkExtent(settings.bounds) && !settings.bounds.empty()
                                       ? static_cast<std::size_t>(settings.bounds.width()) * settings.bounds.height()
                                       : 0);
    case OperationKind::Shift:
        break;
    }
    return 2 * tileCount;
}

Result<EditResult> OperationEdit::operator()(Transaction& edit) const {
    return runOperation(edit, *this).transform([](const QString& summary) { return EditResult{.remark = summary}; });
}

} // namespace escarp
