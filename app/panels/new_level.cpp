#include "app/panels/new_level.h"

#include "app/files/project_controller.h"
#include "app/panels/forms/fields.h"
#include "app/storage/files.h"
#include "app/storage/project/level_check.h"
#include "core/model/level_art.h"

#include <utility>

namespace escarp {

TypedListModel<PresetItem>* NewLevel::presets() {
    if (m_presets.empty()) {
        m_presets = builtInPresets();
        std::vector<PresetItem> rows;
        rows.reserve(m_presets.size());
        for (const Preset& preset : m_presets) {
            rows.push_back({toQString(preset.id), builtInText(preset.name)});
        }
        m_rows.setItems(rows);
    }
    return &m_rows;
}

void NewLevel::retranslate() {
    if (!std::exchange(m_presets, {}).empty()) {
        presets();
    }
}

void NewLevel::setOpen(bool open) {
    presets();
    if (open && !m_open) {
        loadProjectDefaults();
    }
    m_open = open;
    refresh();
}

void NewLevel::loadProjectDefaults() {
    const OpenedProject* const project = m_projects.getProject();
    m_joinsProject = project != nullptr;
    m_projectDefaults = {};
    if (!m_joinsProject) {
        return;
    }
    m_name = tr("Level %1").arg(project->levelPaths.size() + 1);
    Result<OpenedLevel> example = OpenedLevel{m_documents.level()};
    if (m_projects.findLevelPath(m_documents.active()).isEmpty()) {
        example = project->levelPaths.isEmpty() ? OpenedLevel() : openProjectLevel(project->levelPaths.front());
    }
    if (example) {
        m_projectDefaults = example->level;
        m_grid = m_projectDefaults.grid();
    }
}

bool NewLevel::usesProjectRules() const {
    return m_joinsProject && m_projects.getProject() != nullptr && !m_projects.getProject()->file.rulesFile.empty();
}

void NewLevel::createInProject() {
    const QString rulesPath = m_projects.getProject()->getRulesPath();
    Result<Rules> rules =
        usesProjectRules() ? openRules(rulesPath) : withTranslatedNames({.rules = m_presets[m_preset].rules}).rules;
    if (rules && rules->terrains.empty()) {
        rules = std::unexpected(inFile({"no-terrain", ESCARP_TR("the rules have no terrain")}, rulesPath));
    }
    if (!rules) {
        m_files.prompts().showError(tr("The level was not created."), textOf(rules.error()));
        return;
    }
    Level level = blankLevel(*rules, m_grid, m_width, m_height);
    level.settings.teams = m_projectDefaults.settings.teams;
    level.settings.rows = m_projectDefaults.settings.rows;
    level.settings.stepHeight = m_projectDefaults.settings.stepHeight;
    if (const ArtProjection& projection = m_projectDefaults.art->projection;
        projection != ArtProjection() && m_grid.shape() == m_projectDefaults.grid().shape()) {
        level.art.detach().projection = projection;
        level.art.detach().projection.frame = {};
    }
    if (m_projects.createLevel(m_name, std::move(level))) {
        setOpen(false);
    }
}

void NewLevel::appendProjectFields(Form::Fields& fields) {
    if (m_joinsProject) {
        fields.insert(fields.begin(), {.kind = Form::Entry,
                                       .key = "levelName",
                                       .label = tr("Name"),
                                       .text = m_name,
                                       .enter = [this](const QString& text) {
                                           m_name = text.trimmed().isEmpty() ? m_name : text.trimmed();
                                           refresh();
                                       }});
    }
    fields.push_back({.kind = Form::Toggle,
                      .key = "joinsProject",
                      .label = tr("In the project"),
                      .choice = m_joinsProject ? 1 : 0,
                      .choose = [this](int choice) {
                          m_joinsProject = choice != 0;
                          refresh();
                      }});
}

void NewLevel::setPreset(int index) {
    m_preset = index;
    m_grid = m_presets[index].grid;
    refresh();
}

QString NewLevel::summary() const {
    if (usesProjectRules()) {
        return tr("It shares the rules in %1, and starts with the teams of the project's levels.")
            .arg(toQString(m_projects.getProject()->file.rulesFile));
    }
    return m_presets.empty() ? QString() : builtInText(m_presets[m_preset].summary);
}

QString NewLevel::caveats() const {
    if (m_presets.empty() || usesProjectRules()) {
        return {};
    }
    return tr("Like: %1\nLeaves out: %2")
        .arg(builtInText(m_presets[m_preset].resembles), builtInText(m_presets[m_preset].notModelled));
}

void NewLevel::create() {
    if (m_joinsProject) {
        createInProject();
        return;
    }
    setOpen(false);
    m_files.create(withTranslatedNames(blankLevel(m_presets[m_preset].rules, m_grid, m_width, m_height)));
}

void NewLevel::refresh() {
    const auto side = [this](const QString& key, const QString& label, int& cells) {
        return numberOption(key, label, cells, [this, &cells](int requested) {
            cells = std::clamp(requested, 1, limits::boardSide);
            refresh();
        });
    };
    Form::Fields fields{
        {.kind = Form::Choice,
         .key = "grid",
         .label = tr("Grid"),
         .choices = {tr("Squares"), tr("Flat hexes, odd columns shifted"), tr("Flat hexes, even columns shifted"),
                     tr("Pointy hexes, odd rows shifted"), tr("Pointy hexes, even rows shifted")},
         .choice = static_cast<int>(m_grid.shape()),
         .choose =
             [this](int choice) {
                 m_grid = Grid(static_cast<GridShape>(choice));
                 refresh();
             }},
        side("columns", tr("Columns"), m_width),
        side("rowCount", tr("Rows"), m_height),
    };
    if (m_projects.getProject() != nullptr) {
        appendProjectFields(fields);
    }
    m_form.setFields(std::move(fields));
    emit changed();
}

Level blankLevel(const Rules& rules, Grid grid, int width, int height) {
    Level level{.settings = {.grid = grid}, .rules = rules};
    const Tile ground{1, level.board.terrainKey(rules.terrains.front().id)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            level.board.set({x, y}, ground);
        }
    }
    return level;
}

} // namespace escarp
