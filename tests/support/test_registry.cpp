#include "tests/support/test_registry.h"

#include <QDir>
#include <QFileInfo>
#include <QTest>

#include <map>

namespace escarp::test {
namespace {

auto& registry() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, std::unique_ptr<QObject> (*create)()) noexcept {
    return registry().emplace(QFileInfo(sourceFile).baseName(), create).second;
}

int runRegisteredTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("There is no test called %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, create] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(create().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

QString corpusPath(const QString& relative) {
    const QString root = qEnvironmentVariable("ESCARP_CORPUS");
    return root.isEmpty() ? QString() : QDir(root).absoluteFilePath(relative.isEmpty() ? "." : relative);
}

} // namespace escarp::test
