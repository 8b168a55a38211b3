#include "app/preview/route_probe.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"

#include <utility>

namespace escarp {

/// The background's own level and tables, which last from one hover to the next.
struct RouteProbe::Scout {
    Scout(Level snapshot, const UnitType& type, Occupancy units)
        : level(std::move(snapshot)), others(std::move(units)), navigator(level, type) {}

    Level level;
    Occupancy others;
    Navigator navigator;
};

RouteProbe::RouteProbe(RangePreview& preview, ErrorReporter& errors) : m_preview(preview), m_farSearch(errors) {
    connect(&m_farSearch, &TaskQueue::failed, this, [this] { m_scout.reset(); });
    connect(&preview, &RangePreview::rangesChanged, this, [this] {
        m_scout.reset();
        refresh();
    });
}

void RouteProbe::aimAt(std::optional<Place> target) {
    if (std::exchange(m_target, target) != target) {
        refresh();
    }
}

void RouteProbe::toggleWaypoint(Place place) {
    if (std::erase(m_waypoints, place) == 0) {
        m_waypoints.push_back(place);
    }
    refresh();
}

void RouteProbe::clearWaypoints() {
    m_waypoints.clear();
    refresh();
}

void RouteProbe::setSearchView(SearchView view) {
    m_searchView = view;
    refresh();
}

QString RouteProbe::verdict(const PreviewUnit& previewUnit, Place place) const {
    const Reached* const reached = previewUnit.reached(place);
    if (reached != nullptr && reached->canStop) {
        const QString cost = costText(reached->cost);
        if (reached->turn > 1) {
            return tr("Costs %1, in turn %2").arg(cost).arg(reached->turn);
        }
        return (reached->band > 0 ? tr("Costs %1, with a dash") : tr("Costs %1")).arg(cost);
    }
    const auto obstacle = m_preview.navigatorOf(previewUnit).whyNot(m_preview.moverOf(previewUnit), place);
    return obstacle ? capitalised(messageOf(obstacle->reason)) : tr("Needs a dash");
}

void RouteProbe::refresh() {
    const PreviewUnit* const lead = m_preview.lead();
    if (const UnitId owner = lead != nullptr ? lead->unit.id : UnitId{}; owner != m_waypointOwner) {
        m_waypointOwner = owner;
        m_waypoints.clear();
    }
    m_farSearch.cancel();
    m_probe = {};
    if (lead != nullptr && m_target && !lead->range.empty()) {
        search(*lead, *m_target);
    }
    emit changed();
}

void RouteProbe::search(const PreviewUnit& lead, Place target) {
    Navigator& navigator = m_preview.navigatorOf(lead);
    const Mover mover = m_preview.moverOf(lead);
    std::vector<Place> stops = m_waypoints;
    if (stops.empty() || stops.back() != target) {
        stops.push_back(target);
    }

    m_probe.route = navigator.route(mover, stops, {.thisTurn = true});
    m_probe.thisTurn = m_probe.route.has_value();
    if (m_probe.thisTurn) {
        const bool dashes = m_probe.route->steps.back().state.spent > navigator.type().move;
        m_probe.summary = (dashes ? tr("Costs %1, with a dash") : tr("Costs %1")).arg(costText(m_probe.route->cost()));
    } else {
        m_probe.obstacle = navigator.whyNot(mover, target);
        m_probe.summary = toSingleLine(m_probe.obstacle ? capitalised(messageOf(m_probe.obstacle->reason))
                                                        : tr("Too far by these waypoints"));
        seekFarRoute(lead, stops);
    }

    constexpr std::size_t mostMarks = 20000; // More than a screen can show.
    if (m_searchView == SearchView::Explored) {
        m_probe.explored = navigator.explored(mover, target, mostMarks);
    } else if (m_searchView == SearchView::NextSteps) {
        m_probe.nextSteps = navigator.fieldTowards(mover, target, mostMarks);
    }
}

RouteProbe::FarRoute RouteProbe::findFarRoute(Navigator& navigator, const Mover& mover, std::span<const Place> stops) {
    std::optional<Route> route = navigator.route(mover, stops, {.approach = true});
    std::optional<Barrier> barrier = route ? std::nullopt : navigator.findBarrier(mover, stops.back());
    return {std::move(route), std::move(barrier)};
}

void RouteProbe::seekFarRoute(const PreviewUnit& lead, const std::vector<Place>& stops) {
    const Mover mover = m_preview.moverOf(lead);
    if (TaskQueue::isShort(m_preview.level().board.tileCount())) {
        takeFarRoute(findFarRoute(m_preview.navigatorOf(lead), mover, stops));
        return;
    }
    if (!m_scout) {
        m_scout = std::make_shared<Scout>(m_preview.level(), lead.navigator->type(), *mover.others);
    }
    m_farSearch.restart(
        [scout = m_scout, mover, stops](WorkProgress&) {
            return findFarRoute(scout->navigator, {mover.start, mover.team, mover.self, &scout->others}, stops);
        },
        [this](FarRoute result) {
            takeFarRoute(std::move(result));
            if (m_isLate) {
                emit changed();
                emit farRouteFound();
            }
        });
    constexpr int milliseconds = 4;
    m_isLate = false;
    m_isLate = !m_farSearch.waitForResult(milliseconds);
}

void RouteProbe::takeFarRoute(FarRoute result) {
    auto& [route, barrier] = result;
    if (barrier) {
        // If `whyNot` has named an entity, such as the door under the pointer, the range card shows that one too.
        if (!m_probe.obstacle || m_probe.obstacle->reason.code != "entity") {
            m_probe.obstacle = barrier->obstacle;
            m_probe.summary = toSingleLine(capitalised(messageOf(barrier->obstacle.reason)));
        }
    } else if (!route) {
        m_probe.summary += '\n' + tr("No way there");
    } else if (route->steps.size() > 1) {
        const bool arrives = route->steps.back().state.place == m_target;
        const QString way = arrives ? tr("There in turn %1, for %2") : tr("Next to it in turn %1, for %2");
        m_probe.summary += '\n' + way.arg(route->turns()).arg(costText(route->cost()));
    }
    m_probe.route = std::move(route);
}

} // namespace escarp
