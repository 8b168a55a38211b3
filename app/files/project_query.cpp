#include "app/files/project_query.h"

#include "app/localization/localization.h"
#include "app/storage/project/level_check.h"
#include "app/storage/project/parallel.h"

#include <QDir>

namespace escarp {
namespace {

Level readLevelForQuery(const QString& path) {
    Level level = valueOrThrow(openProjectLevel(path)).level;
    if (std::string& rules = level.settings.rulesFile; !rules.empty()) {
        rules = rulesPathOf(rules, path).toStdString();
    }
    return level;
}

} // namespace

ProjectQuery::ProjectQuery(DocumentManager& documents, const ProjectController& projects)
    : m_documents(documents), m_projects(projects), m_task(documents) {
    connect(&m_task, &StreamingTask::progressed, this, &ProjectQuery::changed);
}

void ProjectQuery::restart(Evaluate evaluate, Source source) {
    clear();
    m_levelPaths = m_projects.getProject()->levelPaths;
    m_findings.resize(m_levelPaths.size());
    std::map<QString, Level> openLevels;
    for (int tab = 0; source == Source::OpenLevels && tab < m_documents.count(); ++tab) {
        openLevels[m_projects.findLevelPath(m_documents.at(tab))] = m_documents.at(tab).committedLevel();
    }
    m_task.restart([this, evaluate = std::move(evaluate), openLevels,
                    paths = m_levelPaths](WorkProgress& progress, const StreamingTask::Publish& publish) {
        const auto finish = [&](int index, Findings findings) {
            publish([this, index, findings = std::move(findings)] {
                m_findings[index] = findings;
                ++m_finishedCount;
            });
        };
        const auto evaluateLevel = [&](int index) {
            const auto open = openLevels.find(paths[index]);
            finish(index,
                   evaluate(open != openLevels.end() ? open->second : readLevelForQuery(paths[index]), progress));
        };
        runInParallel(static_cast<int>(paths.size()), 0, progress, evaluateLevel, [&](int index, Diagnostic error) {
            finish(index, {describeReadError(std::move(error), paths[index])});
        });
    });
    emit changed();
}

void ProjectQuery::clear() {
    m_task.cancel();
    m_levelPaths.clear();
    m_findings.clear();
    m_finishedCount = 0;
}

Findings toFindings(LevelMatches matches) {
    Findings findings;
    findings.reserve(matches.size());
    for (LevelMatch& match : matches) {
        findings.push_back({Finding::Kind::Match, std::move(match)});
    }
    return findings;
}

Finding describeReadError(Diagnostic error, const QString& levelPath) {
    if (QDir::fromNativeSeparators(toQString(error.location.file)) == levelPath) {
        error.location.file.clear();
    }
    return {Finding::Kind::Error, {ProjectQuery::tr("Cannot be read: %1").arg(textOf(error))}};
}

} // namespace escarp
