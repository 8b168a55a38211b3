#include "app/playtest/playtest.h"

#include "app/localization/localization.h"
#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"
#include "app/preview/lane_watch.h"
#include "core/playtest/stand_ins.h"

namespace escarp {

Playtest::Playtest(DocumentManager& documents, RangePreview& preview, ToolManager& tools, LaneWatch& lanes,
                   TileOverlay& overlay)
    : m_documents(documents), m_preview(preview), m_tools(tools), m_lanes(lanes), m_overlay(overlay) {
    connect(&documents.tasks(), &TaskQueue::failed, this, &Playtest::stop);
    connect(&documents, &DocumentManager::levelChanged, this, &Playtest::stop);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        m_towers.clear();
        m_designersTeams.reset();
    });
}

Playtest::~Playtest() = default;

SkirmishPlay* Playtest::skirmish() const {
    return qobject_cast<SkirmishPlay*>(play());
}

WavePlay* Playtest::wave() const {
    return qobject_cast<WavePlay*>(play());
}

QString Playtest::lackText(const Diagnostic& lack) {
    return tr("This level cannot be played yet: %1.").arg(messageOf(lack));
}

void Playtest::start(std::optional<Kind> kind) {
    if (!isOn()) {
        m_documents.active().endInteraction();
    }
    const Level level = playtest::withStandIns(m_documents.level());
    begin(level, kind.value_or(level.lanes.empty() || playtest::buildRoster(level) ? Kind::Skirmish : Kind::Wave));
}

void Playtest::changeWaves(const std::function<void(Wave&)>& change) {
    Level level = m_play->level();
    level.lanes.modifyEach([&](Lane& lane) { change(lane.wave); });
    begin(std::move(level), Kind::Wave);
}

void Playtest::begin(Level level, Kind kind) {
    if (isOn()) {
        m_play->setPaused(true);
    }
    const auto copy = std::make_shared<const Level>(std::move(level));
    TaskQueue& tasks = m_documents.tasks();
    tasks.cancel();
    if (kind == Kind::Wave) {
        tasks.runInteractive(
            WavePlay::routingLabel(), Play::stepsToSearch(*copy),
            [copy, towers = m_towers](WorkProgress& progress) { return WaveStage::open(*copy, towers, progress); },
            [this, copy, &tasks](Result<WaveStage> stage) {
                stage ? setPlay(std::make_unique<WavePlay>(copy, tasks, std::move(*stage)))
                      : emit rejected(lackText(stage.error()));
            });
    } else if (const Result<playtest::Roster> roster = playtest::buildRoster(*copy)) {
        setPlay(std::make_unique<SkirmishPlay>(copy, tasks, m_seed,
                                               m_designersTeams.value_or(std::set{roster->teams.front().id})));
    } else {
        emit rejected(lackText(roster.error()));
    }
}

void Playtest::setPlay(std::unique_ptr<Play> fresh) {
    if (!isOn()) {
        m_documents.active().beginInteraction([this] { stop(); });
        m_selection = m_documents.selection();
        m_documents.active().select({});
        m_preview.setAside(true);
    }
    fresh->setSpeed(m_speed);
    connect(fresh.get(), &Play::changed, this, &Playtest::onPlayChanged);
    connect(fresh.get(), &Play::frameChanged, this, &Playtest::frameChanged);
    connect(fresh.get(), &Play::rejected, this, &Playtest::rejected);
    m_play = std::move(fresh);
    onPlayChanged();
    emit switched();
}

void Playtest::onPlayChanged() {
    m_speed = m_play->speed();
    std::vector<LaneRoute> routes;
    if (skirmish() != nullptr) {
        m_seed = skirmish()->seed();
        m_designersTeams = skirmish()->designersTeams();
    } else {
        m_towers = wave()->trial().score().towers;
        for (const auto& route : wave()->trial().getRoutes()) {
            routes.push_back(*route);
        }
    }
    m_documents.setLevelOverride(LevelSource::Playtest,
                                 skirmish() != nullptr ? std::optional(skirmish()->createShownLevel()) : std::nullopt);
    m_lanes.standIn(std::move(routes));
    m_overlay.offer(TileOverlay::Source::Playtest, m_play->overlay());
    m_tools.setPointerHandler(play());
    emit changed();
}

void Playtest::stop() {
    if (!isOn()) {
        return;
    }
    m_documents.tasks().cancel();
    m_documents.active().leaveInteraction();
    m_play.reset();
    m_tools.setPointerHandler(nullptr);
    m_overlay.offer(TileOverlay::Source::Playtest, nullptr);
    m_documents.setLevelOverride(LevelSource::Playtest, std::nullopt);
    m_lanes.standIn(std::nullopt);
    m_preview.setAside(false);
    m_documents.active().select(std::move(m_selection));
    emit switched();
    emit changed();
}

} // namespace escarp
