#pragma once

#include <QObject>
#include <QOperatingSystemVersion>
#include <QStandardPaths>
#include <QString>

#include <memory>

namespace escarp::test {

/// Adds a test class under the stem of its source file's name.
bool registerTest(const char* sourceFile, std::unique_ptr<QObject> (*create)()) noexcept;

template <typename Test>
std::unique_ptr<QObject> createTest() {
    return std::make_unique<Test>();
}

/// `PROGRAM [NAME [QtTest options]]` runs one class, or all of them.
int runRegisteredTests(QStringList arguments);

/// A file or folder of the public test data that `ESCARP_CORPUS` points to. Empty if that is not set.
QString corpusPath(const QString& relative);

} // namespace escarp::test

#define ESCARP_TEST(Class)                                                                                             \
    const bool registered##Class = escarp::test::registerTest(__FILE__, escarp::test::createTest<Class>);

#define ESCARP_SKIP_ON_WINDOWS(reason)                                                                                 \
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)                                    \
    QSKIP(reason)

#define ESCARP_NEEDS_SYMBOLIC_LINKS() ESCARP_SKIP_ON_WINDOWS("QFile::link creates a shortcut, not a symbolic link")

/// Elsewhere the program is installed with the other dependencies, so a missing one fails the test.
#define ESCARP_NEEDS_PROGRAM(name)                                                                                     \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                                \
    ESCARP_SKIP_ON_WINDOWS(name " is not installed")

#define ESCARP_NEEDS_CORPUS()                                                                                          \
    if (escarp::test::corpusPath({}).isEmpty())                                                                        \
    QSKIP("ESCARP_CORPUS is not set, so the public test files are not available")
