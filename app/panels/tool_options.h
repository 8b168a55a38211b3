#pragma once

#include "app/panels/forms/form.h"

namespace escarp {

class DocumentManager;
class RangePreview;
class ToolManager;

/// The settings of the current tool, and those that hold for every tool.
class ToolOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString toolName READ toolName NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    Q_PROPERTY(escarp::Form* boardForm READ boardForm CONSTANT)

public:
    ToolOptions(DocumentManager& documents, ToolManager& tools, RangePreview& preview);

    QString toolName() const { return m_toolName; }
    QString hint() const { return m_hint; }
    Form* form() { return &m_form; }
    /// Symmetry, and the active layer.
    Form* boardForm() { return &m_boardForm; }

    void refresh();

signals:
    void changed();

private:
    void addBrushOperationFields(Form::Fields& fields);
    void addStampFields(Form::Fields& fields);
    void addPreviewFields(Form::Fields& fields);
    void addSymmetryField(Form::Fields& fields);
    void addLayerField(Form::Fields& fields);

    DocumentManager& m_documents;
    ToolManager& m_tools;
    RangePreview& m_preview;
    QString m_toolName;
    QString m_hint;
    Form m_form;
    Form m_boardForm;
};

} // namespace escarp
