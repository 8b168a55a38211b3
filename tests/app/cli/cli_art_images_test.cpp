#include "app/storage/level_files.h"
#include "core/formats/image/png.h"
#include "tests/support/boards.h"
#include "tests/support/colour_tiles.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTest>

namespace escarp::test {

class CliArtImagesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    ProgramRun runCli(const QString& line) { return m_directory.run(ESCARP_CLI, line.split(' ')); }
    static std::ptrdiff_t countPixels(const QByteArray& png, Image::Pixel pixel) {
        return std::ranges::count(decodePng(png.toStdString(), 4096).value().pixels, pixel);
    }

private slots:
    void init() {
        const Image sheet = createColourSheet({0x010203, 0xc040e0}, {16, 16});
        const QString path = m_directory.write("tiles.png", QByteArray::fromStdString(encodePng(sheet).value()));
        Level level = flatLevel(4, 3);
        level.board.set({0, 0}, {0, level.board.terrainKey({"grass"}), level.board.detailKey({.prop = {"rock"}})});
        addSheetTileset(level, "tiles", path.toStdString(), {16, 16}, 2);
        level.rules.art.detach().terrains[{"grass"}].top = {{{"tiles"}, 0}};
        level.rules.art.detach().sprites[{ArtSubjectKind::Prop, "rock"}] = {{"tiles"}, 1};
        QVERIFY(writeLevel(level, m_directory.path("level.escarp"), {.overwrite = {.force = true}}));
    }

    void theImageAndTheReportShowArtUnlessTheGreyboxIsChosen() {
        QCOMPARE(runCli("convert level.escarp out.png").status, 0);
        const QByteArray png = m_directory.read("out.png");
        QVERIFY(countPixels(png, {1, 2, 3, 255}) > std::ptrdiff_t{11} * 44 * 44);
        QCOMPARE(countPixels(png, {0xc0, 0x40, 0xe0, 255}), 48 * 48);
        QCOMPARE(runCli("convert level.escarp out.png --format png-greybox").status, 0);
        QCOMPARE(countPixels(m_directory.read("out.png"), {1, 2, 3, 255}), 0);

        for (const bool showsArt : {true, false}) {
            QCOMPARE(runCli(showsArt ? "report level.escarp --html out.html"
                                     : "convert level.escarp out.html --format report-greybox")
                         .status,
                     0);
            const QString encoded = QString(m_directory.read("out.html")).section("base64,", 1, 1).section('"', 0, 0);
            QCOMPARE(countPixels(QByteArray::fromBase64(encoded.toLatin1()), {1, 2, 3, 255}) > 0, showsArt);
        }
    }

    void onlyTheGreyboxImageWarnsThatArtIsOmitted() {
        QVERIFY(!runCli("convert level.escarp art.png").err.contains("art is left out"));
        QVERIFY(runCli("convert level.escarp greybox.png --format png-greybox").err.contains("art is left out"));
    }

    void replacingTheRulesKeepsTheArt() {
        Level level = openLevel(m_directory.path("level.escarp")).value().level;
        appendArtLayer(level).tiles.setTile({1, 1}, {{"tiles"}, 1});
        QVERIFY(writeLevel(level, m_directory.path("layered.escarp"), {}));
        QCOMPARE(runCli("convert layered.escarp preset.escarp --rules classic").status, 0);
        QVERIFY(openLevel(m_directory.path("preset.escarp")).value().level.rules.art == level.rules.art);

        Level other = flatLevel(1, 1);
        addSheetTileset(other, "other", m_directory.path("other.png").toStdString(), {16, 16}, 2);
        QVERIFY(writeRules(other.rules, m_directory.path("other.escarp-rules"), {}));
        QCOMPARE(runCli("convert layered.escarp merged.escarp --rules other.escarp-rules").status, 0);
        const Rules merged = openLevel(m_directory.path("merged.escarp")).value().level.rules;
        QCOMPARE(merged.art->tilesets.size(), 2U);
        QVERIFY(merged.art->tilesets[1] == level.rules.art->tilesets[0]);
    }

    void aMissingImageIsAWarningThatChangesNoResult() {
        const QString reach = "reach level.escarp --from 1,1 --type walk --json";
        const ProgramRun before = runCli(reach);
        QCOMPARE(before.status, 0);
        QCOMPARE(runCli("check level.escarp --strict").status, 0);
        QVERIFY(QFile::remove(m_directory.path("tiles.png")));

        const ProgramRun check = runCli("check level.escarp");
        QCOMPARE(check.status, 0);
        QVERIFY2(check.out.contains("tiles.png") && check.out.contains("[asset-missing]"), qPrintable(check.out));
        QCOMPARE(runCli("check level.escarp --strict").status, 1);
        QCOMPARE(runCli(reach).out, before.out);
        QVERIFY(runCli("convert level.escarp missing.png").err.contains("tiles.png"));
        QVERIFY(runCli("convert level.escarp missing.glb").err.contains("tiles.png"));
    }
};

ESCARP_TEST(CliArtImagesTest)

} // namespace escarp::test

#include "cli_art_images_test.moc"
