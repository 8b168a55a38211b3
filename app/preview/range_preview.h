#pragma once

#include "app/preview/scenario_preview.h"
#include "core/movement/navigator.h"

namespace escarp {

/// A unit whose range is on show: one of the level's, or a trial unit that exists only in the preview.
struct PreviewUnit {
    Unit unit{}; ///< As it stands before any move in the preview.
    bool trial = false;
    bool pinned = false;
    int slot = 0; ///< Picks its colour, and stays the same while it is on show.
    std::optional<Navigator> navigator{};
    std::vector<Reached> range{};

    const Reached* reached(Place place) const;
    Colour colour() const;
};

/// The ranges on show, kept fresh under every edit. Moves made here never touch the level.
class RangePreview : public QObject {
    Q_OBJECT

public:
    static constexpr int mostRanges = 4;
    static constexpr std::array<Colour, mostRanges> colours{0x38d6ff, 0xffa53d, 0xf06bff, 0xf5f56a};
    static constexpr Colour bothColour = 0xffffff; ///< In a comparison, where both types can go.

    explicit RangePreview(DocumentManager& documents);

    const Level& level() const { return m_documents.shownLevel(); }
    ScenarioPreview& scenario() { return m_scenario; }
    const ScenarioPreview& scenario() const { return m_scenario; }
    const std::vector<PreviewUnit>& previewUnits() const { return m_previewUnits; }
    /// The one whose range is filled in, and that clicks move. Null only if `previewUnits` is empty.
    const PreviewUnit* lead() const;
    /// The lead's stand-in of another unit type, while two types are compared.
    const PreviewUnit* comparisonUnit() const { return m_comparisonUnit ? &*m_comparisonUnit : nullptr; }
    /// The level's units where the preview has moved them, and the trial units.
    const Units& shownUnits() const { return m_shown; }
    Mover moverOf(const PreviewUnit& previewUnit) const;
    /// Queries keep tables, hence not const.
    Navigator& navigatorOf(const PreviewUnit& previewUnit);

    /// Each of these two makes a new lead, and drops the former one unless it is pinned.
    void follow(const UnitId& unit);
    void tryUnit(Unit unit);
    void setPinned(const UnitId& unit, bool pinned);
    void remove(const UnitId& unit);
    /// Empty: no comparison.
    void compareWith(const UnitTypeId& type);

    RangeOptions options() const { return m_options; }
    void setOptions(RangeOptions options);
    /// Later turns that may cover much of a huge board are found in the background. Until then ranges hold this turn.
    bool isSearching() const { return m_laterTurns.isBusy(); }

    /// Sends the lead along a route that starts where it stands.
    void travel(const Route& route);
    /// Gives every unit its points back, where it now stands.
    void startNextTurn();
    bool hasMoves() const { return !m_progress.empty(); }
    /// Puts every unit back.
    void resetMoves();
    /// Puts every unit back and keeps only the pinned ranges.
    void leave();
    /// While set aside, for a playtest, it shows no ranges and no units, and forgets nothing.
    void setAside(bool aside);

signals:
    void rangesChanged();
    void unitsChanged();
    void travelled(const escarp::UnitId& unit, const escarp::Route& route);
    void rejected(const QString& reason);

private:
    struct Progress {
        MoveState state;
        Side facing = 0;
    };

    void makeLead(Unit unit, bool trial);
    void add(PreviewUnit previewUnit);
    void onLevelChanged(const ChangeSet& changes);
    void rebindUnits();
    bool rebind(PreviewUnit& previewUnit) const;
    void refreshUnits();
    void refreshRanges();
    void seekLaterTurns();
    /// `m_previewUnits`, then the comparison unit.
    std::vector<PreviewUnit*> listUnitsWithComparison();

    DocumentManager& m_documents;
    ScenarioPreview m_scenario{m_documents};
    const Level* m_boundLevel = &level(); ///< The level that the navigators refer to.
    Units m_documentUnits;                ///< As they were at the last change. An edit of one puts all units back.
    std::vector<PreviewUnit> m_previewUnits;
    std::optional<std::vector<PreviewUnit>> m_aside;
    std::vector<UnitId> m_lostPins; ///< Pinned units that an edit removed. Undoing or cancelling it pins them again.
    UnitId m_lead;
    UnitTypeId m_comparisonType;
    std::optional<PreviewUnit> m_comparisonUnit;
    RangeOptions m_options{.bands = true};
    std::map<UnitId, Progress> m_progress;
    Units m_shown;
    Occupancy m_occupancy;           ///< Trial units block no unit, so several can start from one tile.
    bool m_isOccupancyStale = false; ///< The cells that an unchanged unit covers may have changed.
    TaskQueue m_laterTurns{m_documents};
};

} // namespace escarp
