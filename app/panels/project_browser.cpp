#include "app/panels/project_browser.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/storage/level_files.h"
#include "core/model/art_library.h"

#include <QDirIterator>

#include <set>

namespace escarp {
namespace {

constexpr int maxListedMatchCount = 200;

Findings listProblemFindings(const LevelSummary& summary) {
    if (summary.error) {
        return {describeReadError(*summary.error, summary.path)};
    }
    Findings findings;
    for (const Problem& problem : summary.check->problems) {
        if (!problem.dismissed) {
            const bool hasPlace = !problem.what.code.starts_with("asset-");
            findings.push_back(
                {problem.severity == Severity::Error ? Finding::Kind::Error : Finding::Kind::Warning,
                 {capitalised(problem.message(messageOf)), std::vector<Place>(hasPlace ? 1 : 0, problem.at)}});
        }
    }
    for (const TargetResult& result : *summary.targets) {
        if (result.error) {
            const QString name = QFileInfo(toQString(result.target.path)).fileName();
            findings.push_back({Finding::Kind::Warning,
                                {ProjectBrowser::tr("%1 cannot be exported: %2").arg(name, messageOf(*result.error))}});
        }
    }
    return findings;
}

} // namespace

ProjectBrowser::ProjectBrowser(DocumentManager& documents, FileController& files, ViewOptions& view,
                               ProjectController& projects, const ProjectScanner& scanner)
    : m_documents(documents), m_files(files), m_projects(projects), m_scanner(scanner), m_query(documents, projects),
      m_findings(documents, files, view, maxListedMatchCount) {
    connect(&projects, &ProjectController::projectChanged, this, [this] {
        const OpenedProject* const project = m_projects.getProject();
        if (const QString path = project != nullptr ? project->path : QString(); path != m_projectPath) {
            m_projectPath = path;
            m_isPaneOpen = m_isPaneOpen && project != nullptr;
            setMode(Mode::Levels);
        }
    });
    connect(&scanner, &ProjectScanner::changed, this, &ProjectBrowser::refresh);
    connect(&m_query, &ProjectQuery::changed, this, &ProjectBrowser::refreshFindings);
    connect(&m_findings, &FindingList::aboutToVisit, this, [this] { setPaneOpen(true); });
    connect(&documents, &DocumentManager::tabsChanged, this, [this] {
        if (!m_projectPath.isEmpty() && listOpenStates() != m_openStates) {
            refresh();
        }
    });
}

QString ProjectBrowser::getName() const {
    return m_projects.getProject() != nullptr ? toSingleLine(m_projects.getProject()->getName()) : QString();
}

void ProjectBrowser::setPaneOpen(bool isOpen) {
    m_isPaneOpen = isOpen;
    emit changed();
}

void ProjectBrowser::reveal() {
    setPaneOpen(m_isPaneOpen || !m_documents.isStartPageShown());
}

void ProjectBrowser::requestSearchFocus() {
    reveal();
    emit searchFocusRequested();
}

void ProjectBrowser::setMode(Mode mode) {
    m_searchText.clear();
    if (mode == Mode::Notes) {
        startQuery(mode, [](const Level& level, WorkProgress&) { return toFindings(findNotes(level)); });
        return;
    }
    m_mode = mode;
    m_query.clear();
    refreshFindings();
}

void ProjectBrowser::search(const QString& text) {
    if (text.trimmed().isEmpty()) {
        setMode(Mode::Levels);
        return;
    }
    m_searchText = text;
    startQuery(Mode::Search, [pattern = text.trimmed()](const Level& level, WorkProgress&) {
        return toFindings(findText(level, pattern));
    });
}

void ProjectBrowser::startQuery(Mode mode, ProjectQuery::Evaluate evaluate) {
    m_mode = mode;
    m_query.restart(std::move(evaluate), ProjectQuery::Source::OpenLevels);
}

void ProjectBrowser::showUsages(RuleKind kind, const std::string& id) {
    reveal();
    showUsages({toQString(id), kind, id});
}

void ProjectBrowser::showUsages(const UsageChoice& choice) {
    m_searchText.clear();
    m_usageName = choice.name;
    startQuery(Mode::Usages, [choice](const Level& level, WorkProgress&) {
        return toFindings(choice.kind ? findUsages(level, *choice.kind, choice.id) : findAssetUsages(level, choice.id));
    });
}

Rules ProjectBrowser::getProjectRules() const {
    const QString path = m_projects.getProject()->getRulesPath();
    if (const std::shared_ptr<RulesDocument> document = m_documents.project().findRules(path)) {
        return document->rules();
    }
    return path.isEmpty() ? m_documents.level().rules : openRules(path).value_or(m_documents.level().rules);
}

std::vector<ProjectBrowser::UsageChoice> ProjectBrowser::listAssetChoices(const Rules& rules) const {
    constexpr std::size_t maxAssetCount = 2000;
    const OpenedProject& project = *m_projects.getProject();
    std::set<std::string> paths(std::from_range, listAssetPaths(*rules.art));
    for (const std::string& directory : project.file.assets) {
        QDirIterator files(project.resolvePath(directory), {"*.png", "*.jpg", "*.jpeg", "*.glb", "*.gltf"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext() && paths.size() < maxAssetCount) {
            paths.insert(files.next().toStdString());
        }
    }
    std::vector<UsageChoice> choices;
    choices.reserve(paths.size());
    for (const std::string& path : paths) {
        choices.push_back({project.getRelativePath(toQString(path)), std::nullopt, path});
    }
    return choices;
}

QStringList ProjectBrowser::listUsageChoices(int category) {
    const Rules rules = getProjectRules();
    m_usageChoices.clear();
    const auto addDefinitions = [this](const auto& definitions, RuleKind kind) {
        for (const auto& definition : definitions) {
            m_usageChoices.push_back({toQString(definition.name), kind, definition.id.text});
        }
    };
    switch (category) {
    case 0:
        addDefinitions(rules.terrains, RuleKind::Terrain);
        break;
    case 1:
        addDefinitions(rules.unitTypes, RuleKind::UnitType);
        break;
    case 2:
        addDefinitions(rules.objectTypes, RuleKind::ObjectType);
        break;
    case 3:
        addDefinitions(rules.propTypes, RuleKind::PropType);
        break;
    default:
        m_usageChoices = listAssetChoices(rules);
    }
    QStringList names;
    std::ranges::transform(m_usageChoices, std::back_inserter(names), &UsageChoice::name);
    return toSingleLines(names);
}

void ProjectBrowser::chooseUsage(int index) {
    if (index < std::ssize(m_usageChoices)) {
        showUsages(m_usageChoices[index]);
    }
}

void ProjectBrowser::openLevel(int index) {
    m_files.open(m_projects.getProject()->levelPaths.value(index));
}

QString ProjectBrowser::getSummary() const {
    const int levelCount = m_findings.getLevelCount();
    switch (m_mode) {
    case Mode::Problems:
        return tr("Problems in %n saved level(s)", nullptr, levelCount);
    case Mode::Usages:
        return tr("%1 is used in %n level(s)", nullptr, levelCount).arg(toSingleLine(m_usageName));
    case Mode::Notes:
    case Mode::Search:
        return tr("Found in %n level(s)", nullptr, levelCount);
    case Mode::Levels:
        break;
    }
    QStringList parts{tr("%n level(s)", nullptr, m_cards.rowCount())};
    if (const auto count = std::ranges::count(m_cards.items(), true, &LevelCardItem::needsExport); count > 0) {
        parts << tr("%n to export", nullptr, static_cast<int>(count));
    }
    if (const OpenedProject* const project = m_projects.getProject();
        project != nullptr && !project->warnings.empty()) {
        parts << toSingleLine(messageOf(project->warnings.front()));
    }
    return parts.join(" · ");
}

double ProjectBrowser::getProgress() const {
    if (m_query.isBusy()) {
        return m_query.getProgress();
    }
    return m_scanner.isScanning() ? m_scanner.getScannedCount() / std::max(1.0, 1.0 * m_cards.rowCount()) : -1;
}

bool ProjectBrowser::needsExport() const {
    return std::ranges::any_of(m_cards.items(), &LevelCardItem::needsExport);
}

QStringList ProjectBrowser::listOpenStates() const {
    QStringList paths{m_documents.active().origin().path};
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        if (m_documents.at(tab).isModified()) {
            paths << m_documents.at(tab).origin().path;
        }
    }
    return paths;
}

LevelCardItem ProjectBrowser::createCard(const QString& path) const {
    LevelCardItem card{.name = QFileInfo(path).completeBaseName(),
                       .tip = m_projects.getProject()->getRelativePath(path)};
    const LevelSummary* const summary = m_scanner.findSummary(path);
    card.isScanned = summary != nullptr;
    card.isUnreadable = card.isScanned && summary->error;
    if (card.isUnreadable) {
        card.tip = describeReadError(*summary->error, path).match.text;
    } else if (card.isScanned) {
        card.thumbnail = QString::fromLatin1(summary->thumbnail->toBase64());
        card.errorCount = summary->check->countProblems(Severity::Error);
        card.warningCount = summary->check->countProblems(Severity::Warning);
        if (const std::optional<ExportState> state = getMostUrgentState(*summary)) {
            card.needsExport = *state >= ExportState::Stale;
            card.exportText = card.needsExport ? tr("Export is stale") : tr("Exported");
            card.exportText = *state == ExportState::Failed ? tr("Cannot export") : card.exportText;
        }
    }
    return card;
}

void ProjectBrowser::refresh() {
    std::vector<LevelCardItem> cards;
    m_openStates = listOpenStates();
    if (const OpenedProject* const project = m_projects.getProject()) {
        std::ranges::transform(project->levelPaths, std::back_inserter(cards),
                               std::bind_front(&ProjectBrowser::createCard, this));
        for (qsizetype index = 0; index < m_openStates.size(); ++index) {
            if (const int row = m_openStates[index].isEmpty() ? -1 : project->findLevelIndex(m_openStates[index]);
                row >= 0) {
                (index == 0 ? cards[row].isActive : cards[row].isModified) = true;
            }
        }
    }
    m_cards.setItems(cards);
    refreshFindings();
}

void ProjectBrowser::refreshFindings() {
    const bool listsProblems = m_mode == Mode::Problems && m_projects.getProject() != nullptr;
    const QStringList paths = listsProblems ? m_projects.getProject()->levelPaths : m_query.getLevelPaths();
    std::vector<Findings> findings = m_query.getFindings();
    findings.resize(paths.size());
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (const LevelSummary* const summary = m_scanner.findSummary(paths[index]);
            summary != nullptr && listsProblems) {
            findings[index] = listProblemFindings(*summary);
        } else if (const QString name = QFileInfo(paths[index]).completeBaseName();
                   m_mode == Mode::Search && name.contains(m_searchText.trimmed(), Qt::CaseInsensitive)) {
            findings[index].insert(findings[index].begin(), {.match = {tr("Name of the level")}});
        }
    }
    m_findings.setFindings(paths, findings);
    emit changed();
}

} // namespace escarp
