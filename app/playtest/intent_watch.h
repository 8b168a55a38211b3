#pragma once

#include "app/playtest/playtest.h"
#include "app/tasks/task_queue.h"

namespace escarp {

/// What one unit would do on its first turn.
struct Intent {
    Unit unit{};
    Place to{};
    Route route{}; ///< No steps if it stays.
    std::optional<Place> target{};
    Colour colour = 0; ///< As in the legend.
    QString what{};
    QString why{};
};

/// While it is on, keeps the enemies' first turn up to date in the background: the one that a playtest would have if
/// the first team stood still.
class IntentWatch : public QObject {
    Q_OBJECT

public:
    IntentWatch(DocumentManager& documents, const Playtest& playtest, TileOverlay& overlay);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    /// None while playing.
    const std::vector<Intent>& intents() const { return m_intents; }

signals:
    void changed();

private:
    void refresh();

    DocumentManager& m_documents;
    const Playtest& m_playtest;
    TileOverlay& m_overlay;
    bool m_on = false;
    std::vector<Intent> m_intents;
    TaskQueue m_tasks{m_documents};
};

} // namespace escarp
