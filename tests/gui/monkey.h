#pragma once

#include "tests/gui/editor_driver.h"

#include <QDir>

#include <random>

class QFileDialog;

namespace escarp::test {

/// Sends random input to the editor. It takes the actions from the action table and the controls from the item tree,
/// so a new tool, panel or dialog needs no code here.
class Monkey : public QObject {
public:
    /// It opens, drops, writes and damages only files under `directory`.
    Monkey(EditorDriver& ui, unsigned seed, const QString& directory);

    /// Each of these returns a description of the input, for the log.
    QString runRandomStep();
    /// Uses the Scenario panel and the state preview, and clicks the board for the targets that they request.
    QString runScenarioStep();
    QString triggerAction(const QString& id);

protected:
    /// Ignores the window's close events.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int drawIndex(qsizetype count) { return static_cast<int>(m_random() % count); }
    template <typename List>
    List::value_type pickElement(const List& list) {
        return list[drawIndex(std::ssize(list))];
    }
    QPoint pickPoint(const QQuickItem* item);
    QPoint pickBoardPoint();
    Qt::KeyboardModifier pickModifier();
    QString pickFile(const QStringList& namePatterns);
    QQuickItem* pickControl(const QList<QQuickItem*>& controls);

    QString triggerNextAction();
    QString exploreNextAction();
    QString explorePanel();
    /// Uses up to `count` controls that are not among `previousControls`, and sometimes the board.
    QString useNewControls(const QList<QQuickItem*>& previousControls, int count);
    QString drawStroke();
    QString useEntityTool();
    QString useControl(QQuickItem& control);
    /// `panel` limits the first control. Null: the whole window.
    QString useControls(QQuickItem* panel = nullptr);
    QString pressKey();
    QString dropFile();
    QString changeFileExternally();

    QList<QQuickItem*> listControls(QQuickItem* panel = nullptr) const;
    bool isInPopup() const;
    void leavePopup();
    void answerDialog();
    void answerFileDialog(QFileDialog& dialog);

    EditorDriver& m_ui;
    std::mt19937 m_random;
    QDir m_directory;
    QList<EditorAction*> m_pendingActions;
    QHash<QString, int> m_useCounts;              ///< By `getControlKey`.
    std::map<QString, QByteArray> m_damagedFiles; ///< The original content, by path.
    QTimer m_dialogTimer;
};

} // namespace escarp::test
