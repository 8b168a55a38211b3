#include "app/preview/lane_watch.h"

namespace escarp {

LaneWatch::LaneWatch(DocumentManager& documents) : m_documents(documents) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &LaneWatch::restart);
    connect(&documents, &DocumentManager::shownLevelChanged, this, &LaneWatch::refresh);
    connect(&m_tasks, &TaskQueue::failed, this, [this] { m_planner.reset(); });
}

void LaneWatch::restart() {
    m_tasks.cancel();
    m_planner.reset();
    m_outdated = false;
    show({});
    if (!m_documents.shownLevel().lanes.empty()) {
        refresh();
    }
}

void LaneWatch::refresh() {
    const Level& level = m_documents.shownLevel();
    if (level.lanes.empty()) {
        restart();
        return;
    }
    // A search that is under way runs to its end, or a long stroke would never show a route.
    m_outdated = m_tasks.isBusy();
    if (m_outdated) {
        return;
    }
    Level snapshot = level;
    if (!m_planner) {
        m_planner = std::make_shared<LanePlanner>(snapshot, LanePlanner::Fields::Repaired);
    }
    m_tasks.restart(
        [planner = m_planner, snapshot = std::move(snapshot)](WorkProgress& progress) {
            planner->update(snapshot);
            return planner->routes(progress);
        },
        [this](std::vector<LaneRoute> routes) {
            show(std::move(routes));
            if (m_outdated) {
                refresh();
            }
        });
    constexpr int partOfAFrame = 4; // Milliseconds.
    m_tasks.waitForResult(isSmall(level.board) ? partOfAFrame : 0);
}

void LaneWatch::standIn(std::optional<std::vector<LaneRoute>> routes) {
    m_standIns = std::move(routes);
    emit changed();
}

void LaneWatch::finish() {
    m_tasks.waitUntilIdle();
}

void LaneWatch::show(std::vector<LaneRoute> routes) {
    if (!routes.empty() || !m_routes.empty()) {
        m_routes = std::move(routes);
        emit changed();
    }
}

} // namespace escarp
