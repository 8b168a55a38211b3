#pragma once

#include "app/tools/operation_edit.h"
#include "app/tools/tool_manager.h"

namespace escarp {

/// A change to much of the board that has settings. It shows on the board while they are adjusted, and becomes one
/// undo step when it is applied. Any other edit cancels it.
class BoardOperation : public QObject {
    Q_OBJECT

public:
    BoardOperation(DocumentManager& documents, ToolManager& tools);

    /// None while there is no operation.
    std::optional<OperationKind> kind() const { return m_kind; }
    QString title() const;
    const OperationSettings& settings() const { return m_settings; }
    /// What it does or, if it is rejected, why.
    QString summary() const { return m_summary; }
    bool isRejected() const { return m_rejected; }

    /// Scatter and Generate keep to the selection, and Resize starts from its rectangle.
    void open(OperationKind kind);
    /// On a large board the result shows later, and `apply` waits for it.
    void adjust(OperationSettings settings);
    void apply();
    void cancel();

signals:
    void changed();

private:
    UndoLabel getLabel() const;
    void suggestSettings();
    /// Commits if Apply was pressed, and cancels otherwise.
    void end();
    void commit();

    DocumentManager& m_documents;
    ToolManager& m_tools;
    std::unique_ptr<EditSession> m_session; ///< Set while there is an operation.
    std::optional<OperationKind> m_kind;
    OperationSettings m_settings;
    std::shared_ptr<const Selection> m_selection; ///< This and the count are as they were at the start.
    std::size_t m_tileCount = 0;
    QString m_summary;
    bool m_rejected = false;
    bool m_applying = false; ///< Apply was pressed, and waits for the preview to be worked out.
};

} // namespace escarp
