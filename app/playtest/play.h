#pragma once

#include "app/tasks/task_queue.h"
#include "app/tools/pointer_handler.h"
#include "core/analysis/overlay.h"

#include <QObject>

namespace escarp {

/// A skirmish or a wave that is being played on a copy of the open level. It has the pointer in place of the tool.
class Play : public QObject, public PointerHandler {
    Q_OBJECT

public:
    /// Searches of the whole board go to `tasks`. Whoever ends the play cancels them first.
    Play(std::shared_ptr<const Level> level, TaskQueue& tasks) : m_level(std::move(level)), m_tasks(tasks) {}

    const Level& level() const { return *m_level; }
    /// What a few searches of the whole board come to, for `TaskQueue::runInteractive`.
    static std::size_t stepsToSearch(const Level& level) { return 16 * level.board.tileCount(); }

    virtual std::shared_ptr<const Overlay> overlay() = 0;
    virtual void restart() = 0;
    virtual bool isOver() const = 0;

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused) {
        m_paused = paused;
        goOn();
    }
    /// Against the clock.
    double speed() const { return m_speed; }
    void setSpeed(double speed) {
        m_speed = speed;
        emit changed();
    }

signals:
    /// Not for what follows the pointer or the clock.
    void changed();
    /// For those.
    void frameChanged();
    void rejected(const QString& reason);

protected:
    /// Starts or stops what happens by itself, and emits `changed`.
    virtual void goOn() = 0;

    TaskQueue& tasks() const { return m_tasks; }
    /// As `TaskQueue::runInteractive`. The level lasts for as long as `search` does.
    template <typename Search, typename Done>
    void workOut(const QString& label, Search search, Done done) {
        m_tasks.runInteractive(
            label, stepsToSearch(level()),
            [kept = m_level, search = std::move(search)](WorkProgress& progress) mutable { return search(progress); },
            std::move(done));
    }

private:
    std::shared_ptr<const Level> m_level;
    TaskQueue& m_tasks;
    bool m_paused = false;
    double m_speed = 1;
};

} // namespace escarp
