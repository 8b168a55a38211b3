#include "app/playtest/wave_play.h"

#include "app/localization/localization.h"
#include "core/model/object_effects.h"

namespace escarp {

WavePlay::WavePlay(std::shared_ptr<const Level> level, TaskQueue& tasks, WaveStage stage)
    : Play(std::move(level), tasks), m_stage(std::move(stage)) {
    m_frames.setInterval(1000 / playtest::WaveTrial::ticksPerSecond);
    connect(&m_frames, &QTimer::timeout, this, &WavePlay::catchUp);
    setPaused(true);
}

void WavePlay::goOn() {
    m_clock.start();
    isPaused() || isOver() ? m_frames.stop() : m_frames.start();
    emit changed();
}

void WavePlay::restart() {
    m_stage.trial.restart();
    m_shots.clear();
    setPaused(true);
}

void WavePlay::catchUp() {
    constexpr qint64 longestFrame = 250; // After a stall, the wave goes on from where it was.
    const qint64 passed = std::min(m_clock.restart(), longestFrame);
    if (tasks().isBusy()) {
        return;
    }
    m_ticksDue += static_cast<double>(passed) / 1000 * speed() * playtest::WaveTrial::ticksPerSecond;
    const bool hadBegun = hasBegun();
    for (; m_ticksDue >= 1 && !isOver(); --m_ticksDue) {
        for (playtest::Shot& shot : m_stage.trial.tick()) {
            m_shots.emplace_back(m_stage.trial.score().seconds, std::move(shot));
        }
    }
    std::erase_if(m_shots, [&](const auto& shot) {
        return isOver() || m_stage.trial.score().seconds - shot.first > secondsOfShot;
    });
    if (isOver() || hadBegun != hasBegun()) {
        m_ticksDue = 0;
        goOn();
    }
    emit frameChanged();
}

void WavePlay::changeTowers(TowerChange change) {
    if (tasks().isBusy()) {
        return;
    }
    workOut(
        routingLabel(),
        [&level = level(), stage = m_stage, change = std::move(change)](WorkProgress& progress) mutable {
            return change(stage, progress).transform([&] {
                stage.updateMarks(level, progress);
                return std::move(stage);
            });
        },
        [this](Result<WaveStage> stage) {
            if (!stage) {
                emit rejected(capitalised(messageOf(stage.error())));
                return;
            }
            m_stage = std::move(*stage);
            emit changed();
        });
}

void WavePlay::setTowerType(TowerTypeId type) {
    changeTowers([type = std::move(type)](WaveStage& stage, const WorkProgress& /*progress*/) {
        stage.towerType = type;
        return Result<void>{};
    });
}

void WavePlay::addBestTowers() {
    changeTowers([](WaveStage& stage, const WorkProgress& progress) {
        stage.trial.addBestTowers(progress);
        return Result<void>{};
    });
}

void WavePlay::removeTowers(std::vector<Place> towers) {
    changeTowers([towers = std::move(towers)](WaveStage& stage, const WorkProgress& progress) {
        return stage.trial.removeTowers(towers, progress);
    });
}

ToolPreview WavePlay::hover(const std::optional<Pointer>& pointer) {
    const auto hit = pointer ? pickSurface(level(), pointer->ray) : std::nullopt;
    ToolPreview toolPreview = hit ? ToolPreview::on(hit->place) : ToolPreview{};
    m_pointed.reset();
    if (hit && m_stage.hasTower(hit->place)) {
        m_pointed = hit->place;
        toolPreview.note = tr("Click to remove this tower");
    } else if (hit && std::ranges::binary_search(m_stage.sealing, hit->place)) {
        toolPreview.rejected = true;
        toolPreview.note = tr("A tower here would seal a lane");
    } else if (hit && ObjectEffectCache(level()).isBuildable(hit->place)) {
        m_pointed = hit->place;
        if (m_stage.trial.findDisplacedTower(m_stage.towerType) != nullptr) {
            toolPreview.note = tr("The oldest tower moves here");
        }
    }
    emit frameChanged();
    return toolPreview;
}

void WavePlay::press(const Pointer& pointer) {
    const auto hit = pickSurface(level(), pointer.ray);
    if (!hit || m_stage.hasTower(hit->place)) {
        pick(pointer);
    } else {
        changeTowers([place = hit->place](WaveStage& stage, const WorkProgress& progress) {
            return stage.trial.placeTower({place, stage.towerType}, progress);
        });
    }
}

void WavePlay::pick(const Pointer& pointer) {
    if (const auto hit = pickSurface(level(), pointer.ray); hit && m_stage.hasTower(hit->place)) {
        removeTowers({hit->place});
    }
}

} // namespace escarp
