#include "app/panels/art/tileset_import.h"

#include "app/files/file_controller.h"
#include "app/files/prompts.h"
#include "app/panels/art/art_changes.h"
#include "app/panels/art/tileset_reloader.h"
#include "app/panels/forms/fields.h"
#include "app/storage/asset_files.h"
#include "app/storage/level_files.h"
#include "app/storage/model_import.h"
#include "app/tools/art_painter.h"
#include "core/art/sheet_detection.h"
#include "core/text/name_matching.h"

#include <QCollator>
#include <QDir>
#include <QFileInfo>

namespace escarp {
namespace {

bool hasSuffix(const QString& path, const QStringList& suffixes) {
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

/// A `.json` or `.xml` file may be a map or a tileset.
bool isTilesetFile(const QString& path) {
    constexpr qint64 maxProbedBytes = qint64{4} << 20U;
    return hasSuffix(path, {"tsx", "tsj"}) ||
           (hasSuffix(path, {"json", "xml"}) && QFileInfo(path).size() < maxProbedBytes && openTileset(path));
}

/// Gives each terrain that has no art the colour of `tileset`'s terrain sets that has its name.
void assignColoursByName(ArtLibrary& library, const Tileset& tileset, const Rules& rules) {
    for (const TerrainSet& set : tileset.terrainSets) {
        for (int colour = 1; colour <= std::ssize(set.colours); ++colour) {
            const std::string key = makeNameKey(set.colours[colour - 1].name);
            for (const Terrain& terrain : rules.terrains) {
                if (!library.terrains.contains(terrain.id) && makeNameKey(terrain.name) == key) {
                    library.terrains[terrain.id].autotile = Autotile{tileset.id, set.id, colour};
                }
            }
        }
    }
}

} // namespace

TilesetImport::TilesetImport(DocumentManager& documents, FileController& files)
    : m_documents(documents), m_files(files) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &TilesetImport::cancel);
}

QStringList TilesetImport::addFiles(const QStringList& paths) {
    QStringList images;
    QStringList others;
    for (const QString& path : paths) {
        const bool hasLevel = !m_documents.isStartPageShown();
        if (hasLevel && hasSuffix(path, {"png", "jpg", "jpeg"})) {
            images << path;
        } else if (!isTilesetFile(path)) {
            others << path;
        } else if (hasLevel) {
            addTilesetFile(path);
        } else {
            m_files.prompts().showError(tr("“%1” is a tileset.").arg(QFileInfo(path).fileName()),
                                        tr("Open or create a level, and then add the tileset to it."));
        }
    }
    if (std::ranges::any_of(others, [](const QString& path) { return isModelPath(path); })) {
        return others; // The images are the textures of the models.
    }
    if (images.size() == 1) {
        openSheet(images.front());
    } else if (!images.isEmpty()) {
        addCollection(images);
    }
    return others;
}

void TilesetImport::addTilesetFile(const QString& path) {
    readAndStore([path] { return openTileset(path); });
}

void TilesetImport::askAndAdd() {
    const QString path =
        m_files.prompts().askForFileToRead(tr("Add Tileset"), m_files.getDialogDirectory(),
                                           {tr("Tilesets and images") + " (*.tsx *.tsj *.json *.png *.jpg *.jpeg)"});
    if (!path.isEmpty() && !addFiles({path}).isEmpty()) {
        addTilesetFile(path);
    }
}

void TilesetImport::readAndStore(std::function<Result<Tileset>()> read) {
    m_documents.tasks().runWhenIdle([this, read = std::move(read)] {
        m_documents.tasks().runInteractive(
            tr("Add Tileset"), SIZE_MAX, [read](WorkProgress&) { return read(); },
            [this](const Result<Tileset>& tileset) {
                tileset ? storeTileset(*tileset) : m_documents.reportError(textOf(tileset.error()));
            });
    });
}

void TilesetImport::addCollection(QStringList paths) {
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(paths, std::ref(collator));
    readAndStore([paths]() -> Result<Tileset> {
        Tileset tileset{.name = QFileInfo(paths.front()).absoluteDir().dirName().toStdString(),
                        .kind = TilesetKind::Images};
        const AssetLoader loader;
        for (int tile = 0; tile < paths.size(); ++tile) {
            const auto image = loader.loadImage(tileset.tiles[tile].path = getAssetPath(paths[tile]));
            if (!image) {
                return std::unexpected(image.error());
            }
            tileset.tileSize = {std::max(tileset.tileSize.width, (*image)->width),
                                std::max(tileset.tileSize.height, (*image)->height)};
        }
        return tileset;
    });
}

void TilesetImport::openSheet(const QString& path) {
    using DetectedSheet = std::pair<std::shared_ptr<const Image>, Tileset>;
    const auto read = [path](WorkProgress&) {
        return AssetLoader().loadImage(getAssetPath(path)).transform([&](const std::shared_ptr<const Image>& image) {
            DetectedSheet sheet{image, detectSheetLayout(*image)};
            sheet.second.name = QFileInfo(path).completeBaseName().toStdString();
            sheet.second.path = getAssetPath(path);
            return sheet;
        });
    };
    m_documents.tasks().runWhenIdle([this, read] {
        m_documents.tasks().runInteractive(tr("Add Tileset"), SIZE_MAX, read,
                                           [this](const Result<DetectedSheet>& sheet) {
                                               if (sheet) {
                                                   std::tie(m_image, m_sheet) = *sheet;
                                                   refresh();
                                               } else {
                                                   m_documents.reportError(textOf(sheet.error()));
                                               }
                                           });
    });
}

void TilesetImport::storeTileset(const Tileset& tileset) {
    if (!confirmTilesetReload(m_files.prompts(), *m_documents.level().rules.art, tileset, tileset)) {
        return;
    }
    TilesetId id;
    const auto store = [&](Transaction& edit) {
        changeArtLibrary(edit, [&](ArtLibrary& library) {
            const std::size_t previousCount = library.tilesets.size();
            id = addOrUpdateTileset(library, tileset);
            if (library.tilesets.size() > previousCount) {
                assignColoursByName(library, *library.findTileset(id), edit.before().rules);
            }
        });
        if (edit.level().art->layers.empty()) {
            addArtLayer(edit, ArtPainter::getDefaultLayerName(edit.level()));
        }
        return Result<void>{};
    };
    if (editRules(m_documents, UndoLabel("Add tileset"), store)) {
        emit tilesetAdded(id);
    }
}

QString TilesetImport::getTitle() const {
    return tr("Add “%1” as a tileset").arg(QFileInfo(toQString(m_sheet.path)).fileName());
}

QString TilesetImport::getSummary() const {
    if (!hasTiles()) {
        return tr("No tile of this size fits in %1 × %2 pixels.")
            .arg(m_sheet.imageSize.width)
            .arg(m_sheet.imageSize.height);
    }
    return tr("%1 × %2 tiles in %3 × %4 pixels")
        .arg(m_sheet.getColumnCount())
        .arg(m_sheet.getRowCount())
        .arg(m_sheet.imageSize.width)
        .arg(m_sheet.imageSize.height);
}

bool TilesetImport::isPng() const {
    return hasSuffix(toQString(m_sheet.path), {"png"});
}

void TilesetImport::refresh() {
    const auto createField = [this](const QString& key, const QString& label, int& value, int min) {
        return numberOption(key, label, value, [this, &value, min](int pixels) {
            value = std::clamp(pixels, min, limits::imageSide);
            refresh();
        });
    };
    m_form.setFields(
        {createField("sheet.tileWidth", tr("Tile width"), m_sheet.tileSize.width, 1),
         createField("sheet.tileHeight", tr("Tile height"), m_sheet.tileSize.height, 1),
         createField("sheet.margin", tr("Margin"), m_sheet.margin, 0),
         createField("sheet.spacing", tr("Spacing"), m_sheet.spacing, 0),
         {.kind = Form::Command, .key = "sheet.single", .label = tr("It is one tile"), .choose = [this](int) {
              m_sheet.tileSize = m_sheet.imageSize;
              m_sheet.margin = m_sheet.spacing = 0;
              refresh();
          }}});
    emit changed();
}

void TilesetImport::accept() {
    if (isOpen() && hasTiles()) {
        cancel();
        storeTileset(m_sheet);
    }
}

void TilesetImport::cancel() {
    m_image.reset();
    emit changed();
}

void TilesetImport::openAsHeightMap() {
    cancel();
    m_files.open(toQString(m_sheet.path));
}

} // namespace escarp
