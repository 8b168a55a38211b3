#include "app/editor/editor_window.h"

#include "app/editor/manual_window.h"
#include "app/storage/model_import.h"
#include "app/storage/user_directories.h"
#include "app/viewport/graphics_check.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>
#include <QIcon>
#include <QMimeData>
#include <QPalette>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(EscarpPlugin)

namespace escarp {

QQuickWindow& loadWindow(QQmlApplicationEngine& engine, const QString& file, BoardScene& scene) {
    fallBackWithout3D();
    engine.addImportPath("qrc:/qt/qml");
    engine.setInitialProperties({{"scene", QVariant::fromValue(&scene)}});
    engine.load(QUrl("qrc:/qt/qml/Escarp/" + file));
    auto* const window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window == nullptr) {
        qFatal("Escarp's window could not be loaded. Is a package from packaging/debian-packages.txt missing?");
    }
    return *window;
}

EditorWindow::EditorWindow() {
    m_panels.serve(m_engine);
    m_window = &loadWindow(m_engine, "Main.qml", m_scene);
    QApplication::instance()->installEventFilter(this);
    m_focus.emplace(*m_window, *m_panels.actions());
    m_prompts.setParentWindow(m_window);
    connect(&m_panels, &EditorPanels::quitRequested, m_window, &QWindow::close);
    connect(&m_panels, &EditorPanels::manualRequested, this, &EditorWindow::showManual);
    connect(&m_panels, &EditorPanels::aboutRequested, this, [this] {
        if (m_prompts.showAbout()) {
            showManual("../packaging/copyright");
        }
    });
    connect(m_panels.layout(), &WindowLayout::changed, this, &EditorWindow::themeDialogs);
    themeDialogs();
    // Changes to files on other machines go untold.
    connect(m_window, &QWindow::activeChanged, &m_externalChanges, &ExternalChangeMonitor::scheduleCheck);
    connect(m_window, &QWindow::activeChanged, &m_workspace.projects, &ProjectController::scheduleReload);
    connect(&m_workspace.files, &FileController::opened, this, [this](const QString& path) {
        const auto last = std::ranges::find(m_lastRun.files, path, &LastRun::File::path);
        if (last != m_lastRun.files.end() && last->viewpoint) {
            m_workspace.view.requestViewpoint(*last->viewpoint);
        }
    });

    const QSize room = m_window->screen()->availableSize() - QSize(20, 40); // Less the window's frame.
    const QSize wanted = m_lastRun.windowSize.isValid() ? m_lastRun.windowSize : QSize(1440, 900);
    m_lastRun.windowSize = wanted.boundedTo(room).expandedTo(m_window->minimumSize());
    m_window->resize(m_lastRun.windowSize);
}

EditorWindow::~EditorWindow() = default;

void EditorWindow::start(const QStringList& paths) {
    m_lastRun.maximised ? m_window->showMaximized() : m_window->show();
    paths.isEmpty() ? reopenLastFiles() : open(paths);
    m_workspace.fileTasks.runAfter(FileTasks::Kind::Open, [this, paths] {
        if (m_workspace.documents.count() == 0 && paths.isEmpty() && !m_lastRun.noTabs &&
            m_workspace.projects.getProject() == nullptr) {
            m_workspace.files.openSample(":/samples/first-skirmish.escarp");
        }
        m_panels.rules()->setOpen(m_lastRun.rulesOpen);
    });
    m_window->setProperty("started", true);
    m_recovery.offer();
}

void EditorWindow::open(const QStringList& paths) {
    QStringList modelPaths;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); isModelPath(path) || file.isDir()) {
            modelPaths << file.absoluteFilePath();
        } else {
            m_workspace.files.open(path);
        }
    }
    if (!modelPaths.isEmpty()) {
        m_workspace.fileTasks.runAfter(FileTasks::Kind::Open,
                                       [this, modelPaths] { m_panels.getModels()->addPaths(modelPaths); });
    }
}

void EditorWindow::reopenLastFiles() {
    for (const LastRun::File& file : m_lastRun.files) {
        if (QFileInfo::exists(file.path)) {
            open({file.path});
        }
    }
    m_workspace.fileTasks.runAfter(FileTasks::Kind::Open, [this] {
        if (const int front = m_workspace.documents.indexOf(m_lastRun.front); front >= 0) {
            m_workspace.documents.activate(front);
        }
    });
}

bool EditorWindow::closeDown() {
    m_workspace.documents.tasks().waitForResult(); // Its result is a change to ask about.
    m_panels.actions()->commitPendingInput();
    if (!m_workspace.files.mayCloseAll()) {
        return false;
    }
    const DocumentManager& documents = m_workspace.documents;
    const bool maximised = m_window->windowStates().testFlag(Qt::WindowMaximized);
    LastRun run{.front = m_workspace.documents.active().origin().path,
                .noTabs = documents.count() == 0,
                .windowSize = maximised ? m_lastRun.windowSize : m_window->size(),
                .maximised = maximised,
                .rulesOpen = m_panels.rules()->isOpen()};
    if (const OpenedProject* const project = m_workspace.projects.getProject()) {
        run.files.push_back({project->path});
    }
    for (int tab = 0; tab < documents.count(); ++tab) {
        // An import is left out, because opening it again may mean questions.
        const bool isLinked = documents.at(tab).fileState().linkedMap != nullptr;
        if (const Origin& origin = documents.at(tab).origin();
            !origin.path.isEmpty() && (!origin.imported || isLinked)) {
            run.files.push_back({origin.path, m_workspace.viewStates.getViewpoint(tab)});
        }
    }
    run.store();
    m_recovery.closeDown();
    m_panels.layout()->store();
    m_manual.reset();
    return true;
}

bool EditorWindow::takeDrop(QDropEvent& drop) {
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    if (paths.isEmpty() || m_focus->isInDialog()) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction); // A move would tell the file manager to delete the file.
    drop.accept();
    if (drop.type() == QEvent::Drop) {
        m_panels.actions()->commitPendingInput();
        // From the event loop, so that the other program does not wait on a dialog here.
        QMetaObject::invokeMethod(
            this, [this, paths] { open(m_panels.art()->tilesetImport()->addFiles(paths)); }, Qt::QueuedConnection);
    }
    return true;
}

bool EditorWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FileOpen) { // On macOS, a file from the Finder comes this way and not as an argument.
        open({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }
    if (watched != m_window) {
        return false;
    }
    switch (event->type()) {
    case QEvent::Close:
        event->setAccepted(closeDown());
        return !event->isAccepted();
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return takeDrop(*static_cast<QDropEvent*>(event));
    default:
        return false;
    }
}

void EditorWindow::themeDialogs() {
    const auto* const theme = m_window->property("theme").value<QObject*>();
    const auto colour = [theme](const char* name) { return theme->property(name).value<QColor>(); };
    QPalette palette(colour("raised"), colour("panel"));
    palette.setColor(QPalette::Base, colour("sunken"));
    palette.setColor(QPalette::AlternateBase, colour("panel"));
    palette.setColor(QPalette::Highlight, colour("accent"));
    palette.setColor(QPalette::HighlightedText, colour("accentText"));
    palette.setColor(QPalette::PlaceholderText, colour("faint"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour("text"));
        palette.setColor(QPalette::Disabled, role, colour("faint"));
    }
    QApplication::setPalette(palette);
}

void EditorWindow::showManual(const QString& page) {
    if (!m_manual) {
        m_manual = std::make_unique<ManualWindow>();
    }
    m_manual->turnTo(page);
}

void prepareApplication() {
    setApplicationIdentity();
    QApplication::setApplicationVersion(ESCARP_VERSION);
    QApplication::setDesktopFileName("org.escarp.Escarp");
    QApplication::setWindowIcon(QIcon(":/desktop/escarp.png"));
    QApplication::setStyle("Fusion");
    QQuickStyle::setStyle("Basic");
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    QFontDatabase::addApplicationFont(":/fonts/icons.ttf");
    for (const QString folder : {"/../share/escarp/fonts", "/../Resources/fonts"}) { // Where a package has its own.
        for (const QFileInfo& file : QDir(QApplication::applicationDirPath() + folder).entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
    }
    QFont font = QApplication::font();
    // A Japanese font is named, because the system might fall back on one with the Chinese forms of the same letters.
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

} // namespace escarp
