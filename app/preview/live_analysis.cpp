#include "app/preview/live_analysis.h"

#include "app/preview/lane_watch.h"
#include "app/storage/scripts/active_scripts.h"
#include "core/analysis/views.h"

#include <utility>

namespace escarp {
namespace {

constexpr int slowRunMs = 150;

/// Unless one is chosen, the first team after the first that has units: in most levels, the enemy.
TeamId threateningTeam(const Level& level, const TeamId& chosen) {
    const auto& teams = level.settings.teams;
    if (findById(teams, chosen) != nullptr || teams.empty()) {
        return chosen;
    }
    const auto hasUnits = [&](const Team& team) {
        return std::ranges::any_of(level.units, [&](const auto& entry) { return entry.second.team == team.id; });
    };
    const auto found = std::ranges::find_if(teams.begin() + 1, teams.end(), hasUnits);
    return found != teams.end() ? found->id : teams[teams.size() > 1 && !hasUnits(teams.front()) ? 1 : 0].id;
}

Overlay chokepointsFor(ViewTracker& tracker, const Level& level, const UnitType& type, LiveAnalysis::Findings& found,
                       WorkProgress& progress) {
    std::vector<AnalysisEndpoint>& ends = found.ends = chokepointEnds(level);
    const auto pick = [&](std::string& key, const AnalysisEndpoint* other) -> const AnalysisEndpoint* {
        auto endpoint = std::ranges::find(ends, key, &AnalysisEndpoint::key);
        if (endpoint == ends.end() || &*endpoint == other) {
            endpoint = std::ranges::find_if(ends, [&](const AnalysisEndpoint& each) { return &each != other; });
        }
        key = endpoint == ends.end() ? key : endpoint->key;
        return endpoint == ends.end() ? nullptr : &*endpoint;
    };
    const AnalysisEndpoint* const from = pick(found.shown.from, nullptr);
    const AnalysisEndpoint* const to = pick(found.shown.to, from);
    Overlay overlay = emptyChokepointView();
    if (from != nullptr && to != nullptr) {
        const Chokepoint& chokepoint = tracker.getChokepoint(level, type, *from, *to, progress);
        std::size_t& cutIndex = found.shown.cutIndex;
        cutIndex = cutIndex <= chokepoint.alternatives.size() ? cutIndex : 0;
        overlay = chokepointView(type, *from, *to, chokepoint, cutIndex);
        found.cuts = {chokepoint.tiles};
        found.cuts.append_range(chokepoint.alternatives);
    }
    for (AnalysisEndpoint& end : ends) {
        end.places = {};
        end.units = {};
    }
    return overlay;
}

Overlay overlayFor(ViewTracker& tracker, const Level& level, const UnitId& watcher, LiveAnalysis::Findings& found,
                   WorkProgress& progress) {
    AnalysisChoice& choice = found.shown;
    if (level.rules.unitTypes.empty()) {
        return {phrase(ESCARP_TR("Analysis")), phrase(ESCARP_TR("The rules have no unit type yet."))};
    }
    const UnitType* const chosen = findById(level.rules.unitTypes, choice.type);
    const UnitType& type = chosen != nullptr ? *chosen : getDefaultUnitType(level);
    choice.type = type.id;
    switch (choice.view) {
    case AnalysisView::Threat:
        return tracker.getThreatView(level, choice.team = threateningTeam(level, choice.team), progress);
    case AnalysisView::Sight: {
        const auto unit = level.units.contains(watcher) ? level.units.find(watcher) : level.units.begin();
        return tracker.getSightView(level, unit == level.units.end() ? nullptr : &unit->second, progress);
    }
    case AnalysisView::ArrivalAnalysis: {
        const ArrivalAnalysis& arrivalAnalysis = tracker.getArrivals(level, type, progress);
        found.turns = arrivalAnalysis.table;
        return arrivalView(arrivalAnalysis);
    }
    case AnalysisView::Asymmetry:
        return tracker.getAsymmetryView(level, progress);
    case AnalysisView::Chokepoints:
        return chokepointsFor(tracker, level, type, found, progress);
    default:
        return tracker.getTowerView(level, progress);
    }
}

} // namespace

LiveAnalysis::LiveAnalysis(DocumentManager& documents, TileOverlay& overlay, std::function<ToolState()> getToolState)
    : m_documents(documents), m_overlay(overlay), m_getToolState(std::move(getToolState)) {
    for (Job* const job : {&m_checks, &m_view}) {
        connect(&job->pause, &QTimer::timeout, this, [this, job] {
            if (m_getToolState().isDragging && job->pause.interval() > 0) {
                job->pause.start();
            } else {
                startIfDue(*job);
            }
        });
        connect(&job->tasks, &TaskQueue::changed, this, &LiveAnalysis::progressed);
    }
    connect(&m_checks.tasks, &TaskQueue::failed, this, [this] { m_finder.reset(); });
    connect(&m_view.tasks, &TaskQueue::failed, this, [this] { m_viewTracker.reset(); });
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (!changes.isArtOnly()) {
            invalidate(m_checks);
            invalidate(m_view);
        }
    });
    connect(&documents, &DocumentManager::shownLevelChanged, this, [this](const ChangeSet& changes) {
        if (choice().view != AnalysisView::None && !(changes.affectsArt() && changes.isArtOnly())) {
            invalidate(m_view);
        }
    });
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        for (Job* const job : {&m_checks, &m_view}) {
            job->tasks.cancel();
            job->slowRunCount = 0;
        }
        m_finder.reset();
        m_viewTracker.reset();
        m_problems = {};
        emit problemsChanged();
        show({{choice().view}});
        invalidate(m_checks);
        invalidate(m_view);
    });
    connect(&documents, &DocumentManager::selectionChanged, this, [this] {
        const UnitId unit = m_documents.selection().entity.getId<Unit>();
        if (!unit.empty() && std::exchange(m_watcher, unit) != unit && choice().view == AnalysisView::Sight) {
            invalidate(m_view);
        }
    });
}

void LiveAnalysis::updateToolState() {
    if (choice().view != m_viewAsked) {
        choose(m_choice);
    }
}

AnalysisChoice LiveAnalysis::choice() const {
    AnalysisChoice choice = m_choice;
    if (m_getToolState().paintsBuildable) {
        choice.view = AnalysisView::Towers;
    }
    return choice;
}

void LiveAnalysis::choose(AnalysisChoice choice) {
    m_choice = std::move(choice);
    m_viewAsked = this->choice().view;
    m_view.tasks.cancel();
    m_view.isDue = true;
    m_view.slowRunCount = 0;
    if (m_viewAsked == AnalysisView::None) {
        m_viewTracker.reset();
        show({});
    }
    resume();
    emit choiceChanged();
}

bool LiveAnalysis::isSlow(const Job& job) const {
    constexpr int longRunMs = 1000;
    return !isSmall(m_documents.level().board) &&
           (job.slowRunCount >= 2 || (job.tasks.isBusy() && job.runTimer.hasExpired(longRunMs)));
}

void LiveAnalysis::invalidate(Job& job) {
    constexpr int pauseMs = 400;
    if (std::exchange(m_cancelled, false)) { // The other job is due as well.
        invalidate(&job == &m_checks ? m_view : m_checks);
    }
    job.isDue = true;
    // Quick work is left to end, so that results keep coming throughout a stroke.
    if (isSlow(job)) {
        job.slowRunCount = 2;
        job.tasks.cancel();
    }
    job.pause.start(isSlow(job) ? pauseMs : 0);
    emit progressed();
}

template <typename Work, typename Done>
void LiveAnalysis::start(Job& job, Work work, Done done) {
    job.runTimer.start();
    job.tasks.restart(
        [work = std::move(work)](WorkProgress& progress) {
            QElapsedTimer timer;
            timer.start();
            auto result = work(progress);
            return std::pair(std::move(result), timer.hasExpired(slowRunMs));
        },
        [this, &job, done = std::move(done)](auto timedResult) {
            job.slowRunCount = timedResult.second ? job.slowRunCount + 1 : 0;
            done(std::move(timedResult.first));
            if (!job.pause.isActive()) {
                startIfDue(job);
            }
        });
}

void LiveAnalysis::startIfDue(Job& job) {
    constexpr std::size_t maxListedCount = 500;
    if (m_cancelled || job.tasks.isBusy() || !std::exchange(job.isDue, false)) {
        return;
    }
    if (&job == &m_checks) {
        m_finder = m_finder ? m_finder : std::make_shared<ProblemFinder>();
        start(
            job,
            [finder = m_finder, level = m_documents.level(),
             path = m_documents.active().origin().path](WorkProgress& progress) {
                return finder->find(level, progress, createScriptCheck(path, progress), maxListedCount);
            },
            [this](ProblemListing problems) {
                m_problems = std::move(problems);
                emit problemsChanged();
            });
    } else if (choice().view != AnalysisView::None) {
        m_viewTracker = m_viewTracker ? m_viewTracker : std::make_shared<ViewTracker>();
        start(
            job,
            [tracker = m_viewTracker, level = m_documents.shownLevel(), chosen = choice(),
             watcher = m_watcher](WorkProgress& progress) {
                Findings found{chosen};
                found.overlay = std::make_shared<Overlay>(overlayFor(*tracker, level, watcher, found, progress));
                return found;
            },
            [this](Findings found) { show(std::move(found)); });
    }
}

void LiveAnalysis::show(Findings findings) {
    m_findings = std::move(findings);
    m_overlay.offer(TileOverlay::Source::Analysis, m_findings.overlay);
    emit findingsChanged();
}

std::optional<double> LiveAnalysis::progress() const {
    const auto isWaitedFor = [&](const Job& job) {
        return job.isPending() && (isSlow(job) || (job.tasks.isBusy() && job.runTimer.hasExpired(slowRunMs)));
    };
    if (isSmall(m_documents.level().board) || m_cancelled || (!isWaitedFor(m_checks) && !isWaitedFor(m_view))) {
        return std::nullopt;
    }
    return isFresh() ? 0.9 : m_checks.tasks.progress();
}

void LiveAnalysis::cancel() {
    m_cancelled = true;
    for (Job* const job : {&m_checks, &m_view}) {
        job->isDue = true;
        job->pause.stop();
        job->tasks.cancel();
    }
    emit progressed();
}

void LiveAnalysis::resume() {
    m_cancelled = false;
    for (Job* const job : {&m_view, &m_checks}) {
        job->pause.stop();
        startIfDue(*job);
    }
}

void LiveAnalysis::finish() {
    resume();
    while (m_view.tasks.isBusy() || m_checks.tasks.isBusy()) {
        m_view.tasks.waitForResult();
        m_checks.tasks.waitForResult();
    }
}

} // namespace escarp
