#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

/// Holds the includes to the table in docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    static QString read(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// Each folder of the table, with the folders in its last column.
    static QMap<QString, QStringList> table() {
        QMap<QString, QStringList> uses;
        const QRegularExpression row("^[|] `((?:core|app)/[a-z]+)` [|].*[|](.*)[|]$",
                                     QRegularExpression::MultilineOption);
        for (const auto& match : row.globalMatch(read(ESCARP_SOURCE_DIR "/docs/architecture.md"))) {
            uses[match.captured(1)] = match.captured(2).split(QRegularExpression("[^a-z/]+"), Qt::SkipEmptyParts);
        }
        return uses;
    }

    static bool mayUse(const QMap<QString, QStringList>& uses, const QString& folder, const QString& other) {
        return folder == other ||
               std::ranges::any_of(uses[folder], [&](const QString& next) { return mayUse(uses, next, other); });
    }

private slots:
    void includesFollowTheTable() {
        const auto uses = table();
        const QRegularExpression ownInclude("#include .((?:core|app|tests)/[a-z]+)");
        const QRegularExpression forbiddenInCore("#include <(Q|fstream|filesystem|cstdio|iostream)");
        int files = 0;
        for (const QString top : {"core", "app"}) {
            for (QDirIterator found(ESCARP_SOURCE_DIR "/" + top, {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext(); ++files) {
                const QString path = QDir(ESCARP_SOURCE_DIR).relativeFilePath(found.next());
                const QString folder = path.section('/', 0, 1);
                const QString source = read(found.filePath());
                QVERIFY2(uses.contains(folder), qPrintable(folder + " is not in the table"));
                QVERIFY2(top != "core" || !source.contains(forbiddenInCore), qPrintable(path + " uses Qt or files"));
                for (const auto& include : ownInclude.globalMatch(source)) {
                    QVERIFY2(mayUse(uses, folder, include.captured(1)),
                             qPrintable(path + " uses " + include.captured(1)));
                }
            }
        }
        QVERIFY(files > 100);
    }
};

ESCARP_TEST(LayeringTest)

} // namespace escarp::test

#include "layering_test.moc"
