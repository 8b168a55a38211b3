#pragma once

#include "app/panels/actions/editor_action.h"
#include "app/panels/item_list_model.h"

namespace escarp {

class DocumentManager;
class TaskQueue;
class Playtest;

struct ActionItem {
    Q_GADGET
    Q_PROPERTY(escarp::EditorAction* entry MEMBER entry)

public:
    EditorAction* entry = nullptr;

    bool operator==(const ActionItem&) const = default;
};

/// Every action of the editor. Menus, tool bars and shortcuts all read this one table.
class ActionTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::ItemListModel* all READ all CONSTANT)
    Q_PROPERTY(QStringList recentIds READ recentIds NOTIFY recentIdsChanged)
    Q_PROPERTY(QStringList sampleIds READ sampleIds CONSTANT)
    Q_PROPERTY(QStringList languageIds READ languageIds CONSTANT)
    /// False while a menu or a dialog has the keyboard.
    Q_PROPERTY(bool keysLive MEMBER m_keysLive NOTIFY keysLiveChanged)

public:
    using SpecFactory = std::function<std::vector<ActionSpec>()>;

    /// `createSpecs` is called again for each change of language. `documents`, `playtest` and `tasks` decide when an
    /// action can run.
    ActionTable(SpecFactory createSpecs, const DocumentManager& documents, const Playtest& playtest, TaskQueue& tasks);

    TypedListModel<ActionItem>* all() { return &m_all; }
    const QList<EditorAction*>& list() const { return m_actions; }
    /// The actions that open the recent files, and the built-in samples.
    QStringList recentIds() const;

    QStringList sampleIds() const { return idsStartingWith("file.sample."); }
    QStringList languageIds() const { return idsStartingWith("window.language."); }

    /// The id must be in the table.
    Q_INVOKABLE escarp::EditorAction* find(const QString& id) const;
    /// Makes the focused field commit its text, so that the action that follows sees it.
    Q_INVOKABLE void commitPendingInput() { emit aboutToRun(); }

    /// Evaluates the text, enabled and checked state of every action.
    void refresh();
    void refreshRecentFiles();
    void retranslate();

signals:
    void keysLiveChanged();
    void recentIdsChanged();
    /// Text that is still being typed is to be entered now, so that Save does not miss it.
    void aboutToRun();

private:
    QStringList idsStartingWith(const QString& prefix) const;

    SpecFactory m_createSpecs;
    QList<EditorAction*> m_actions;
    bool m_keysLive = true;
    TypedListModel<ActionItem> m_all;
};

} // namespace escarp
