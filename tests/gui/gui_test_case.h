#pragma once

#include "tests/gui/editor_driver.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>

namespace escarp::test {

/// Gives each test function an editor of its own, and fails it on any warning from QML or the renderer.
class GuiTestCase : public QObject {
    Q_OBJECT

protected:
    EditorDriver& driver() { return *m_driver; }
    /// Quits, and starts again with the settings that are left.
    EditorDriver& restart(const QStringList& paths = {}) {
        m_driver->key("Ctrl+Q");
        return m_driver.emplace(paths);
    }
    /// The pictures of the manual are kept when ESCARP_SCREENSHOTS names a folder.
    static void keep(const QString& name, const QImage& picture) {
        if (const QString folder = qEnvironmentVariable("ESCARP_SCREENSHOTS"); !folder.isEmpty()) {
            QVERIFY(picture.save(QDir(folder).filePath(name + ".png")));
        }
    }
    void keep(const QString& name) {
        driver().picture(); // Drawing requests the assets.
        driver().workspace.assets.waitUntilLoaded();
        keep(name, driver().picture());
    }
    /// Scrolls a form's field into view.
    EditorDriver& reveal(const QString& field) {
        driver().picture();
        driver().find("field." + field)->forceActiveFocus();
        driver().board().forceActiveFocus();
        return driver();
    }

private slots:
    void init() {
        // Qt 6.10 remarks on a 3D view with no graphics, which a test brings about on purpose.
        QTest::failOnWarning(QRegularExpression("qrc:|QML|[Ss]hader|QQuick|QObject|(?<!not based on )QRhi"));
        QSettings().clear();
        m_driver.emplace();
    }
    void cleanup() { m_driver.reset(); }

private:
    std::optional<EditorDriver> m_driver;
};

} // namespace escarp::test
