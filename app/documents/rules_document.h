#pragma once

#include "core/model/level.h"

#include <QObject>
#include <QUuid>

#include <map>

namespace escarp {

/// The contents of one shared rules file. Every open level that names the file refers to the same instance.
/// It has no undo stack: a change is a step in the history of the level where it was made.
class RulesDocument : public QObject {
    Q_OBJECT

public:
    struct Change {
        Rules before{};
        Rules after{};
    };

    RulesDocument(QString path, const Rules& rules);

    const QString& path() const { return m_path; }
    const Rules& rules() const { return m_rules; }
    /// As last read from the file or written to it.
    const Rules& savedRules() const { return m_savedRules; }
    bool isModified() const { return m_isModified; }
    /// Whether there are unsaved changes that the level `levelId` answers for: it made some, or no open level did.
    bool isModifiedFor(QUuid levelId) const;
    /// Rises with each change that a level makes.
    int revision() const { return m_revision; }

    /// Of the file, when it was last checked for external changes.
    const QByteArray& diskHash() const { return m_diskHash; }
    void setDiskHash(const QByteArray& hash) { m_diskHash = hash; }

    /// `level` must stay valid until `detachLevel`.
    void attachLevel(QUuid levelId, const Level& level);
    void detachLevel(QUuid levelId);
    bool hasLevelsOtherThan(QUuid levelId) const { return m_levels.size() > m_levels.count(levelId); }

    /// `authorId` is the level that makes the change, or null for another program.
    void setRules(const Rules& rules, QUuid authorId);
    /// Applies the difference between `from` and `to`, and keeps all other changes. Returns false, with nothing
    /// changed, if it conflicts with one of those or would delete an entry that a level other than `authorId` uses.
    bool applyChange(const Rules& from, const Rules& to, QUuid authorId);
    /// Takes the unsaved changes of `authorId` out of the rules, but for those that `applyChange` would reject. Returns
    /// the change that puts them back.
    Change withdrawChanges(QUuid authorId);
    /// Merges the file's new contents with the unsaved changes. Returns false, with nothing changed, on a conflict.
    bool mergeExternalRules(const Rules& fileRules);
    bool canMergeExternalRules(const Rules& fileRules) const;
    /// Records that the file holds `fileRules`, which include the changes up to `savedRevision`.
    void markSaved(const Rules& fileRules, int savedRevision);

signals:
    void rulesChanged(QUuid authorId);
    /// The rules, the saved rules or the set of levels that answer for them.
    void stateChanged();
    /// A change by `authorId` has dropped an entry that the file has, and recorded no replacement for closed levels.
    void savedEntryDropped(QUuid authorId);

private:
    struct UnsavedChange {
        QUuid authorId{};
        int revision = 0;
        Change change{};
    };

    std::optional<Rules> mergeChange(const Rules& rules, const Rules& from, const Rules& to, QUuid authorId) const;
    void updateState();

    QString m_path;
    Rules m_rules;
    Rules m_savedRules;
    QByteArray m_diskHash;
    bool m_isModified = false;
    int m_revision = 0;
    std::vector<UnsavedChange> m_unsavedChanges; ///< Oldest first. An undo is a change too.
    std::map<QUuid, const Level*> m_levels;
};

/// Whether `level` would refer to more unknown entries with `rules` than it does with its own.
bool wouldBreakLevel(const Rules& rules, const Level& level);

} // namespace escarp
