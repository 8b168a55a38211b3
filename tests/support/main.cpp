#include "tests/support/test_registry.h"

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir data; // For settings, backups and recovery copies.
    qputenv("ESCARP_USER_DIRECTORY", data.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, data.path());
    return escarp::test::runRegisteredTests(QCoreApplication::arguments());
}
