#include "tests/gui/monkey.h"

#include "tests/support/temporary_directory.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace escarp::test {
namespace {

bool inheritsAny(const QQuickItem& item, std::initializer_list<const char*> classNames) {
    return std::ranges::any_of(classNames, [&](const char* className) { return item.inherits(className); });
}

/// Whether `item` handles clicks. The board and the items that only trigger an action have steps of their own.
bool isControl(const QQuickItem& item) {
    return item.acceptedMouseButtons() != Qt::NoButton && !item.size().isEmpty() &&
           !item.property("actionId").isValid() &&
           !inheritsAny(item, {"QQuickText", "QQuickFlickable", "QQuickPane", "QQuickContainer", "QQuickOverlay",
                               "QQuickMenuBarItem", "QQuickScrollBar", "escarp::BoardInput"});
}

void collectControls(QQuickItem& item, QList<QQuickItem*>& controls) {
    if (isControl(item)) {
        controls << &item;
    }
    for (QQuickItem* const child : item.childItems()) {
        if (child->isVisible() && child->isEnabled()) {
            collectControls(*child, controls);
        }
    }
}

/// The same for all rows of one list or table, so that a long list does not take most of the input.
QString getControlKey(const QQuickItem& control) {
    const QQuickItem* const view = control.parentItem()->parentItem();
    if (view != nullptr && view->inherits("QQuickItemView") && !control.inherits("QQuickMenuItem")) {
        return control.objectName().section('.', 0, 0);
    }
    return control.objectName().section('.', 0, 1).removeIf([](QChar character) { return character.isDigit(); });
}

void scrollIntoView(const QQuickItem& control) {
    for (QQuickItem* view = control.parentItem(); view != nullptr; view = view->parentItem()) {
        if (view->inherits("QQuickFlickable")) {
            const double y = control.mapToItem(view, control.boundingRect().center()).y();
            const double offset = y - std::clamp(y, 1.0, std::max(1.0, view->height() - 2));
            view->setProperty("contentY", view->property("contentY").toDouble() + offset);
        }
    }
}

/// Positions the items of layouts, which Qt otherwise does just before a frame.
void polishItems(QQuickItem& item) {
    if (inheritsAny(item, {"QQuickLayout", "QQuickBasePositioner", "QQuickSplitView", "QQuickItemView"})) {
        item.ensurePolished();
    }
    const QList<QQuickItem*> children = item.childItems();
    for (const QPointer<QQuickItem>& child : QList<QPointer<QQuickItem>>(children.begin(), children.end())) {
        if (!child.isNull() && child->isVisible()) {
            polishItems(*child);
        }
    }
}

} // namespace

Monkey::Monkey(EditorDriver& ui, unsigned seed, const QString& directory)
    : m_ui(ui), m_random(seed), m_directory(directory) {
    ui.window.installEventFilter(this);
    connect(&m_dialogTimer, &QTimer::timeout, this, &Monkey::answerDialog);
    m_dialogTimer.start(20);
}

QString Monkey::runRandomStep() {
    const int percentile = drawIndex(100);
    if (percentile < 34) {
        return percentile < 8 ? explorePanel() : exploreNextAction();
    }
    if (percentile < 40) {
        return useEntityTool();
    }
    if (percentile < 62) {
        return drawStroke();
    }
    if (percentile < 86) {
        return useControls();
    }
    if (percentile < 90) {
        return percentile < 88 ? dropFile() : changeFileExternally();
    }
    return percentile < 95 ? triggerAction(pickElement(QStringList{"edit.undo", "edit.undo", "edit.redo"}))
                           : pressKey();
}

QString Monkey::runScenarioStep() {
    leavePopup();
    m_ui.editor.panels().scenario()->setOpen(true);
    m_ui.picture();
    const int choice = drawIndex(10);
    if (choice == 0 || m_ui.workspace.tools.getBoardPick() != nullptr) {
        m_ui.click(m_ui.at(pickElement(QList<Place>{{5, 2}, {1, 4}, {8, 2}, {11, 2}})));
        return "board click";
    }
    const QStringList actionIds{"edit.undo", "edit.redo", "preview.nextTurn", "preview.previousTurn"};
    return choice == 1 ? triggerAction(pickElement(actionIds)) : useControls(m_ui.find("scenario"));
}

QString Monkey::triggerAction(const QString& id) {
    // As the event loop does between inputs. Each round deletes one level of nested delegates.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    m_ui.editor.panels().actions()->find(id)->trigger();
    QCoreApplication::processEvents();
    return id;
}

bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->ignore();
    }
    return event->type() == QEvent::Close;
}

/// More often near the centre of `item`, and always inside the window.
QPoint Monkey::pickPoint(const QQuickItem* item) {
    const auto drawFraction = [this] { return (1 + drawIndex(100) + drawIndex(100)) / 200.0; };
    const QPoint point = item->mapToScene({item->width() * drawFraction(), item->height() * drawFraction()}).toPoint();
    return {std::clamp(point.x(), 1, m_ui.window.width() - 1), std::clamp(point.y(), 1, m_ui.window.height() - 1)};
}

QPoint Monkey::pickBoardPoint() {
    const QQuickItem* const board = m_ui.find("board");
    return pickPoint(board == nullptr || drawIndex(12) == 0 ? m_ui.window.QQuickWindow::contentItem() : board);
}

Qt::KeyboardModifier Monkey::pickModifier() {
    return drawIndex(4) > 0 ? Qt::NoModifier
                            : pickElement(QList{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

/// Every extension is equally likely. Empty if no file matches.
QString Monkey::pickFile(const QStringList& namePatterns) {
    QMap<QString, QStringList> pathsByExtension;
    for (QDirIterator files(m_directory.path(), namePatterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        pathsByExtension[file.suffix()] << file.filePath();
    }
    QStringList paths = pathsByExtension.isEmpty() ? QStringList(QString()) : pickElement(pathsByExtension.values());
    paths.sort();
    return pickElement(paths);
}

/// Prefers the controls that it has used least.
QQuickItem* Monkey::pickControl(const QList<QQuickItem*>& controls) {
    QQuickItem* control = pickElement(controls);
    for (int round = 0; round < 4; ++round) {
        QQuickItem* const candidate = pickElement(controls);
        if (m_useCounts.value(getControlKey(*candidate)) < m_useCounts.value(getControlKey(*control))) {
            control = candidate;
        }
    }
    ++m_useCounts[getControlKey(*control)];
    return control;
}

/// Takes the actions in a shuffled order. One that is disabled waits until it is enabled, and then comes first.
QString Monkey::triggerNextAction() {
    if (std::ranges::none_of(m_pendingActions, &EditorAction::isEnabled)) {
        m_pendingActions = m_ui.editor.panels().actions()->list();
        std::ranges::shuffle(m_pendingActions, m_random);
    }
    const auto next = std::ranges::find_if(m_pendingActions, &EditorAction::isEnabled);
    return triggerAction(m_pendingActions.takeAt(next - m_pendingActions.begin())->id());
}

QString Monkey::exploreNextAction() {
    leavePopup();
    const QList<QQuickItem*> previousControls = listControls();
    const QString description = triggerNextAction();
    return description + useNewControls(previousControls, drawIndex(5));
}

QString Monkey::explorePanel() {
    leavePopup();
    QList<EditorAction*> actions = m_ui.editor.panels().actions()->list();
    actions.removeIf([](const EditorAction* action) {
        return !action->id().startsWith("panel.") && !action->id().startsWith("rules.edit");
    });
    const EditorAction* const action = pickElement(actions);
    if (action->isChecked()) {
        triggerAction(action->id());
    }
    const QList<QQuickItem*> previousControls = listControls();
    const QString description = triggerAction(action->id());
    return description + useNewControls(previousControls, 14);
}

QString Monkey::useNewControls(const QList<QQuickItem*>& previousControls, int count) {
    QString description;
    for (; count > 0; --count) {
        QList<QQuickItem*> controls = listControls();
        controls.removeIf([&](const QQuickItem* control) { return previousControls.contains(control); });
        if (controls.isEmpty()) {
            break;
        }
        if (!isInPopup() && drawIndex(5) == 0) {
            const QPoint start = pickBoardPoint();
            m_ui.drag(start, pickBoardPoint());
            description += ", board drag";
        } else {
            description += ", " + useControl(*pickControl(controls));
        }
    }
    return description;
}

QString Monkey::drawStroke() {
    leavePopup();
    QString description;
    if (m_ui.workspace.documents.isStartPageShown()) {
        description += triggerAction("window.nextTab") + ", ";
    }
    if (drawIndex(2) == 0) {
        description += triggerAction(QString("tool.") + pickElement(toolSpecs()).key) + ", ";
    }
    const auto button = drawIndex(8) > 0 ? Qt::LeftButton : pickElement(QList{Qt::RightButton, Qt::MiddleButton});
    const Qt::KeyboardModifier modifier = pickModifier();
    QPoint point = pickBoardPoint();
    m_ui.press(point, button, modifier);
    for (int moveCount = drawIndex(3); moveCount > 0; --moveCount) {
        m_ui.hover(point = pickBoardPoint());
        if (const int interruption = drawIndex(12); interruption == 0) {
            m_ui.key("Escape");
            description += "Escape in a ";
        } else if (interruption == 1) {
            description += triggerNextAction() + " in a ";
        }
    }
    m_ui.release(point, button, modifier);
    return description + "stroke";
}

/// Places entities of a random type, or drags one from the palette, and then edits the selection.
QString Monkey::useEntityTool() {
    const QString entryName = "shelf3." + QString::fromStdString(pickElement(getDefaultObjectTypes()).id.text);
    const QQuickItem* const entry = m_ui.find(entryName);
    if (isInPopup() || entry == nullptr) {
        return drawStroke();
    }
    if (const QPoint entryPoint = pickPoint(entry); drawIndex(3) == 0) {
        m_ui.drag(entryPoint, pickBoardPoint());
    } else {
        m_ui.click(entryPoint);
        m_ui.click(pickBoardPoint());
        m_ui.click(pickBoardPoint());
    }
    if (drawIndex(2) == 0) {
        triggerAction("tool.selectEntities");
        const QPoint start = pickBoardPoint();
        m_ui.drag(start, pickBoardPoint());
    }
    const QStringList actionIds{"edit.rotate", "edit.flipX", "edit.duplicate", "edit.copy", "edit.cut"};
    return entryName + ", " + triggerAction(pickElement(actionIds));
}

QString Monkey::useControl(QQuickItem& control) {
    scrollIntoView(control);
    QString name = control.objectName().isEmpty() ? control.metaObject()->className() : control.objectName();
    // The first input can destroy `control`.
    const QPoint start = pickPoint(&control);
    const QPoint end = pickPoint(&control);
    if (inheritsAny(control, {"QQuickTextInput", "QQuickTextEdit"})) {
        const QString text =
            pickElement(QStringList{"0", "1", "2", "3", "7", "-1", "2,5", "0.5", "99999", "x", "\"<b>", " "});
        m_ui.click(start);
        m_ui.type(text);
        m_ui.key(drawIndex(4) == 0 ? "Tab" : "Return");
        return name + " = " + text;
    }
    const int gesture = control.inherits("QQuickAbstractButton") ? 0 : drawIndex(8);
    if (gesture < 4) {
        m_ui.click(start, Qt::LeftButton, gesture == 3 ? pickModifier() : Qt::NoModifier);
    } else if (gesture == 4) {
        m_ui.click(start, Qt::RightButton);
    } else if (gesture == 5) {
        QTest::mouseDClick(&m_ui.window, Qt::LeftButton, {}, start);
    } else {
        m_ui.drag(start, gesture == 6 ? end : pickBoardPoint());
    }
    return name;
}

QString Monkey::useControls(QQuickItem* panel) {
    QStringList descriptions;
    // The second and third are in the menu or dialog that the first opened.
    while (descriptions.isEmpty() || (descriptions.size() < 3 && isInPopup())) {
        const QList<QQuickItem*> controls = listControls(panel);
        if (controls.isEmpty()) {
            break;
        }
        descriptions << useControl(*pickControl(controls));
        panel = nullptr;
    }
    return descriptions.join(", ");
}

QString Monkey::pressKey() {
    if (drawIndex(4) == 0) {
        const int notchCount = drawIndex(5) - 2;
        m_ui.wheel(pickBoardPoint(), notchCount);
        return "wheel";
    }
    QString key = pickElement(QStringList{"Escape", "Escape", "Return", "Tab", "Space", "Left", "Down", "Backspace"});
    m_ui.key(key);
    return key;
}

QString Monkey::dropFile() {
    leavePopup();
    const QString path = pickFile({});
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDropEvent drop(pickBoardPoint(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_ui.window, &drop);
    QCoreApplication::processEvents();
    return "drop " + m_directory.relativeFilePath(path);
}

/// Truncates or removes an asset, a map or a script, or restores one.
QString Monkey::changeFileExternally() {
    const bool restores = !m_damagedFiles.empty();
    QFile file(restores ? m_damagedFiles.begin()->first : pickFile({"*.png", "*.glb", "*.ts?", "*.tm?", "*.mjs"}));
    const QByteArray content = restores ? m_damagedFiles.begin()->second : contentsOf(file.fileName());
    m_damagedFiles.clear();
    if (!restores) {
        m_damagedFiles[file.fileName()] = content;
    }
    if (!restores && drawIndex(2) == 0) {
        file.remove();
    } else if (file.open(QIODevice::WriteOnly)) {
        file.write(restores ? content : content.left(content.size() / 2));
    }
    return (restores ? "restore " : "damage ") + m_directory.relativeFilePath(file.fileName());
}

/// Only those of the popup that has the focus, if one has.
QList<QQuickItem*> Monkey::listControls(QQuickItem* panel) const {
    polishItems(*m_ui.window.QQuickWindow::contentItem());
    QQuickItem* scope = m_ui.window.activeFocusItem();
    while (scope != nullptr && !scope->inherits("QQuickPopupItem")) {
        scope = scope->parentItem();
    }
    if (scope == nullptr) {
        scope = panel != nullptr ? panel : m_ui.window.QQuickWindow::contentItem();
    } else if (const QRect box = scope->mapRectToScene(scope->boundingRect()).toRect();
               !QRect({}, m_ui.window.size()).contains(box)) {
        QTest::qFail(qPrintable("A popup exceeds the window: " + QDebug::toString(scope->parent())), __FILE__,
                     __LINE__);
    }
    QList<QQuickItem*> controls;
    collectControls(*scope, controls);
    return controls;
}

bool Monkey::isInPopup() const {
    return !m_ui.editor.panels().actions()->property("keysLive").toBool();
}

void Monkey::leavePopup() {
    for (int depth = 0; depth < 3 && isInPopup(); ++depth) {
        m_ui.key("Escape");
    }
}

void Monkey::answerDialog() {
    QWidget* const dialog = QApplication::activeModalWidget();
    if (const auto* const box = qobject_cast<QMessageBox*>(dialog)) {
        pickElement(box->buttons())->click();
    } else if (auto* const fileDialog = qobject_cast<QFileDialog*>(dialog)) {
        answerFileDialog(*fileDialog);
    } else if (auto* const input = qobject_cast<QInputDialog*>(dialog)) {
        input->setTextValue(pickElement(QStringList{"HEAD", "x", ""}));
        input->accept();
    } else if (dialog != nullptr) {
        dialog->close();
    }
}

void Monkey::answerFileDialog(QFileDialog& dialog) {
    const QString filter = pickElement(dialog.nameFilters());
    const QStringList patterns = filter.section('(', -1).remove(')').split(' ');
    const bool createsFile = dialog.acceptMode() == QFileDialog::AcceptSave && drawIndex(4) > 0;
    const QString path =
        createsFile
            ? m_directory.filePath(QString(patterns.front()).replace('*', "new" + QString::number(drawIndex(3))))
            : pickFile(patterns);
    if (path.isEmpty() || drawIndex(8) == 0) {
        dialog.reject();
        return;
    }
    dialog.selectNameFilter(filter);
    dialog.setDirectory(QFileInfo(path).path());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    // Queued, because it can open a message box, which this timer must answer.
    QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
}

} // namespace escarp::test
