#pragma once

#include "app/panels/forms/form.h"
#include "core/formats/presets.h"

namespace escarp {

class DocumentManager;
class FileController;
class ProjectController;

struct PresetItem {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)

public:
    QString key{};
    QString name{};

    bool operator==(const PresetItem&) const = default;
};

/// The New Level dialog: a preset, a grid and a size. In a project, it takes a name and uses the project's rules.
class NewLevel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(int preset READ preset WRITE setPreset NOTIFY changed)
    Q_PROPERTY(bool usesProjectRules READ usesProjectRules NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString caveats READ caveats NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* presets READ presets CONSTANT)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    NewLevel(const DocumentManager& documents, FileController& files, ProjectController& projects)
        : m_documents(documents), m_files(files), m_projects(projects) {}

    bool isOpen() const { return m_open; }
    void setOpen(bool open);
    int preset() const { return m_preset; }
    void setPreset(int index);
    bool usesProjectRules() const;
    QString summary() const;
    /// What the preset resembles, and what it leaves out.
    QString caveats() const;
    TypedListModel<PresetItem>* presets();
    Form* form() { return &m_form; }

    Q_INVOKABLE void create();
    /// For a change of language.
    void retranslate();

signals:
    void changed();

private:
    void refresh();
    void appendProjectFields(Form::Fields& fields);
    /// Takes the grid, the teams and the scale from a level of the project.
    void loadProjectDefaults();
    void createInProject();

    const DocumentManager& m_documents;
    FileController& m_files;
    ProjectController& m_projects;
    bool m_joinsProject = false;
    QString m_name;
    Level m_projectDefaults;
    bool m_open = false;
    std::vector<Preset> m_presets; ///< Read when they are first shown.
    int m_preset = 0;
    Grid m_grid;
    int m_width = 14;
    int m_height = 14;
    TypedListModel<PresetItem> m_rows;
    Form m_form;
};

/// Open ground at height 1, from 0,0.
Level blankLevel(const Rules& rules, Grid grid, int width, int height);

} // namespace escarp
