#pragma once

#include "app/files/project_controller.h"
#include "app/panels/forms/form.h"

namespace escarp {

/// The form of the project file. Each change is written at once.
class ProjectSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ getForm CONSTANT)

public:
    explicit ProjectSettings(ProjectController& projects);

    bool isOpen() const { return m_isOpen && m_projects.getProject() != nullptr; }
    void setOpen(bool isOpen);
    Form* getForm() { return &m_form; }

    void refresh();

signals:
    void changed();

private:
    using PathList = std::vector<std::string> ProjectFile::*;

    void changeFile(const std::function<void(ProjectFile&)>& change);
    void appendPathFields(Form::Fields& fields, const QString& key, const QString& placeholder, PathList list);
    void appendTargetFields(Form::Fields& fields);

    ProjectController& m_projects;
    bool m_isOpen = false;
    QString m_error; ///< Of the last change.
    Form m_form;
};

} // namespace escarp
