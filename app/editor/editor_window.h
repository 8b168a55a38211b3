#pragma once

#include "app/editor/dialog_prompts.h"
#include "app/editor/editor_panels.h"
#include "app/editor/editor_viewport.h"
#include "app/editor/keyboard_focus.h"
#include "app/editor/last_run.h"
#include "app/files/external_change_monitor.h"
#include "app/files/recovery.h"
#include "app/workspace/workspace.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace escarp {

class ManualWindow;

/// The whole editor, for `main` and for tests. It needs a `QApplication` that `prepareApplication` has set up.
class EditorWindow : public QObject {
    Q_OBJECT

public:
    /// Starts with no level, and not yet shown.
    EditorWindow();
    ~EditorWindow() override;

    Workspace& workspace() { return m_workspace; }
    Recovery& recovery() { return m_recovery; }
    EditorPanels& panels() { return m_panels; }
    BoardScene& scene() { return m_scene; }
    QQuickWindow& window() { return *m_window; }

    /// Shows the window with `paths` open. Without any, it goes on where the last run ended, or with a sample.
    /// Then it offers the work that a crash has left.
    void start(const QStringList& paths = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const QStringList& paths);
    void reopenLastFiles();
    bool closeDown();
    bool takeDrop(QDropEvent& drop);
    void themeDialogs();
    void showManual(const QString& page);

    LastRun m_lastRun = LastRun::read();
    DialogPrompts m_prompts;
    Workspace m_workspace{m_prompts};
    Recovery m_recovery{m_workspace.documents, m_workspace.files};
    ExternalChangeMonitor m_externalChanges{m_workspace.documents, m_workspace.files};
    BoardScene m_scene = createBoardScene(m_workspace);
    EditorPanels m_panels{m_workspace, m_scene};
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    std::optional<KeyboardFocus> m_focus;
    std::unique_ptr<ManualWindow> m_manual; ///< Made when it is first wanted.
};

/// Makes the window that a file of the `Escarp` QML module describes. `engine` owns it.
QQuickWindow& loadWindow(QQmlApplicationEngine& engine, const QString& file, BoardScene& scene);

/// Names, fonts and styles. Call it once, right after making the `QApplication`.
void prepareApplication();

} // namespace escarp
