#include "app/storage/format_contexts.h"
#include "core/formats/format_error.h"
#include "core/formats/tiled/tiled_format.h"
#include "tests/support/art.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QTest>

#include <random>

namespace escarp::test {

/// Writes every public map back, unchanged and after random edits.
class TiledRoundTripTest : public QObject {
    Q_OBJECT

    qint64 m_bytesLeft = 0;

    ReadContext createContext(const QString& mapPath) {
        m_bytesLeft = limits::namedFileBytes;
        return makeReadContext(mapPath, m_bytesLeft);
    }

    std::string writeBack(const QString& path, const std::string& bytes, const Level& original, const Level& edited) {
        const auto update = path.endsWith(".tmx") ? updateTmx : updateTmj;
        return valueOrThrow(update({bytes, original, createContext(path)}, edited, {})).bytes;
    }

    /// Everything about the art layers that a map holds.
    static QStringList describeLayers(const Level& level) {
        QStringList lines;
        for (std::size_t index = 0; const auto& [id, settings, tiles] : level.art->layers) {
            std::size_t hash = 0;
            for (const auto& [place, tile] : listArtTiles(level, index++)) {
                const ArtTransform transform = tile.transform.normalize();
                hash = qHashMulti(hash, place.x, place.y, place.layer, QByteArray::fromStdString(tile.tileset.text),
                                  tile.tile, transform.flipX, transform.rotation);
            }
            lines << QString::fromStdString(
                std::format("{} \"{}\" visible={} locked={} opacity={:.6f} offset={:.3f},{:.3f} tint={:x} tiles={}",
                            id.text, QString::fromStdString(settings.name).section('/', -1).toStdString(),
                            settings.isVisible, settings.isLocked, settings.opacity, settings.offset.x + 0.0,
                            settings.offset.y + 0.0, settings.tint, hash));
        }
        return lines;
    }

    static void applyRandomEdit(Level& level, std::mt19937& random) {
        const auto draw = [&](std::size_t count) { return static_cast<int>(random() % count); };
        std::vector<ArtLayer>& layers = level.art.detach().layers;
        const int kind = layers.empty() ? 0 : draw(10);
        if (kind == 0) {
            const std::string id = "new-" + std::to_string(random());
            layers.insert(layers.begin() + draw(layers.size() + 1), {{id}, {.name = id}});
            return;
        }
        const int index = draw(layers.size());
        ArtLayer& layer = layers[index];
        if (kind == 1 && layers.size() > 1) {
            layers.erase(layers.begin() + index);
        } else if (kind == 2) {
            std::swap(layer, layers[draw(layers.size())]);
        } else if (kind == 3) {
            layer.settings.name += " <é&\">";
            layer.settings.offset = {draw(9) - 4.0, draw(9) * 0.5};
        } else if (kind == 4) {
            layer.settings.isVisible = !layer.settings.isVisible;
            layer.settings.isLocked = !layer.settings.isLocked;
            layer.settings.opacity = draw(5) * 0.25;
            layer.settings.tint = draw(2) == 0 ? 0xffffff : 0x80ff40;
        } else {
            if (level.rules.art->tilesets.empty() || kind == 5) {
                level.rules.art.detach().tilesets.push_back(createSheet("sheet-" + std::to_string(random())));
            }
            const Tileset& tileset = level.rules.art->tilesets[draw(level.rules.art->tilesets.size())];
            const std::vector<int> ids = tileset.getTileIds();
            const CellRect bounds = level.board.bounds().including({});
            const int angle = level.grid().isHex() ? 60 : 90;
            for (int count = 0; count < 8 && !ids.empty(); ++count) {
                const Place place{bounds.min.x - 3 + draw(bounds.width() + 6),
                                  bounds.min.y - 3 + draw(bounds.height() + 6),
                                  layer.tiles.empty() ? 0 : layer.tiles.getChunks().begin()->first.layer};
                const ArtTile tile{tileset.id, ids[draw(ids.size())],
                                   ArtTransform::fromRotation(draw(6) * angle, draw(2) == 0)};
                layer.tiles.setTile(place, count % 4 == 0 ? ArtTile{} : tile);
            }
        }
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        ESCARP_NEEDS_CORPUS();
        int mapCount = 0;
        for (const char* const set : {"tiled", "tiled-games", "regressions/tiled"}) {
            for (QDirIterator entry(corpusPath(set), {"*.tmx", "*.tmj", "*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 entry.hasNext();) {
                const QString path = QFileInfo(entry.next()).canonicalFilePath();
                if (entry.fileName() != "facts.json" && entry.fileName() != "tileset.json") {
                    QTest::newRow(qPrintable(QDir(corpusPath({})).relativeFilePath(entry.filePath()))) << path;
                    ++mapCount;
                }
            }
        }
        QVERIFY(mapCount >= 48);
    }

    void returnsTheSameBytesWithoutAnEdit() {
        QFETCH_GLOBAL(QString, path);
        const std::string bytes = contentsOf(path).toStdString();
        const auto loaded = readTiledMap(bytes, createContext(path));
        ESCARP_VERIFY_OK(loaded);
        QVERIFY(writeBack(path, bytes, loaded->level, loaded->level) == bytes);
    }

    void changesOneLineForOneTile() {
        QFETCH_GLOBAL(QString, path);
        const std::string bytes = contentsOf(path).toStdString();
        const Level original = valueOrThrow(readTiledMap(bytes, createContext(path))).level;
        Level edited = original;
        std::vector<ArtLayer>& layers = edited.art.detach().layers;
        const auto layer = std::ranges::find_if(layers, [](const ArtLayer& other) { return !other.tiles.empty(); });
        if (layer == layers.end()) {
            return;
        }
        auto [place, tile] = std::pair<Place, ArtTile>(*listArtTiles(edited, layer - layers.begin()).rbegin());
        tile.transform = tile.transform.then({.flipX = true});
        layer->tiles.setTile(place, tile);
        const QByteArrayList before = QByteArray::fromStdString(bytes).split('\n');
        const QByteArrayList after = QByteArray::fromStdString(writeBack(path, bytes, original, edited)).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(
            std::transform_reduce(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()), 1);
    }

    void reopensWithRandomEdits() {
        QFETCH_GLOBAL(QString, path);
        std::string bytes = contentsOf(path).toStdString();
        Level original = valueOrThrow(readTiledMap(bytes, createContext(path))).level;
        std::mt19937 random(bytes.size() + qEnvironmentVariableIntValue("ESCARP_SEED"));
        // The art of Escarp's own exports is not in their tile layers.
        for (int round = 0; round < 3 && !bytes.contains("escarp-level"); ++round) {
            Level edited = original;
            for (int count = 0; count < 5; ++count) {
                applyRandomEdit(edited, random);
            }
            bytes = writeBack(path, bytes, original, edited);
            auto reopened = readTiledMap(bytes, createContext(path));
            ESCARP_VERIFY_OK(reopened);
            QCOMPARE(describeLayers(reopened->level), describeLayers(edited));
            QVERIFY(reopened->level.objects == edited.objects && reopened->level.lanes == edited.lanes);
            original = std::move(reopened->level);
        }
    }
};

ESCARP_TEST(TiledRoundTripTest)

} // namespace escarp::test

#include "tiled_round_trip_test.moc"
