#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTest>

namespace escarp::test {
namespace {

/// `entry` for each number below `count`, which takes the place of `@`.
QByteArray numbered(const QByteArray& entry, int count) {
    const qsizetype mark = entry.indexOf('@');
    QByteArray text;
    for (int number = 0; number < count; ++number) {
        text.append(entry.constData(), mark).append(QByteArray::number(number)).append(entry.constData() + mark + 1);
    }
    return text;
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes, 1).mid(4);
}

QByteArray tmxWith(const QByteArray& body) {
    return "<map orientation='orthogonal' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8'/>" + body +
           "</map>";
}

QByteArray tmxLayer(int side, const QByteArray& encoding, const QByteArray& data) {
    const QByteArray size = QByteArray::number(side);
    return "<layer width='" + size + "' height='" + size + "'><data " + encoding + '>' + data + "</data></layer>";
}

QByteArray packedLayer(int side, int tiles) {
    return tmxLayer(side, "encoding='base64' compression='zlib'",
                    zlibOf(QByteArray("\1\0\0\0", 4).repeated(tiles)).toBase64());
}

QByteArray tmjWith(const QByteArray& layer) {
    return "{'layers': [{" + layer +
           ", 'type': 'tilelayer'}], 'orientation': 'orthogonal', 'tilewidth': 8, 'tileheight': 8}";
}

QByteArray assetWith(const QByteArray& tiles) {
    return "%YAML 1.1\nMonoBehaviour:\n  m_Script: {fileID: 1}\n  tiles:\n" + tiles;
}

} // namespace

/// Each file is far past a limit. The program gets too little memory and time to take it all in before it rejects.
class LimitsTest : public QObject {
    Q_OBJECT

    void expectRejection(const QString& name, const char* message, const QStringList& options = {}) const {
#ifdef Q_OS_WIN
        const ProgramRun run = m_scratch.run(ESCARP_CLI, QStringList{"info", name} + options);
#else
        // The cap is half of the promised one. The limit on processor time only turns a hang into a failure.
        const ProgramRun run = m_scratch.run(
            "sh",
            QStringList{"-c", "ulimit -v 524288; ulimit -t 30; exec \"$@\"", "sh", ESCARP_CLI, "info", name} + options);
#endif
        ESCARP_VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.status, 2);
    }

    /// Single quotes stand for double ones.
    void expectRejection(const QString& name, QByteArray bytes, const char* message,
                         const QStringList& options = {}) const {
        m_scratch.write(name, bytes.replace('\'', '"'));
        expectRejection(name, message, options);
    }

    /// One of Escarp's own files, with `entries` at the start of the list `name`.
    QByteArray ownFile(const QString& ending, const QByteArray& name, const QByteArray& entries) const {
        QByteArray text = m_scratch.read("plain" + ending);
        const QByteArray start = '"' + name + "\": [";
        return text.insert(text.indexOf(start) + start.size(), entries);
    }

    TemporaryDirectory m_scratch;

private slots:
    void initTestCase() {
        for (const char* const name : {"plain.escarp", "plain.json"}) {
            ESCARP_VERIFY_OK(writeLevel(flatLevel(1, 1), m_scratch.path(name)));
        }
    }

    void twoTilesFarApart() {
        const auto own = [&](const char* ending, const char* list, const char* row) {
            return ownFile(ending, list, QByteArray(row).replace("@", "2000000000"));
        };
        expectRejection("a.escarp", own(".escarp", "board", "{'y': 1, 'x': @, 'tiles': 'a0', 'key': {'a': 'grass'}},"),
                        "from -30000 to 30000");
        expectRejection("a.json",
                        own(".json", "surfaces", "{'x': @, 'y': 1, 'layer': 0, 'kinds': [0], 'heights': [0]},"),
                        "from -30000 to 30000");
        for (const QByteArray far : {"1000000000", "29000"}) {
            const auto pair = [&](const char* tile) {
                return QByteArray(tile).replace("@", '-' + far) + QByteArray(tile).replace("@", far);
            };
            const bool isPlace = far.size() == 5;
            expectRejection("a.asset", assetWith(pair("  - {x: @, y: 0, z: 0}\n")),
                            isPlace ? "2048 by 2048" : "±30000");
            expectRejection("a.json", "{'tiles': [" + pair("{'pos_x': @, 'pos_z': 0, 'height': 0},").chopped(1) + "]}",
                            isPlace ? "2048 by 2048" : "to 30000");
            const char* const message = isPlace ? "at most 2048 a side" : "to 60000";
            expectRejection("a.tmx",
                            tmxWith("<layer><data encoding='csv'>" +
                                    pair("<chunk x='@' width='1' height='1'>1</chunk>") + "</data></layer>"),
                            message);
            expectRejection(
                "a.tmj",
                tmjWith("'chunks': [" + pair("{'x': @, 'width': 1, 'height': 1, 'data': [1]},").chopped(1) + ']'),
                message);
        }
    }

    void boardsTwiceAsWideAsTheLimit() {
        const QByteArray ones = QByteArray("1,").repeated(4095) + '1';
        const QByteArray layer = (ones + ',').repeated(4095) + ones;
        expectRejection("a.escarp",
                        ownFile(".escarp", "board",
                                numbered("{'y': @, 'x': 0, 'key': {'a': 'grass'}, 'tiles': '" +
                                             QByteArray("a0 ").repeated(4096) + "'},",
                                         4096)),
                        "limit of 2048 cells");
        expectRejection("a.json",
                        ownFile(".json", "surfaces",
                                numbered("{'y': @, 'kinds': [" + ones + "], 'heights': [" + ones + "]},", 4096)),
                        "more than 2048");
        expectRejection("a.tmx", tmxWith(tmxLayer(4096, "encoding='csv'", layer)), "2048 by 2048");
        expectRejection("a.tmj", tmjWith("'data': [" + layer + "], 'width': 4096, 'height': 4096"), "2048 by 2048");
        expectRejection("a.csv", (ones + '\n').repeated(4096), "2048");
        expectRejection("a.asset", assetWith(numbered("  - {x: @, y: 0, z: 0}\n", 4096).repeated(2048)),
                        "2048 by 2048");
        expectRejection("a.json",
                        "{'tiles': [" + numbered("{'pos_x': @, 'pos_z': 0, 'height': 0},", 4096).repeated(512) + "0]}",
                        "2048 by 2048");
        expectRejection("a.map", "type octile\nheight 2000000000\nwidth 2000000000\nmap\n", "from 1 to 2048");
    }

    void compressionBombs() {
        expectRejection("a.tmx", tmxWith(packedLayer(4096, 4096 * 4096)), "2048 by 2048");
        expectRejection("a.tmx", tmxWith(packedLayer(2, 4096 * 4096)), "more than the 4 that fit");
        expectRejection("a.tmx", tmxWith(packedLayer(50000, 1)), "at most 2048 a side");
        expectRejection("a.tmx", tmxWith(packedLayer(2048, 2048 * 2048).repeated(100)), "cells in all");
        // The signature and a header with its checksum: 100,000 grey pixels a side.
        m_scratch.write("a.png",
                        QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000186a0000186a008000000008d395414"));
        expectRejection("a.png", "the limit is 4097 a side");
        const QByteArray rows = numbered("{'y': @, 'x': [[-29999, 30000]]},", 500).chopped(1);
        expectRejection("a.escarp",
                        ownFile(".escarp", "board", numbered("{'region': 'r@', 'rows': [" + rows + "]},", 9)),
                        "tiles in all");
    }

    void hugeCounts() {
        constexpr int many = 900'000;
        const auto onBoard = [&](const char* entry, const char* message) {
            expectRejection("a.escarp", ownFile(".escarp", "board", numbered(entry, many)), message);
        };
        onBoard("{'unit': 'u@', 'at': [0, 0], 'type': 'walk', 'team': 'enemy'},", "more than 65536");
        onBoard("{'link': 'l@', 'from': [0, 0], 'to': [0, 0]},", "more than 65536");
        onBoard("{'region': 'r@', 'rows': []},", "more than 4096");
        onBoard("{'lane': 'l@', 'stops': [[0, 0]], 'creeps': []},", "more than 256");
        const QByteArray named = numbered("{'id': 'n@', 'name': 'n', 'movementType': 'walk', 'at': {'x': 0}},", many);
        for (const auto& [list, message] :
             {std::pair{"terrains", "more than 4096"}, std::pair{"unitTypes", "more than 1024"},
              std::pair{"movementTypes", "more than 64"}}) {
            expectRejection("a.escarp", ownFile(".escarp", list, named), message);
        }
        expectRejection("a.json", ownFile(".json", "units", named), "more than 65536");
        expectRejection("a.json", ownFile(".json", "regions", named), "more than 4096");
        m_scratch.write("a.escarp-rules", QByteArray("{'terrains': [" + named + "0]}").replace('\'', '"'));
        const ProgramRun rules = m_scratch.run(ESCARP_CLI, {"costs", "a.escarp-rules"});
        ESCARP_VERIFY_CONTAINS(rules.err, "more than 4096");
        expectRejection("a.tmx",
                        tmxWith("<objectgroup name='u'>" + numbered("<object id='@'/>", many) + "</objectgroup>"),
                        "more than 65536", {"--option", "objects:u=unit"});
        expectRejection("a.csv", numbered("a@,b\n", many), "more than 4160 rows");
        expectRejection("a.csv", numbered("a@,", many), "limit of 1 MiB");
    }

    void deepNesting() {
        constexpr qsizetype deep = 1'000'000;
        const QByteArray lists(10 * deep, '[');
        expectRejection("a.escarp", ownFile(".escarp", "board", lists), "64 deep");
        expectRejection("a.json", ownFile(".json", "units", lists), "64 deep");
        expectRejection("a.json", "{'tiles': " + lists, "64 deep");
        expectRejection("a.tmj", tmjWith("'a': " + lists), "64 deep");
        expectRejection("a.tmx", tmxWith(QByteArray("<group>").repeated(deep) + QByteArray("</group>").repeated(deep)),
                        "64 deep");
        expectRejection("a.asset", assetWith("  - " + lists), "64 deep");
        expectRejection("a.asset", assetWith("  " + QByteArray("- ").repeated(5 * deep)), "64 deep");
    }

    void hugeFiles() {
        QVERIFY(QFile::resize(m_scratch.write("a.escarp", "{"), limits::fileBytes + 1));
        expectRejection("a.escarp", "limit of 512 MiB");
        QVERIFY(QFile::resize(m_scratch.write("a.tsx", "<"), limits::namedFileBytes + 1));
        expectRejection("a.tmx", tmxWith("<tileset firstgid='2' source='a.tsx'/>"), "128 MiB in all");
    }

    void reportsRunningOutOfMemoryWithinTheLimits() {
#ifdef Q_OS_WIN
        QSKIP("The memory limit needs ulimit");
#endif
        const QByteArray list = '[' + QByteArray("{},").repeated(limits::listEntries - 1) + "{}],";
        expectRejection("a.json", "{'tiles': [], 'a': [" + list.repeated(8) + "0]}", "not enough memory");
        expectRejection("a.tmx", tmxWith(QByteArray("<a/>").repeated(10'000'000)), "not enough memory");
    }
};

ESCARP_TEST(LimitsTest)

} // namespace escarp::test

#include "limits_test.moc"
