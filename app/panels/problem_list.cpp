#include "app/panels/problem_list.h"

#include "app/assets/asset_monitor.h"
#include "app/documents/document_manager.h"
#include "app/files/prompts.h"
#include "app/localization/localization.h"
#include "app/panels/scenario_panel.h"
#include "app/preview/lane_watch.h"
#include "app/preview/live_analysis.h"
#include "app/preview/view_options.h"

#include <QDir>

#include <ranges>

namespace escarp {

ProblemList::ProblemList(DocumentManager& documents, LiveAnalysis& analysis, ViewOptions& view, ScenarioPanel& scenario,
                         AssetMonitor& assets, Prompts& prompts)
    : m_documents(documents), m_analysis(analysis), m_view(view), m_scenario(scenario), m_assets(assets),
      m_prompts(prompts) {
    connect(&assets, &AssetMonitor::problemsChanged, this, &ProblemList::refresh);
    connect(&analysis, &LiveAnalysis::problemsChanged, this, &ProblemList::refresh);
    connect(&analysis, &LiveAnalysis::progressed, this, &ProblemList::changed);
}

QString ProblemList::summary() const {
    if (isCancelled() || progress() >= 0) {
        return isCancelled() ? tr("Not checked") : tr("Checking…");
    }
    QStringList parts;
    if (m_errors > 0) {
        parts << tr("Errors: %L1").arg(m_errors);
    }
    if (m_warnings > 0) {
        parts << tr("Warnings: %L1").arg(m_warnings);
    }
    return parts.isEmpty() ? tr("No problems") : parts.join("  ");
}

double ProblemList::progress() const {
    return m_analysis.progress().value_or(-1);
}

bool ProblemList::isCancelled() const {
    return m_analysis.isCancelled();
}

void ProblemList::refresh() {
    std::vector<ProblemItem> rows;
    m_errors = m_analysis.count(Severity::Error);
    m_warnings = m_analysis.count(Severity::Warning);
    for (const Problem& problem : m_analysis.problems()) {
        rows.push_back({capitalised(problem.message(messageOf)), toQString(problem.at.toString()),
                        problem.severity == Severity::Error, problem.dismissed,
                        problem.fix && !problem.dismissed ? messageOf(problem.fix->label) : QString(),
                        problem.what.code != unresolvedConflict});
    }
    constexpr std::size_t maxAssetRowCount = 200;
    m_warnings += static_cast<int>(m_assets.getProblems().size());
    for (const AssetProblem& asset : m_assets.getProblems() | std::views::take(maxAssetRowCount)) {
        rows.push_back({.message = capitalised(messageOf(describeAssetProblem(asset))) + ": " + messageOf(asset.error),
                        .fix = tr("Relink…"),
                        .canDismiss = false});
    }
    m_rows.setItems(rows);
    emit changed();
}

std::optional<Problem> ProblemList::freshProblem(int row) {
    LiveAnalysis& analysis = m_analysis;
    if (row < 0 || row >= std::ssize(analysis.problems())) {
        return std::nullopt;
    }
    const std::pair requested{analysis.problems()[row].what.code, analysis.problems()[row].at};
    m_documents.active().endInteraction(); // A preview that the edit would take back must not be what is checked.
    if (isSmall(m_documents.level().board)) {
        analysis.finish();
    }
    const auto found = std::ranges::find(analysis.problems(), requested, [](const Problem& problem) {
        return std::pair(problem.what.code, problem.at);
    });
    return found != analysis.problems().end() ? std::optional(*found) : std::nullopt;
}

void ProblemList::visit(int row) {
    if (row < 0 || row >= std::ssize(m_analysis.problems())) {
        return;
    }
    const Problem problem = m_analysis.problems()[row];
    const std::vector<Place> places = problem.listPlaces();
    if (m_scenario.showProblem(problem)) {
        m_view.requestReveal(places);
        return;
    }
    const Unit* const unit = problem.what.code.starts_with("unit") ? m_documents.level().unitAt(problem.at) : nullptr;
    m_documents.active().select(unit != nullptr ? Selection::of<Unit>(unit->id) : Selection{places, problem.at});
    m_view.requestCentring(places);
}

void ProblemList::relinkAsset(std::size_t index) {
    const AssetProblem asset = m_assets.getProblems().at(index);
    const QFileInfo file(toQString(asset.path));
    const bool isLocal = asset.error.code != "asset-not-local";
    const QString directory =
        isLocal && file.dir().exists() ? file.path() : QFileInfo(m_documents.active().origin().path).path();
    const QString filter = asset.isModel ? tr("3D models") + " (*.glb *.gltf)" : tr("Images") + " (*.png *.jpg *.jpeg)";
    if (const QString path = m_prompts.askForFileToRead(tr("Relink %1").arg(file.fileName()), directory, {filter});
        !path.isEmpty()) {
        m_assets.relinkAsset(asset.path, path);
    }
}

void ProblemList::fix(int row) {
    if (const auto index = row - std::ssize(m_analysis.problems());
        index >= 0 && index < std::ssize(m_assets.getProblems())) {
        relinkAsset(index);
        return;
    }
    if (const auto problem = freshProblem(row); problem && problem->fix && m_analysis.isFresh()) {
        m_documents.active().edit(UndoLabel("Fix: %1").arg(problem->fix->label), [&](Transaction& edit) {
            problem->fix->apply(edit);
            return Result<void>{};
        });
    }
}

void ProblemList::setDismissed(int row, bool dismissed) {
    if (const auto problem = freshProblem(row)) {
        m_documents.active().edit(dismissed ? UndoLabel("Dismiss problem") : UndoLabel("Restore problem"),
                                  [&](Transaction& edit) {
                                      escarp::setDismissed(edit, {&*problem, 1}, dismissed);
                                      return Result<void>{};
                                  });
    }
}

void ProblemList::dismissWarnings() {
    m_documents.active().endInteraction();
    std::vector<Problem> warnings;
    std::ranges::copy_if(m_analysis.problems(), std::back_inserter(warnings), [](const Problem& problem) {
        return problem.severity == Severity::Warning && !problem.dismissed;
    });
    m_documents.active().edit(UndoLabel("Dismiss warnings"), [&](Transaction& edit) {
        escarp::setDismissed(edit, warnings, true);
        return Result<void>{};
    });
}

void ProblemList::cancelOrResume() {
    if (isCancelled()) {
        m_analysis.resume();
    } else {
        m_analysis.cancel();
    }
}

} // namespace escarp
