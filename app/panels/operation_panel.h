#pragma once

#include "app/panels/forms/form.h"

namespace escarp {

class BoardOperation;
class DocumentManager;

/// The settings of a `BoardOperation`, which take the place of the property panel while it lasts.
class OperationPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool rejected READ isRejected NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    OperationPanel(const DocumentManager& documents, BoardOperation& operation);

    bool isOpen() const;
    bool isRejected() const;
    Form* form() { return &m_form; }

    Q_INVOKABLE void apply();
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    void refresh();

    const DocumentManager& m_documents;
    BoardOperation& m_operation;
    Form m_form;
};

} // namespace escarp
