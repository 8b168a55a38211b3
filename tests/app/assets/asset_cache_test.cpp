#include "app/assets/asset_monitor.h"
#include "app/documents/document_manager.h"
#include "app/storage/files.h"
#include "core/formats/image/png.h"
#include "tests/support/boards.h"
#include "tests/support/colour_tiles.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace escarp::test {

class AssetCacheTest : public QObject {
    Q_OBJECT

    static QByteArray createPng(Colour colour, PixelSize size = {8, 8}) {
        return QByteArray::fromStdString(encodePng(createColourSheet({colour}, size)).value());
    }

    /// The red channel of the first pixel, or -1 without an image.
    static int getRed(AssetCache& cache, const QString& path) {
        const Asset<Image> asset = cache.findImage(path.toStdString());
        return asset.value ? asset.value->at(0, 0).red : -1;
    }

    static std::string getErrorCode(const QString& path, const AssetLoader& loader = AssetLoader()) {
        const AssetResult<Image> image = loader.loadImage(path.toStdString());
        return image ? "" : image.error().code;
    }

private slots:
    void loadsInTheBackgroundAndFollowsTheFile() {
        const TemporaryDirectory directory;
        DocumentManager documents;
        AssetCache cache(documents);
        const QString path = directory.write("art/tiles.png", createPng(0x100000));
        QVERIFY(cache.findImage(path.toStdString()).isLoading());
        QTRY_COMPARE(getRed(cache, path), 0x10);

        directory.write("art/tiles.png", createPng(0x200000));
        QTRY_COMPARE(getRed(cache, path), 0x20);
        for (const int red : {0x30, 0x40}) { // The second replacement needs a watch on the new file.
            QVERIFY(writeFile(path, viewOf(createPng(static_cast<Colour>(red) << 16U))));
            QTRY_COMPARE(getRed(cache, path), red);
        }
        QVERIFY(QDir(directory.path("art")).removeRecursively());
        QTRY_COMPARE(getRed(cache, path), -1);
        QCOMPARE(cache.findImage(path.toStdString()).error->code, "asset-missing");
        directory.write("art/tiles.png", createPng(0x500000));
        QTRY_COMPARE(getRed(cache, path), 0x50);
    }

    void opensOnlyLocalRegularFiles() {
        const TemporaryDirectory directory;
        const QString path = directory.write("tiles.png", createPng(0));
        QCOMPARE(getErrorCode(path), "");
        for (const QString& other : {"file://" + path, "//" + path, QString(":/tiles.png"), QString("tiles.png")}) {
            QCOMPARE(getErrorCode(other), "asset-not-local");
            QCOMPARE(readAssetDependency(path.toStdString(), other.toStdString()).has_value(), other == "tiles.png");
        }
        QCOMPARE(getErrorCode(directory.path("")), "cannot-read");
        QCOMPARE(getErrorCode(directory.write("empty.png", {})), "empty-file");
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(qPrintable(directory.path("pipe.png")), 0600), 0);
        QCOMPARE(getErrorCode(directory.path("pipe.png")), "cannot-read");
#endif
    }

    void readsOnlyBuffersAndImagesAsModelDependencies() {
        const TemporaryDirectory directory;
        const std::string modelPath = directory.write("kit/tree.gltf", "{}").toStdString();
        const auto readDependency = [&](const std::string& relativePath) {
            const Result<std::string> content = readAssetDependency(modelPath, relativePath);
            return content ? *content : content.error().code;
        };
        directory.write("shared.BIN", "vertices");
        directory.write("notes.txt", "private");
        QCOMPARE(readDependency("../shared.BIN"), "vertices");
        QCOMPARE(readDependency("../notes.txt"), "asset-extension");
        QCOMPARE(readDependency("missing.bin"), "asset-missing");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(directory.path("notes.txt"), directory.path("kit/link.bin")));
        QCOMPARE(readDependency("link.bin"), "asset-extension");
#endif
    }

    void rejectsDamagedAndOversizedImages() {
        const TemporaryDirectory directory;
        QCOMPARE(getErrorCode(directory.write("cut.png", createPng(0).chopped(30))), "bad-png");
        QCOMPARE(getErrorCode(directory.write("text.png", "text")), "bad-image");
        // Only the header is there, so the size is checked before any pixel is decoded.
        QCOMPARE(getErrorCode(directory.write("wide.png", createPng(0, {limits::imageSide + 1, 1}).left(33))),
                 "asset-limit");

        QImage photo(16, 16, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QBuffer jpeg;
        QVERIFY(photo.save(&jpeg, "JPEG"));
        const QString path = directory.write("photo.jpg", jpeg.data());
        QVERIFY(AssetLoader().loadImage(path.toStdString()).value()->at(8, 8).red > 240);
        QCOMPARE(getErrorCode(path, AssetLoader(255)), "asset-limit");
        QCOMPARE(getErrorCode(directory.write("cut.jpg", jpeg.data().left(100))), "bad-jpeg");
    }

    void releasedImagesReturnToThePixelBudget() {
        const TemporaryDirectory directory;
        const QString path = directory.write("tiles.png", createPng(0));
        const AssetLoader loader(100);
        std::shared_ptr<const Image> first = loader.loadImage(path.toStdString()).value();
        QCOMPARE(getErrorCode(path, loader), "asset-limit");
        first.reset();
        QCOMPARE(getErrorCode(path, loader), "");
    }

    void modelsCountTowardsThePixelBudget() {
        const std::string path = ESCARP_SOURCE_DIR "/resources/samples/valley/windmill.glb";
        QVERIFY(AssetLoader().loadModel(path).has_value());
        QCOMPARE(AssetLoader(100).loadModel(path).error().code, "asset-limit");
    }

    void relinkingOneFileFindsTheOthersThatMovedWithIt() {
        const TemporaryDirectory directory;
        Level level = flatLevel(2, 2);
        for (const QString name : {"a", "sub/b", "c"}) {
            addSheetTileset(level, name.toStdString(), directory.path("old/" + name + ".png").toStdString(), {8, 8}, 1);
        }
        DocumentManager documents;
        AssetCache cache(documents);
        AssetMonitor monitor(documents, cache);
        documents.add({level});
        QTRY_COMPARE(monitor.getProblems().size(), 3U);

        directory.write("new/sub/b.png", createPng(0, {4, 8}));
        QVERIFY(monitor.relinkAsset(monitor.getProblems()[0].path, directory.write("new/a.png", createPng(0))));
        cache.waitUntilLoaded();
        QCOMPARE(monitor.getProblems().size(), 2U);
        QCOMPARE(monitor.getProblems()[0].error.code, "asset-too-small");
        QCOMPARE(monitor.getProblems()[1].path, directory.path("old/c.png").toStdString());
        documents.undo();
        QVERIFY(documents.level() == level);
    }
};

ESCARP_TEST(AssetCacheTest)

} // namespace escarp::test

#include "asset_cache_test.moc"
