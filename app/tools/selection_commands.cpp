#include "app/tools/selection_commands.h"

#include "app/localization/localization.h"
#include "app/tools/art_selection.h"
#include "app/tools/entity_commands.h"
#include "app/tools/tile_drags.h"
#include "core/edit/clip.h"
#include "core/edit/entity_edits.h"
#include "core/edit/entity_search.h"
#include "core/edit/tile_edits.h"
#include "core/formats/level/level_format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace escarp {
namespace {

constexpr const char* clipType = "application/x-escarp-level";

std::vector<Place> placesInPlay(const DocumentManager& documents, const ToolManager& tools) {
    std::vector<Place> places = placesOf(documents.level().board);
    if (const std::optional<int> layer = tools.brush().activeLayer) {
        std::erase_if(places, [&](Place place) { return place.layer != *layer; });
    }
    return places;
}

Level createSelectionClip(const Level& level, const Selection& selection, const std::optional<ArtLayerId>& artLayer) {
    if (artLayer && selection.entities.empty()) {
        return createArtClip(level, *artLayer, selection.tiles);
    }
    return selection.entities.empty() ? clipOf(level, selection.tiles)
                                      : createEntityClip(level, resolveEntities(level, selection.entities));
}

bool hasContent(const Level& clip) {
    return clip.board.tileCount() > 0 || !std::ranges::all_of(clip.getEntityStores(), &EntityStore::empty);
}

} // namespace

void selectAll(DocumentManager& documents, const ToolManager& tools) {
    tools.tool() == ToolId::SelectEntities ? selectAllEntities(documents, tools)
                                           : documents.active().select({placesInPlay(documents, tools)});
}

void invertSelection(DocumentManager& documents, const ToolManager& tools) {
    std::vector<Place> places = placesInPlay(documents, tools);
    const std::vector<Place>& selected = documents.selection().tiles;
    // Both are sorted, so one walk along each finds what they share.
    auto next = selected.begin();
    std::erase_if(places, [&](Place place) {
        next = std::ranges::find_if(next, selected.end(), [place](Place other) { return other >= place; });
        return next != selected.end() && *next == place;
    });
    documents.active().select({std::move(places)});
}

void deleteSelection(const DocumentManager& documents, ToolManager& tools) {
    const Selection& selection = documents.selection();
    if (const auto artLayer = tools.brush().art.getActiveLayer(); artLayer && selection.entities.empty()) {
        tools.editArea(
            {UndoLabel("Erase art"), selection.tiles.size(), [artLayer, places = selection.tiles](Transaction& edit) {
                 return deleteSelectedArt(edit, *artLayer, places);
             }});
        return;
    }
    tools.editArea({UndoLabel("Delete"), selection.tiles.size(), [gone = Selection(selection)](Transaction& edit) {
                        deleteEntities(edit, gone.entities);
                        eraseTiles(edit, gone.tiles);
                        return EditResult{Selection{}};
                    }});
}

void copySelection(DocumentManager& documents, const ToolManager& tools, const std::function<void()>& copied) {
    const std::size_t steps = documents.selection().tiles.size() + documents.selection().entities.size();
    documents.tasks().runInteractive(
        ToolManager::tr("Copy"), steps,
        [level = documents.level(), selection = documents.selection(),
         artLayer = tools.brush().art.getActiveLayer()](WorkProgress& progress) {
            const Level clip = createSelectionClip(level, selection, artLayer);
            progress.setFraction(0.5);
            return writeLevelFile(clip, {}).transform(
                [](const auto& file) { return QByteArray::fromStdString(file.bytes); });
        },
        [&documents, copied](const Result<QByteArray>& bytes) {
            if (!bytes) {
                documents.reportError(capitalised(messageOf(bytes.error())));
                return;
            }
            auto data = std::make_unique<QMimeData>();
            data->setData(clipType, *bytes);
            QGuiApplication::clipboard()->setMimeData(data.release());
            copied();
        });
}

void pasteClipboard(DocumentManager& documents, ToolManager& tools) {
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = data != nullptr ? data->data(clipType) : QByteArray();
    documents.tasks().runInteractive(
        ToolManager::tr("Paste"), bytes.size(),
        [bytes](WorkProgress& progress) {
            auto read = readLevelFile(bytes.toStdString(), {});
            progress.setFraction(0.7);
            return read && hasContent(read->level) ? std::optional(Stamp(std::move(read->level))) : std::nullopt;
        },
        [&documents, &tools](std::optional<Stamp> stamp) {
            if (stamp) {
                tools.takeStamp(std::move(*stamp));
            } else {
                documents.reportError(
                    ToolManager::tr("The clipboard holds no tiles or entities. Select some and copy them first."));
            }
        });
}

void duplicateSelection(const DocumentManager& documents, ToolManager& tools) {
    documents.selection().entities.empty()
        ? tools.takeStamp(
              Stamp(createSelectionClip(documents.level(), documents.selection(), tools.brush().art.getActiveLayer())))
        : duplicateSelectedEntities(documents, tools);
}

void turnSelection(const DocumentManager& documents, ToolManager& tools, const Isometry& turn, const UndoLabel& label) {
    if (tools.tool() == ToolId::Stamp) {
        tools.setBrush(&Brush::stampTurn, tools.brush().stampTurn.then(turn));
        return;
    }
    if (tools.isPaintingArt()) {
        ArtBrush brush = tools.brush().art;
        // The image turns as seen on the screen, also in an isometric level.
        const Level topView{.settings = {documents.level().grid(), documents.level().settings.rows}};
        brush.pattern = brush.pattern.transform(getArtTransform(topView, topView, turn));
        tools.setBrush(&Brush::art, std::move(brush));
        return;
    }
    const Selection& selection = documents.selection();
    const Grid grid = documents.level().grid();
    if (!selection.entities.empty()) {
        turnSelectedEntities(documents, tools, turn, label);
        return;
    }
    tools.editArea(
        {label, 2 * selection.tiles.size(),
         [turned = Selection(selection), turn, grid, artLayer = tools.brush().art.getActiveLayer()](Transaction& edit) {
             return moveSelection(edit, turned, {centreIsometry(grid, turn, turned.tiles, turned.anchor.cell())},
                                  artLayer);
         }});
}

} // namespace escarp
