#include "app/preview/range_preview.h"

#include <utility>

namespace escarp {

const Reached* PreviewUnit::reached(Place place) const {
    const auto found = std::ranges::find(range, place, &Reached::place);
    return found == range.end() ? nullptr : &*found;
}

Colour PreviewUnit::colour() const {
    return RangePreview::colours[slot];
}

RangePreview::RangePreview(DocumentManager& documents) : m_documents(documents) {
    connect(&documents, &DocumentManager::shownLevelChanged, this, &RangePreview::onLevelChanged);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        m_previewUnits.clear();
        m_lostPins.clear();
        m_boundLevel = &level();
        m_documentUnits = m_documents.level().units;
        m_comparisonType = {};
        m_isOccupancyStale = true;
        resetMoves();
    });
}

const PreviewUnit* RangePreview::lead() const {
    const auto found =
        std::ranges::find(m_previewUnits, m_lead, [](const PreviewUnit& previewUnit) { return previewUnit.unit.id; });
    if (found != m_previewUnits.end()) {
        return &*found;
    }
    return m_previewUnits.empty() ? nullptr : &m_previewUnits.back();
}

Mover RangePreview::moverOf(const PreviewUnit& previewUnit) const {
    const auto progress = m_progress.find(previewUnit.unit.id);
    return {progress == m_progress.end() ? MoveState{previewUnit.unit.place} : progress->second.state,
            previewUnit.unit.team, previewUnit.unit.id, &m_occupancy};
}

Navigator& RangePreview::navigatorOf(const PreviewUnit& previewUnit) {
    return &previewUnit == comparisonUnit() ? *m_comparisonUnit->navigator
                                            : *m_previewUnits[&previewUnit - m_previewUnits.data()].navigator;
}

void RangePreview::follow(const UnitId& unit) {
    if (std::ranges::any_of(m_previewUnits,
                            [&](const PreviewUnit& previewUnit) { return previewUnit.unit.id == unit; })) {
        std::erase_if(m_previewUnits, [&](const PreviewUnit& previewUnit) {
            return !previewUnit.pinned && previewUnit.unit.id != unit;
        });
        m_lead = unit;
        refreshUnits();
    } else if (const auto found = level().units.find(unit); found != level().units.end()) {
        makeLead(found->second, false);
    }
}

void RangePreview::tryUnit(Unit unit) {
    unit.id = generateUniqueId<UnitId>("trial", [&](const UnitId& id) { return m_shown.contains(id); });
    m_progress.erase(unit.id);
    makeLead(std::move(unit), true);
}

void RangePreview::makeLead(Unit unit, bool trial) {
    PreviewUnit previewUnit{std::move(unit), trial};
    if (!rebind(previewUnit)) {
        emit rejected(tr("The rules have no unit type “%1”.").arg(QString::fromStdString(previewUnit.unit.type.text)));
        return;
    }
    std::erase_if(m_previewUnits, [](const PreviewUnit& other) { return !other.pinned; });
    if (m_previewUnits.size() == mostRanges) {
        emit rejected(tr("%n ranges are pinned. Unpin one to see another.", nullptr, mostRanges));
        return;
    }
    m_lead = previewUnit.unit.id;
    add(std::move(previewUnit));
    refreshUnits();
}

void RangePreview::add(PreviewUnit previewUnit) {
    while (std::ranges::contains(m_previewUnits, previewUnit.slot, &PreviewUnit::slot)) {
        ++previewUnit.slot;
    }
    m_previewUnits.push_back(std::move(previewUnit));
}

void RangePreview::setPinned(const UnitId& unit, bool pinned) {
    for (PreviewUnit& previewUnit : m_previewUnits) {
        previewUnit.pinned = previewUnit.unit.id == unit ? pinned : previewUnit.pinned;
    }
    emit rangesChanged();
}

void RangePreview::remove(const UnitId& unit) {
    std::erase_if(m_previewUnits, [unit](const PreviewUnit& previewUnit) { return previewUnit.unit.id == unit; });
    refreshUnits();
}

void RangePreview::compareWith(const UnitTypeId& type) {
    m_comparisonType = type;
    refreshUnits();
}

void RangePreview::setOptions(RangeOptions options) {
    m_options = options;
    refreshRanges();
}

void RangePreview::travel(const Route& route) {
    if (route.steps.size() < 2) {
        return;
    }
    const UnitId unit = lead()->unit.id;
    const Grid& grid = level().grid();
    const PlanPoint from = grid.centre(route.steps[route.steps.size() - 2].state.place.cell());
    const PlanPoint to = grid.centre(route.steps.back().state.place.cell());
    m_progress[unit] = {route.steps.back().state, grid.sideFacing({to.x - from.x, to.y - from.y})};
    refreshUnits();
    emit travelled(unit, route);
}

void RangePreview::startNextTurn() {
    for (auto& [unit, progress] : m_progress) {
        progress.state = {progress.state.place};
    }
    refreshRanges();
}

void RangePreview::resetMoves() {
    m_progress.clear();
    refreshUnits();
}

void RangePreview::leave() {
    std::erase_if(m_previewUnits, [](const PreviewUnit& previewUnit) { return !previewUnit.pinned; });
    resetMoves();
}

void RangePreview::setAside(bool aside) {
    if (m_aside) {
        m_previewUnits = *std::exchange(m_aside, std::nullopt);
    }
    if (!aside) {
        m_boundLevel = nullptr; // The navigators have missed any change in the meantime.
        onLevelChanged({});
        return;
    }
    m_aside = std::exchange(m_previewUnits, {});
    m_shown.clear();
    m_comparisonUnit.reset();
    emit unitsChanged();
    emit rangesChanged();
}

void RangePreview::onLevelChanged(const ChangeSet& changes) {
    if (m_aside) {
        return;
    }
    const bool groundLost = std::ranges::any_of(
        m_progress, [&](const auto& entry) { return !level().board.at(entry.second.state.place).exists(); });
    if (std::exchange(m_documentUnits, m_documents.level().units) != m_documents.level().units || groundLost) {
        m_progress.clear();
    }
    const bool isOtherLevel = std::exchange(m_boundLevel, &level()) != &level();
    const auto isLarge = [](const UnitType& type) { return type.footprint > 1; };
    m_isOccupancyStale |= isOtherLevel || changes.rules || changes.geometry ||
                          (!changes.tiles.empty() && std::ranges::any_of(level().rules.unitTypes, isLarge));
    for (PreviewUnit* const previewUnit : listUnitsWithComparison()) {
        isOtherLevel ? previewUnit->navigator.reset() : previewUnit->navigator->levelChanged(changes);
    }
    if (isOtherLevel || changes.affects<Unit>() || changes.rules || changes.geometry || changes.teams || groundLost) {
        rebindUnits();
        refreshUnits();
    } else if (!m_previewUnits.empty()) {
        refreshRanges();
    }
}

void RangePreview::rebindUnits() {
    for (auto previewUnit = m_previewUnits.begin(); previewUnit != m_previewUnits.end();) {
        const bool lost = !rebind(*previewUnit);
        if (lost && previewUnit->pinned && !previewUnit->trial) {
            m_lostPins.push_back(previewUnit->unit.id);
        }
        previewUnit = lost ? m_previewUnits.erase(previewUnit) : previewUnit + 1;
    }
    std::erase_if(m_lostPins, [&](const UnitId& unit) {
        PreviewUnit previewUnit{.unit = {unit}, .pinned = true};
        const bool isBack = rebind(previewUnit);
        if (isBack && m_previewUnits.size() < mostRanges) {
            add(std::move(previewUnit));
        }
        return isBack;
    });
}

/// Reloads the unit and type of `previewUnit` from the level. False if either is gone.
bool RangePreview::rebind(PreviewUnit& previewUnit) const {
    if (!previewUnit.trial) {
        const auto unit = level().units.find(previewUnit.unit.id);
        if (unit == level().units.end()) {
            return false;
        }
        previewUnit.unit = unit->second;
    }
    const std::optional<UnitType> type = level().resolveUnitType(previewUnit.unit);
    if (type && (!previewUnit.navigator || previewUnit.navigator->type() != *type)) {
        previewUnit.navigator.emplace(level(), *type);
    }
    return type.has_value();
}

void RangePreview::refreshUnits() {
    const auto advanced = [&](Unit unit) {
        if (const auto progress = m_progress.find(unit.id); progress != m_progress.end()) {
            unit.place = progress->second.state.place;
            unit.facing = progress->second.facing;
        }
        return unit;
    };
    m_shown = level().units;
    for (const auto& [id, progress] : m_progress) {
        if (level().units.contains(id)) {
            m_shown.at(id) = advanced(level().units.at(id));
        }
    }
    m_occupancy = Occupancy(level(), m_shown, std::exchange(m_isOccupancyStale, false) ? Occupancy() : m_occupancy);
    for (const PreviewUnit& previewUnit : m_previewUnits) {
        m_shown.emplace(previewUnit.unit.id, advanced(previewUnit.unit));
    }

    m_comparisonUnit.reset();
    if (const PreviewUnit* const first = lead()) {
        PreviewUnit comparisonUnit{.unit = first->unit, .trial = true, .slot = (first->slot + 1) % mostRanges};
        comparisonUnit.unit.type = m_comparisonType;
        comparisonUnit.unit.move.reset();
        if (rebind(comparisonUnit)) {
            m_comparisonUnit = std::move(comparisonUnit);
        }
    }
    m_comparisonType = m_comparisonUnit ? m_comparisonType : UnitTypeId{};
    emit unitsChanged();
    refreshRanges();
}

std::vector<PreviewUnit*> RangePreview::listUnitsWithComparison() {
    std::vector<PreviewUnit*> all(m_previewUnits.size());
    std::ranges::transform(m_previewUnits, all.begin(), [](PreviewUnit& previewUnit) { return &previewUnit; });
    if (m_comparisonUnit) {
        all.push_back(&*m_comparisonUnit);
    }
    return all;
}

void RangePreview::refreshRanges() {
    constexpr double furthestAtOnce = 100; // Points, which at one a tile cover 20,000 to 40,000 tiles.
    const std::vector<PreviewUnit*> all = listUnitsWithComparison();
    const bool isLong = m_options.turns > 1 && !TaskQueue::isShort(level().board.tileCount()) &&
                        std::ranges::any_of(all, [&](const PreviewUnit* previewUnit) {
                            return previewUnit->navigator->type().move.toNumber() * m_options.turns > furthestAtOnce;
                        });
    for (PreviewUnit* const previewUnit : all) {
        previewUnit->range =
            previewUnit->navigator->range(moverOf(*previewUnit), {m_options.bands, isLong ? 1 : m_options.turns});
    }
    isLong ? seekLaterTurns() : m_laterTurns.cancel();
    emit rangesChanged();
}

void RangePreview::seekLaterTurns() {
    std::vector<std::pair<UnitType, Mover>> movers;
    for (const PreviewUnit* const previewUnit : listUnitsWithComparison()) {
        movers.emplace_back(previewUnit->navigator->type(), moverOf(*previewUnit));
    }
    m_laterTurns.restart(
        [level = level(), others = m_occupancy, movers, options = m_options](WorkProgress& progress) {
            std::vector<std::vector<Reached>> ranges;
            for (auto [type, mover] : movers) {
                mover.others = &others;
                ranges.push_back(progress.cancelled() ? std::vector<Reached>()
                                                      : Navigator(level, type).range(mover, options));
            }
            return ranges;
        },
        [this](std::vector<std::vector<Reached>> ranges) {
            // Other units would have started the search again, so these are the same, if there are any.
            const std::vector<PreviewUnit*> all = listUnitsWithComparison();
            for (std::size_t index = 0; index < all.size(); ++index) {
                all[index]->range = std::move(ranges.at(index));
            }
            emit rangesChanged();
        });
}

} // namespace escarp
