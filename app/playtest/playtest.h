#pragma once

#include "app/preview/tile_overlay.h"
#include "app/tools/tool_manager.h"
#include "core/playtest/wave_trial.h"

namespace escarp {

class LaneWatch;
class Play;
class SkirmishPlay;
class WavePlay;

/// Plays the open level on a copy. The document is only read, and whatever would change or replace it ends the play.
class Playtest : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Skirmish, Wave };

    Playtest(DocumentManager& documents, RangePreview& preview, ToolManager& tools, LaneWatch& lanes,
             TileOverlay& overlay);
    ~Playtest() override;

    bool isOn() const { return m_play != nullptr; }
    /// Each is null unless that is what is being played.
    Play* play() const { return m_play.get(); }
    SkirmishPlay* skirmish() const;
    WavePlay* wave() const;

    /// With no kind, a skirmish if the level is one. If the level lacks something, `rejected` says what.
    void start(std::optional<Kind> kind = {});
    /// Starts the wave again with `change` made to that of every lane, for this trial only.
    void changeWaves(const std::function<void(Wave&)>& change);
    void stop();
    /// Emits `rejected`.
    void reportError(const QString& message) { emit rejected(message); }

    /// A sentence on what a level lacks.
    static QString lackText(const Diagnostic& lack);

    /// These last from one play to the next.
    int seed() const { return m_seed; }
    const std::vector<playtest::Tower>& towers() const { return m_towers; }

signals:
    void switched();
    /// As those of `Play`.
    void changed();
    void frameChanged();
    void rejected(const QString& reason);

private:
    void begin(Level level, Kind kind);
    void setPlay(std::unique_ptr<Play> fresh);
    void onPlayChanged();

    DocumentManager& m_documents;
    RangePreview& m_preview;
    ToolManager& m_tools;
    LaneWatch& m_lanes;
    TileOverlay& m_overlay;
    std::unique_ptr<Play> m_play;
    Selection m_selection; ///< Put aside while playing.
    int m_seed = 1;
    double m_speed = 1;
    std::optional<std::set<TeamId>> m_designersTeams;
    std::vector<playtest::Tower> m_towers;
};

} // namespace escarp
