#include "app/storage/content_hash.h"
#include "core/formats/level/level_format.h"
#include "tests/app/support/file_fixture.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <list>
#include <random>
#include <utility>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace escarp::test {

class SaveControllerTest : public QObject {
    Q_OBJECT

    static Level roughLevel(int side, unsigned seed) {
        Level level = flatLevel(side, side);
        std::mt19937 random(seed);
        for (int index = 1; index < side * side; ++index) {
            level.board.set({index % side, index / side},
                            {static_cast<std::int16_t>(random() % 9), level.board.at({0, 0}).terrain});
        }
        return level;
    }

    static QMap<QString, QByteArray> filesIn(const TemporaryDirectory& scratch) {
        QMap<QString, QByteArray> files;
        for (QDirIterator found(scratch.path({}), QDir::Files | QDir::Hidden); found.hasNext();) {
            const QString path = found.next();
            files[path] = contentsOf(path);
        }
        return files;
    }

    /// Saves and exports an edit while `fault` lasts, which is until the function that it gives is called.
    static void saveUnder(const QString& cause,
                          const std::function<std::function<void()>(const TemporaryDirectory&)>& fault) {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", roughLevel(100, 1));
        FileFixture desk({path});
        desk.prompts.answer = scratch.path("a.tmx");
        QVERIFY(desk.files.exportAs());
        QVERIFY(desk.files.save());
        desk.recolour(); // So that the map's image changes too.
        desk.raise();
        const auto before = filesIn(scratch);
        QCOMPARE(before.size(), 3);
        {
            const auto mend = qScopeGuard(fault(scratch));
            QVERIFY(!desk.files.save());
            ESCARP_VERIFY_CONTAINS(desk.prompts.shown.back(),
                                   "The level was not saved. " + QDir::toNativeSeparators(path));
            ESCARP_VERIFY_CONTAINS(desk.prompts.shown.back(), cause);
            QVERIFY(!desk.files.exportAgain());
            ESCARP_VERIFY_CONTAINS(desk.told, "a.tmx was not written");
            ESCARP_VERIFY_CONTAINS(desk.told, cause);
            desk.prompts.unsaved = Prompts::Unsaved::Save;
            QVERIFY(!desk.files.close(0));
            QVERIFY(!desk.files.mayCloseAll());
        }
        QVERIFY(desk.document().isModified());
        QVERIFY(filesIn(scratch) == before);

        QVERIFY(desk.files.save());
        QVERIFY(!desk.document().isModified());
        QCOMPARE(heightIn(path) + heightIn(scratch.path("a.tmx")), 2);
        QVERIFY(scratch.read("a.tmx.png") != before[scratch.path("a.tmx.png")]);
    }

#ifdef Q_OS_UNIX
    /// Permissions mean nothing to root, so root becomes nobody for a while.
    static std::function<void()> asPlainUser(const TemporaryDirectory& scratch, QFile::Permissions folder,
                                             QFile::Permissions files) {
        const auto allow = [&scratch](QFile::Permissions onFolder, QFile::Permissions onFiles) {
            QFile::setPermissions(scratch.path({}), onFolder);
            for (const QString& path : filesIn(scratch).keys()) {
                QFile::setPermissions(path, onFiles);
            }
        };
        allow(folder, files);
        constexpr uid_t unprivilegedUser = 65534;
        const bool wasRoot = geteuid() == 0 && setresuid(unprivilegedUser, unprivilegedUser, 0) == 0;
        return [=] {
            QVERIFY(!wasRoot || setresuid(0, 0, 0) == 0);
            allow(QFile::Permissions(0x7700), QFile::Permissions(0x6600));
        };
    }
#endif

private slots:
#ifdef Q_OS_UNIX
    void twoHundredKilledSavesLeaveTheOldFileOrTheNew() {
        const TemporaryDirectory scratch;
        const std::array versions{writeLevelFile(roughLevel(200, 1))->bytes, writeLevelFile(roughLevel(200, 2))->bytes};
        const QString path = scratch.write("a.escarp", QByteArray::fromStdString(versions[0]));
        std::mt19937 random(6);
        std::array seen{0, 0};
        for (int kills = 0; kills < 200; ++kills) {
            std::array<int, 2> ready{};
            QCOMPARE(pipe(ready.data()), 0);
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0) {
                std::size_t turn = kills;
                while (saveFile(path, versions.at(++turn % 2), {.sourceHash = computeFileHash(path)})) {
                    close(std::exchange(ready[1], -1));
                }
                _exit(1);
            }
            close(ready[1]);
            char nothing = 0;
            QCOMPARE(read(ready[0], &nothing, 1), 0); // From here on, it does nothing but save.
            close(ready[0]);
            usleep(random() % 8000);
            kill(saver, SIGKILL);
            int status = 0;
            QVERIFY(waitpid(saver, &status, 0) == saver);
            QVERIFY(WIFSIGNALED(status));
            const auto* const found = std::ranges::find(versions, contentsOf(path).toStdString());
            QVERIFY2(found != versions.end(), qPrintable(QString::number(kills)));
            ++seen.at(found - versions.begin());
        }
        QVERIFY(seen[0] > 0);
        QVERIFY(seen[1] > 0);
        for (const Backup& backup : allBackups()) {
            QVERIFY(backup.original != backupKeyOf(path) ||
                    std::ranges::count(versions, contentsOf(backup.file).toStdString()) == 1);
        }
    }

    void aReadOnlyFolder() {
        saveUnder("Permission denied", [](const TemporaryDirectory& scratch) {
            return asPlainUser(scratch, QFile::Permissions(0x5555), QFile::Permissions(0x6666));
        });
    }

    void aReadOnlyFile() {
        saveUnder("not writable", [](const TemporaryDirectory& scratch) {
            return asPlainUser(scratch, QFile::Permissions(0x7777), QFile::Permissions(0x4444));
        });
    }

    /// The limit lets the map's image through, which must stay as it was all the same.
    void aLimitOnTheSizeOfFiles() {
        saveUnder("File too large", [](const TemporaryDirectory&) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{16'000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
            return [usual] { setrlimit(RLIMIT_FSIZE, &usual); };
        });
    }

    /// Runs itself again, with a small disk that only that process sees.
    void aFullDisk() {
        if (qEnvironmentVariableIsSet("ESCARP_SMALL_DISK")) {
            saveUnder("No space left", [](const TemporaryDirectory&) {
                const QString path = QDir::temp().filePath("filling");
                QFile filling(path);
                if (filling.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
                    filling.write(QByteArray(4 << 20, 'x'));
                    filling.resize(filling.size() - 12'288); // The failure comes part of the way through.
                }
                return [path] { QFile::remove(path); };
            });
            return;
        }
        const TemporaryDirectory scratch;
        const QString mount = "mkdir -p disk && mount -t tmpfs -o size=2m small disk";
        if (scratch.run("unshare", {"-Urm", "sh", "-c", mount}).status != 0) {
            QSKIP("This system does not let a process mount a disk of its own");
        }
        const ProgramRun run = scratch.run(
            "unshare", {"-Urm", "sh", "-c", mount + " && TMPDIR=$PWD/disk ESCARP_SMALL_DISK=1 exec " + '"' + "$@" + '"',
                        "sh", QCoreApplication::applicationFilePath(), "save_controller_test", "aFullDisk"});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QVERIFY2(run.out.contains("3 passed"), qPrintable(run.out + run.err));
    }
#else
    void filesThatAnotherProgramHoldsOpen() {
        saveUnder("another program has the file open", [](const TemporaryDirectory& scratch) {
            auto files = std::make_shared<std::list<QFile>>();
            for (const char* const name : {"a.escarp", "a.tmx"}) {
                files->emplace_back(scratch.path(name)).open(QIODevice::ReadOnly);
            }
            return [files] { files->clear(); };
        });
    }
#endif

    void rulesThatCannotBeWrittenKeepTheLevelChanged() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 2), "a.escarp-rules")});
        desk.changeRules(rulesWithMove(9));
        desk.raise();
        QVERIFY(QFile::remove(scratch.path("a.escarp-rules")));
        QVERIFY(QDir().mkdir(scratch.path("a.escarp-rules")));
        desk.prompts.agrees = true;
        QVERIFY(!desk.files.save());
        QVERIFY(desk.document().isModified());
        ESCARP_VERIFY_CONTAINS(desk.prompts.shown.back(), "The shared rules were not saved");
        QCOMPARE(heightIn(scratch.path("a.escarp")), 1);
    }
};

ESCARP_TEST(SaveControllerTest)

} // namespace escarp::test

#include "save_controller_test.moc"
