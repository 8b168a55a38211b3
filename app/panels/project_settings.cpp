#include "app/panels/project_settings.h"

#include "app/files/file_filters.h"
#include "app/panels/forms/fields.h"
#include "app/storage/application_formats.h"

#include <QDir>

namespace escarp {
namespace {

/// Sets `paths[index]`, appends if `index` is the size, or removes the entry if `path` is empty.
void setPathEntry(std::vector<std::string>& paths, std::size_t index, const std::string& path) {
    paths.resize(std::max(paths.size(), index + 1));
    paths[index] = path;
    std::erase(paths, "");
}

/// A typed or pasted absolute path becomes relative to the project.
std::string readTypedPath(const OpenedProject& project, const QString& text) {
    const QString path = QDir::fromNativeSeparators(text.trimmed());
    return (QDir::isAbsolutePath(path) ? project.getRelativePath(path) : path).toStdString();
}

} // namespace

ProjectSettings::ProjectSettings(ProjectController& projects) : m_projects(projects) {
    connect(&projects, &ProjectController::projectChanged, this, &ProjectSettings::refresh);
}

void ProjectSettings::setOpen(bool isOpen) {
    m_isOpen = isOpen;
    m_error.clear();
    refresh();
}

void ProjectSettings::changeFile(const std::function<void(ProjectFile&)>& change) {
    const Result<void> result = m_projects.changeFile(change);
    m_error = result ? QString() : capitalised(messageOf(result.error()));
    refresh();
}

void ProjectSettings::appendPathFields(Form::Fields& fields, const QString& key, const QString& placeholder,
                                       PathList list) {
    const std::vector<std::string>& paths = m_projects.getProject()->file.*list;
    for (std::size_t index = 0; index <= paths.size(); ++index) {
        const auto enter = [this, list, index](const QString& text) {
            changeFile([&](ProjectFile& file) {
                setPathEntry(file.*list, index, readTypedPath(*m_projects.getProject(), text));
            });
        };
        Form::Field field{
            .kind = Form::Entry, .key = key + ".add", .label = tr("Add"), .placeholder = placeholder, .enter = enter};
        if (index < paths.size()) {
            field.key = key + '.' + QString::number(index);
            field.label = QString::number(index + 1);
            field.text = toQString(paths[index]);
            field.buttons = createMoveButtons(index, paths.size(), [this, list](std::size_t first, std::size_t second) {
                changeFile([&](ProjectFile& file) { std::swap((file.*list).at(first), (file.*list).at(second)); });
            });
            field.buttons.push_back(
                {"remove", "close", tr("Remove from the project; the files stay"), [enter] { enter({}); }});
        }
        fields.push_back(std::move(field));
    }
}

void ProjectSettings::appendTargetFields(Form::Fields& fields) {
    const FormatRegistry registry = getApplicationFormats();
    const std::vector<ExportTarget>& targets = m_projects.getProject()->file.exports;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Format* const format = registry.findFormat(targets[index].format);
        const auto remove = [this, target = targets[index]] {
            changeFile([&](ProjectFile& file) { std::erase(file.exports, target); });
        };
        fields.push_back({.kind = Form::Entry,
                          .key = "exports." + QString::number(index),
                          .label = format != nullptr ? displayNameOf(*format) : toQString(targets[index].format),
                          .text = toQString(targets[index].path),
                          .enter =
                              [this, index](const QString& text) {
                                  changeFile([&](ProjectFile& file) {
                                      file.exports.at(index).path = readTypedPath(*m_projects.getProject(), text);
                                  });
                              },
                          .buttons = {{"remove", "close", tr("Stop exporting here; the files stay"), remove}}});
    }
    std::vector<const Format*> formats = registry.listWriters();
    std::erase_if(formats, [](const Format* format) { return format->id == levelFormatId; });
    Form::Field add{.kind = Form::Command, .key = "exports.add", .label = tr("Add a target")};
    for (const Format* const format : formats) {
        add.choices << displayNameOf(*format);
    }
    add.choose = [this, formats](int choice) {
        const Format& format = *formats.at(choice);
        changeFile([&](ProjectFile& file) {
            const std::string path = "exports/{name}" + format.extensions.front();
            const bool isTaken = std::ranges::contains(file.exports, path, &ExportTarget::path);
            file.exports.push_back(
                {isTaken ? "exports/{name}-" + format.id + format.extensions.front() : path, format.id});
        });
    };
    fields.push_back(std::move(add));
}

void ProjectSettings::refresh() {
    m_isOpen = isOpen();
    Form::Fields fields;
    if (m_isOpen) {
        if (!m_error.isEmpty()) {
            fields.push_back(note(m_error, Form::Warning));
        }
        fields.push_back(
            {.kind = Form::Entry,
             .key = "rules",
             .label = tr("Rules"),
             .tip = tr("The shared rules that a new level starts from"),
             .text = toQString(m_projects.getProject()->file.rulesFile),
             .enter = [this](const QString& text) {
                 changeFile([&](ProjectFile& file) { file.rulesFile = readTypedPath(*m_projects.getProject(), text); });
             }});
        fields.push_back(heading(tr("Levels")));
        appendPathFields(fields, "levels", tr("A level file, or a directory of them"), &ProjectFile::levels);
        fields.push_back(heading(tr("Default export targets")));
        appendTargetFields(fields);
        fields.push_back(note(tr("{name} is the level's name, and {path} includes its directory. A level's own target "
                                 "replaces the default of the same format.")));
        fields.push_back(heading(tr("Assets")));
        appendPathFields(fields, "assets", tr("A directory of images and models"), &ProjectFile::assets);
        fields.push_back(heading(tr("Scripts")));
        appendPathFields(fields, "scripts", tr("A JavaScript module"), &ProjectFile::scripts);
    }
    m_form.setFields(std::move(fields));
    emit changed();
}

} // namespace escarp
