#pragma once

#include "app/documents/rules_document.h"
#include "app/localization/undo_label.h"

#include <memory>

namespace escarp {

/// An edit of the active level that renames, replaces or deletes shared definitions, and has not been committed.
struct DeferredEdit {
    UndoLabel label{};
    Level result{};
    std::function<void()> onCommitted{};
};

/// What the forms of the rules need from an open project file. Both are null while there is none.
struct ProjectHooks {
    /// Lists the levels that the edit affects, and commits it if the designer agrees.
    std::function<void(DeferredEdit)> reviewEdit{};
    std::function<void(RuleKind, const std::string& id)> showUsages{};
};

/// What the open levels share: one `RulesDocument` for each rules file. A rules document lives for as long as a level
/// or an undo step refers to it.
class Project {
public:
    /// The document of the file at `path`, under any of the file's names, or null.
    std::shared_ptr<RulesDocument> findRules(const QString& path) const;
    /// The same, but creates a missing document from the contents of the file.
    std::shared_ptr<RulesDocument> acquireRules(const QString& path, const Rules& fileRules,
                                                const QByteArray& fileHash = {});

    const ProjectHooks& getHooks() const { return m_hooks; }
    void setHooks(ProjectHooks hooks) { m_hooks = std::move(hooks); }

private:
    ProjectHooks m_hooks;
    std::vector<std::weak_ptr<RulesDocument>> m_rulesDocuments;
};

/// Whether both paths are equal, or lead to the same existing file.
bool isSameFile(const QString& path, const QString& otherPath);

} // namespace escarp
