#include "tests/gui/editor_driver.h"

#include "app/storage/level_files.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace escarp::test {
namespace {

QQuickItem* findUnder(QQuickItem* item, const QString& name) {
    if (!item->isVisible() || item->objectName() == name) {
        return item->isVisible() ? item : nullptr;
    }
    for (QQuickItem* const child : item->childItems()) {
        if (QQuickItem* const found = findUnder(child, name)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

IsolatedApplication::IsolatedApplication(int& argc, char** argv) : QApplication(argc, argv) {
    setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c()); // English, whatever the system speaks.
    qputenv("ESCARP_USER_DIRECTORY", m_settings.path().toLocal8Bit());
    prepareApplication();
}

EditorDriver::EditorDriver(const QStringList& paths, std::optional<QMessageBox::StandardButton> firstAnswer) {
    window.setPosition(0, 0);
    if (!LastRun::read().windowSize.isValid()) {
        window.resize(1280, 800);
    }
    if (firstAnswer) {
        answerWithButton(*firstAnswer);
    }
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(30);
    workspace.fileTasks.setTimeout(-1);
    editor.start(paths);
    window.requestActivate();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The editor's window did not become active");
    }
    settle();
}

void EditorDriver::load(Level start) {
    workspace.view.set(&ViewState::projection, Projection::Perspective);
    workspace.tools.setTool(ToolId::Terrain);
    workspace.tools.setBrush({});
    workspace.documents.replaceActive({std::move(start), {"Test"}});
    board().forceActiveFocus();
    hover({0, 0});
}

QQuickItem* EditorDriver::find(const QString& name) {
    return findUnder(window.QQuickWindow::contentItem(), name);
}

QString EditorDriver::textOf(const QString& name) {
    const QQuickItem* const item = find(name);
    if (item == nullptr) {
        return "(not shown)";
    }
    const QVariant label = item->property("label"); // Of a button.
    return (label.isValid() ? label : item->property("text")).toString();
}

BoardInput& EditorDriver::board() {
    return *qobject_cast<BoardInput*>(find("board"));
}

QPoint EditorDriver::at(const QString& name) {
    picture(); // Layouts place their items just before a frame.
    const QQuickItem* const item = find(name);
    if (item == nullptr) {
        qFatal("Nothing called %s is on show", qPrintable(name));
    }
    // Left of the middle, which in a stepper is still its text.
    return item->mapToScene({item->width() * 0.4, item->height() / 2}).toPoint();
}

QPoint EditorDriver::at(Place place, PlanPoint offset) {
    return at(topCentre(level(), place) + BoardPoint{offset.x, offset.y, 0});
}

QPoint EditorDriver::at(BoardPoint point) {
    const CameraRig& rig = *editor.scene().rig();
    return board().mapToScene(rig.projector().pixelOf(point).value()).toPoint();
}

void EditorDriver::hover(QPoint point) {
    QTest::mouseMove(&window, point + QPoint(point.isNull() ? 1 : 0, 0));
    settle();
}

void EditorDriver::press(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(point);
    QTest::mousePress(&window, button, modifiers, point);
    settle();
}

void EditorDriver::release(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(&window, button, modifiers, point);
    settle();
}

void EditorDriver::click(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(point, button, modifiers);
    release(point, button, modifiers);
}

void EditorDriver::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    press(from, button);
    hover(to);
    release(to, button);
}

void EditorDriver::wheel(QPoint point, int notches) {
    QWheelEvent event(point, window.mapToGlobal(point), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window, &event);
    settle();
}

void EditorDriver::key(const QString& keys) {
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(&window, combination.key(), combination.keyboardModifiers());
    settle();
}

void EditorDriver::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(&window, letter.toLatin1());
    }
    settle();
}

void EditorDriver::fill(const QString& field, const QString& text) {
    click("field." + field);
    key("Backspace");
    type(text);
    key("Return");
}

void EditorDriver::choose(const QString& field, const QString& choice) {
    click("field." + field);
    click("choice." + choice);
}

void EditorDriver::answerWithFile(const QString& path) {
    m_answers.emplace_back([path](QWidget& dialog) {
        auto* const name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (name != nullptr && !name->hasFocus()) {
            dialog.activateWindow(); // Until then, the dialog would prefer the file that is selected in its list.
            name->setFocus();
            return false;
        }
        if (name != nullptr) {
            name->setText(path);
            // Posted, because it may open a question that the next answer is for.
            QCoreApplication::postEvent(&dialog, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        }
        return name != nullptr;
    });
}

void EditorDriver::answerWithButton(QMessageBox::StandardButton button) {
    m_answers.emplace_back([this, button](QWidget& dialog) {
        auto* const box = qobject_cast<QMessageBox*>(&dialog);
        if (box == nullptr || box->button(button) == nullptr) {
            return false;
        }
        dialogTexts << box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
        return true;
    });
}

void EditorDriver::answerDialog() {
    constexpr int patience = 100; // Looks at a dialog that no answer fits.
    QWidget* const dialog = QApplication::activeModalWidget();
    if (dialog == nullptr) {
        m_unanswered = 0;
        return;
    }
    if (!m_answers.empty() && m_answers.front()(*dialog)) {
        m_answers.pop_front();
        m_unanswered = 0;
    } else if (++m_unanswered > patience) {
        dialogTexts << dialog->property("text").toString();
        QTest::qFail(
            qPrintable("Unexpected dialog: " + dialog->windowTitle() + ' ' + dialog->property("text").toString()),
            __FILE__, __LINE__);
        dialog->close();
    }
}

void EditorDriver::waitForRest() {
    if (!QTest::qWaitFor([this] { return !editor.scene().rig()->isGliding() && !editor.scene().getAnimatedUnitPose(); },
                         20000)) {
        qFatal("The view did not come to rest");
    }
    settle();
}

QImage EditorDriver::picture() {
    settle();
    return window.grabWindow();
}

std::ptrdiff_t EditorDriver::rangeSize() const {
    const PreviewUnit* const lead = workspace.preview.lead();
    return lead == nullptr ? 0 : std::ranges::count_if(lead->range, &Reached::canStop);
}

void EditorDriver::settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!window.isActive() && window.isVisible()) {
        window.requestActivate(); // With no window manager, nobody hands the focus back after a dialog.
        std::ignore = QTest::qWaitForWindowActive(&window);
    }
}

Level presetLevel(const char* preset, int width, int height, std::optional<GridShape> shape) {
    const Preset found = builtInPreset(preset).value();
    return blankLevel(found.rules, shape ? Grid(*shape) : found.grid, width, height);
}

Level loadCastleLevel() {
    Level level = openLevel(ESCARP_SOURCE_DIR "/resources/samples/campaign/castle-siege.escarp").value().level;
    level.settings.rulesFile.clear();
    return level;
}

int colourGap(QColor a, QColor b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

} // namespace escarp::test
