#pragma once

#include "app/editor/editor_window.h"
#include "app/viewport/board_input.h"

#include <QApplication>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace escarp::test {

/// The application, with settings of its own and with Qt's dialogs rather than the desktop's.
class IsolatedApplication : public QApplication {
public:
    IsolatedApplication(int& argc, char** argv);

private:
    QTemporaryDir m_settings;
};

/// Runs the real editor, and works it with mouse and keyboard events as a designer would.
/// Each call returns once the editor has dealt with the input.
class EditorDriver {
public:
    /// Starts as `escarp` does with these files, and presses `firstAnswer` if it asks as it starts. Work on files is
    /// done before the input that caused it returns, until a test sets another patience.
    explicit EditorDriver(const QStringList& paths = {}, std::optional<QMessageBox::StandardButton> firstAnswer = {});
    /// Leaves nothing to recover.
    ~EditorDriver() { editor.recovery().closeDown(); }

    EditorWindow editor;
    Workspace& workspace = editor.workspace();

    const Level& level() const { return workspace.documents.level(); }
    QQuickWindow& window = editor.window();

    /// Starts afresh on `start`, in perspective, with the terrain brush.
    void load(Level start);

    /// The visible item with this object name, or null.
    QQuickItem* find(const QString& name);
    QString textOf(const QString& name);
    BoardInput& board();

    /// In the window: the middle of an item, or a point on a tile's top.
    QPoint at(const QString& name);
    QPoint at(Place place, PlanPoint offset = {});
    QPoint at(BoardPoint point);

    void hover(QPoint point);
    void press(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) { click(at(name)); }
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint point, int notches);
    /// In QKeySequence's form: `Ctrl+Z`.
    void key(const QString& keys);
    void type(const QString& text);
    /// Clicks a form's field, types over it and presses Return.
    void fill(const QString& field, const QString& text);
    void choose(const QString& field, const QString& choice);

    /// These queue an answer for the next dialog that opens. `dialogTexts` keeps what message boxes said.
    void answerWithFile(const QString& path);
    void answerWithButton(QMessageBox::StandardButton button);
    QStringList dialogTexts;

    /// Waits until neither the camera nor a unit is moving.
    void waitForRest();
    QImage picture();
    QColor colourAt(QPoint point) { return picture().pixelColor(point); }

    int height(Place place) const { return level().board.at(place).height; }
    std::string terrain(Place place) const { return level().board.terrainId(level().board.at(place).terrain).text; }
    std::ptrdiff_t rangeSize() const;

private:
    void settle();
    void answerDialog();

    std::deque<std::function<bool(QWidget&)>> m_answers; ///< Each gives false for a dialog that it does not fit.
    int m_unanswered = 0;
    QTimer m_dialogWatch;
};

/// Flat grass at height 1 under a preset's rules.
Level presetLevel(const char* preset, int width, int height, std::optional<GridShape> shape = {});

/// The last level of the sample campaign, with rules of its own.
Level loadCastleLevel();

/// The largest difference in any colour channel.
int colourGap(QColor a, QColor b);

} // namespace escarp::test
