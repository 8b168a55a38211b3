#pragma once

#include "app/workspace/workspace.h"
#include "tests/support/boards.h"

namespace escarp::test {

/// Answers as it has been told to, and keeps what it was shown.
struct ScriptedPrompts : Prompts {
    Unsaved unsaved = Unsaved::Cancel;
    QMap<QString, Unsaved> unsavedByName{}; ///< Overrides `unsaved`.
    bool agrees = false;
    bool asking = false;
    QString choice{}; ///< Picked wherever it is offered.
    QString answer{};
    QString filterName{}; ///< Part of the filter to choose.
    QStringList shown{};

    Unsaved askAboutUnsaved(const QString& levelName) override {
        shown << "unsaved " + levelName;
        return unsavedByName.value(levelName, unsaved);
    }
    int choose(const QString& question, const QStringList& answers) override {
        shown << question;
        return static_cast<int>(answers.contains(choice) ? answers.indexOf(choice) : agrees ? 0 : answers.size() - 1);
    }
    bool isAsking() const override { return asking; }
    QString askForText(const QString& /*title*/, const QString& /*question*/) override { return {}; }
    QString askForFileToRead(const QString& /*title*/, const QString& /*folder*/,
                             const QStringList& /*filters*/) override {
        return answer;
    }
    QString askForFileToWrite(const QString& /*title*/, const QString& suggestion, const QStringList& filters,
                              QString* filter) override {
        if (filter != nullptr && !filterName.isEmpty()) {
            *filter = filters.filter(filterName).value(0);
        }
        shown << suggestion;
        return answer;
    }
    void showError(const QString& headline, const QString& cause) override { shown << headline + ' ' + cause; }
};

inline constexpr std::array allShapes{GridShape::Square, GridShape::HexFlatOdd, GridShape::HexFlatEven,
                                      GridShape::HexPointyOdd, GridShape::HexPointyEven};

/// A square board with this side has just enough tiles for its edits to run in the background.
inline constexpr int largeBoardSide = 272;

/// A workspace with no window, pointed at from straight above.
struct WorkspaceFixture {
    ScriptedPrompts prompts;
    Workspace workspace{prompts};
    ToolManager& tools = workspace.tools;
    DocumentManager& documents = workspace.documents;
    QStringList errors; ///< All that were reported.

    explicit WorkspaceFixture(Level start) {
        workspace.fileTasks.setTimeout(TaskQueue::noTimeout);
        QObject::connect(&documents, &DocumentManager::errorReported,
                         [this](const QString& error) { errors << error; });
        documents.replaceActive({std::move(start), {"Test"}});
    }

    LevelDocument& document() const { return documents.active(); }
    const Level& level() const { return documents.level(); }

    Pointer over(Cell cell, PlanPoint offset = {}) const {
        const PlanPoint centre = level().grid().centre(cell);
        return {{{centre.x + offset.x, centre.y + offset.y, 100}}};
    }
    void drag(ToolId tool, const std::vector<Pointer>& trail) {
        tools.setTool(tool);
        tools.point(trail.front());
        tools.press(trail.front());
        for (const Pointer& pointer : trail) {
            tools.point(pointer);
        }
        tools.release();
    }
    void drag(ToolId tool, Cell from, Cell to) { drag(tool, {over(from), over(to)}); }
    void click(ToolId tool, Cell cell) { drag(tool, cell, cell); }

    int height(Place place) const { return level().board.at(place).height; }
    std::string terrain(Place place) const { return level().board.terrainId(level().board.at(place).terrain).text; }
    const TileDetail& detail(Place place) const { return level().board.detail(level().board.at(place)); }
};

} // namespace escarp::test
