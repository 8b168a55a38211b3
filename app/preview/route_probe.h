#pragma once

#include "app/preview/range_preview.h"

namespace escarp {

enum class SearchView : std::uint8_t { Off, Explored, NextSteps };

/// What the lead unit of the preview makes of one target.
struct Probe {
    std::optional<Route> route{};
    bool thisTurn = false;               ///< `route` ends on the target within this turn, so a click can take it.
    std::optional<Obstacle> obstacle{};  ///< Why not, if it does not.
    std::vector<Explored> explored{};    ///< For `SearchView::Explored`.
    std::vector<FieldEntry> nextSteps{}; ///< For `SearchView::NextSteps`.
    QString summary{};
};

/// Follows the pointer in the preview, and finds the way there.
class RouteProbe : public QObject {
    Q_OBJECT

public:
    RouteProbe(RangePreview& preview, ErrorReporter& errors);

    const Probe& probe() const { return m_probe; }
    void aimAt(std::optional<Place> target);

    const std::vector<Place>& waypoints() const { return m_waypoints; }
    /// Adds one at the end, or removes the one that is there.
    void toggleWaypoint(Place place);
    void clearWaypoints();
    /// Computes the probe again, with its texts in the current language.
    void retranslate() { refresh(); }

    SearchView searchView() const { return m_searchView; }
    void setSearchView(SearchView view);

    /// One line on how `previewUnit` stands to `place`: what it costs to go there, or why it cannot.
    QString verdict(const PreviewUnit& previewUnit, Place place) const;

signals:
    void changed();
    /// On a large board, a way beyond this turn can come a moment after the rest of the probe.
    void farRouteFound();

private:
    struct Scout;
    struct FarRoute {
        std::optional<Route> route{};
        std::optional<Barrier> barrier{}; ///< Without a route: what must be opened first.
    };

    void refresh();
    void search(const PreviewUnit& lead, Place target);
    static FarRoute findFarRoute(Navigator& navigator, const Mover& mover, std::span<const Place> stops);
    void seekFarRoute(const PreviewUnit& lead, const std::vector<Place>& stops);
    void takeFarRoute(FarRoute result);

    RangePreview& m_preview;
    std::optional<Place> m_target;
    std::vector<Place> m_waypoints;
    UnitId m_waypointOwner;
    SearchView m_searchView = SearchView::Off;
    Probe m_probe;
    std::shared_ptr<Scout> m_scout;
    bool m_isLate = false; ///< The far search has outlasted the hover that asked for it.
    TaskQueue m_farSearch;
};

} // namespace escarp
