#pragma once

#include "app/playtest/play.h"
#include "app/playtest/wave_stage.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace escarp {

/// A wave in the editor: its clock, and the trial towers that the designer places. It starts paused.
class WavePlay : public Play {
    Q_OBJECT

public:
    static constexpr double secondsOfShot = 0.25;

    /// `stage` is of `level`.
    WavePlay(std::shared_ptr<const Level> level, TaskQueue& tasks, WaveStage stage);

    static QString routingLabel() { return tr("Finding the routes…"); }

    const playtest::WaveTrial& trial() const { return m_stage.trial; }
    bool hasBegun() const { return m_stage.trial.score().total(&playtest::Stream::sent) > 0; }
    /// Those of the last `secondsOfShot`, with the wave's time at each.
    const std::deque<std::pair<double, playtest::Shot>>& shots() const { return m_shots; }
    /// The tower under the pointer, or where a click would try to put one.
    const std::optional<Place>& pointed() const { return m_pointed; }

    /// Of the tower that a click places.
    const TowerTypeId& getTowerType() const { return m_stage.towerType; }
    void setTowerType(TowerTypeId type);
    void addBestTowers();
    void removeTowers(std::vector<Place> towers);

    ToolPreview hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void pick(const Pointer& pointer) override;
    std::shared_ptr<const Overlay> overlay() override { return m_stage.marks; }
    void restart() override;
    bool isOver() const override { return m_stage.trial.over(); }

protected:
    void goOn() override;

private:
    using TowerChange = std::function<Result<void>(WaveStage&, const WorkProgress&)>;

    /// The wave stands still until the change is made or rejected.
    void changeTowers(TowerChange change);
    void catchUp();

    WaveStage m_stage;
    std::deque<std::pair<double, playtest::Shot>> m_shots;
    std::optional<Place> m_pointed;
    QTimer m_frames;
    QElapsedTimer m_clock;
    double m_ticksDue = 0;
};

} // namespace escarp
