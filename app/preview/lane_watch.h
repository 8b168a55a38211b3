#pragma once

#include "app/documents/document_manager.h"
#include "app/tasks/task_queue.h"
#include "core/analysis/lanes.h"

namespace escarp {

/// Whether work on the whole of a board takes less than a frame, so that it can follow every pointer event.
inline bool isSmall(const Board& board) {
    return board.tileCount() <= std::size_t{96} * 96;
}

/// Keeps the routes of the level's lanes up to date, in the background, also in the middle of a stroke.
class LaneWatch : public QObject {
    Q_OBJECT

public:
    explicit LaneWatch(DocumentManager& documents);

    /// On a large board they can be a few pointer events old.
    const std::vector<LaneRoute>& routes() const { return m_standIns ? *m_standIns : m_routes; }
    /// Gives these in their place, such as those round trial towers, until it is called with nothing.
    void standIn(std::optional<std::vector<LaneRoute>> routes);
    /// Waits until they are those of the level as it is.
    void finish();

signals:
    void changed();

private:
    void restart();
    void refresh();
    void show(std::vector<LaneRoute> routes);

    DocumentManager& m_documents;
    std::vector<LaneRoute> m_routes;
    std::optional<std::vector<LaneRoute>> m_standIns;
    std::shared_ptr<LanePlanner> m_planner; ///< Only the job uses it.
    bool m_outdated = false;
    TaskQueue m_tasks{m_documents};
};

} // namespace escarp
