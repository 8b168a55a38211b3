#include "core/playtest/battle_query_cache.h"

#include "core/analysis/object_reach.h"

namespace escarp::playtest {

namespace {

Level applyBoardChanges(Level level, const BoardChanges& changes) {
    for (const BoardChanges::TileChange& change : changes.tiles) {
        level.board.set(change.place,
                        {change.height, level.board.terrainKey(change.terrain), level.board.at(change.place).detail});
    }
    for (const Entity& entity : changes.entities) {
        level.getStore(entity).setEntity(entity);
    }
    return level;
}

/// The tables of a version grow with the board, so a large board keeps fewer.
std::size_t getMaxVersionCount(const Level& level) {
    constexpr std::size_t maxTileCount = std::size_t{1} << 16U;
    return std::clamp<std::size_t>(maxTileCount / std::max<std::size_t>(level.board.tileCount(), 1), 2, 64);
}

} // namespace

BattleQueryCache::BattleQueryCache(const Level& level) : m_initialLevel(level) {
    const CellRect bounds = level.board.bounds();
    const std::size_t area = std::max(level.board.tileCount(), std::size_t{1} * bounds.width() * bounds.height());
    m_isSmallBoard = area <= std::size_t{96} * 96 && level.board.tileCount() <= std::size_t{64} * 64;
    m_isWideBoard = area > std::size_t{128} * 128;
    m_isLargeBoard = area > EngagementMap::maxExploredTileCount;
    addVersion(nullptr);
}

void BattleQueryCache::addTypeCache(const UnitType& type) {
    std::list<ProfileCache>& profileCaches = m_version->profileCaches;
    UnitType profile = MoveGraph::getProfile(type);
    const auto shared = std::ranges::find(profileCaches, profile, &ProfileCache::profile);
    ProfileCache& profileCache =
        shared != profileCaches.end() ? *shared : profileCaches.emplace_back(std::move(profile));
    UnitTypeCache& typeCache = m_version->typeCaches.emplace_back(&type, &profileCache);
    for (std::size_t item = 0; item < type.loadout.items.size(); ++item) {
        typeCache.spots[item] = &profileCache.spots[type.loadout.items[item].range];
    }
}

void BattleQueryCache::addVersion(std::shared_ptr<const BoardChanges> changes) {
    auto changed =
        std::make_unique<const Level>(changes ? applyBoardChanges(m_initialLevel, *changes) : m_initialLevel);
    m_version = &m_versions.emplace_front(std::move(changes), std::move(changed));
    m_version->effects.emplace(level());
    m_version->roster = createRoster(level());
    m_version->turnByTurn = std::make_unique<Level>(level());
    m_version->turnByTurn->rules.leftover = Leftover::Lost;
    std::map<std::pair<std::string_view, Cost>, std::vector<std::size_t>> similarTypes;
    for (const CombatantSpec& spec : roster().specs) {
        std::vector<std::size_t>& indices = similarTypes[{spec.type->id.text, spec.type->move}];
        const auto shared = std::ranges::find_if(indices, [&](std::size_t index) {
            return m_version->typeCaches[index].type->loadout.items == spec.items();
        });
        if (shared != indices.end()) {
            m_version->typeCacheIndices.push_back(*shared);
        } else {
            m_version->typeCacheIndices.push_back(indices.emplace_back(m_version->typeCaches.size()));
            addTypeCache(*spec.type);
        }
    }
    ++m_createdVersionCount;
    if (m_versions.size() > getMaxVersionCount(m_initialLevel)) {
        m_versions.pop_back();
    }
}

void BattleQueryCache::selectVersion(const std::shared_ptr<const BoardChanges>& changes) {
    const auto known = std::ranges::find_if(m_versions, [&](const BoardVersion& version) {
        return version.changes && changes ? *version.changes == *changes : version.changes == changes;
    });
    if (known == m_versions.end()) {
        addVersion(changes);
    } else {
        m_versions.splice(m_versions.begin(), m_versions, known);
        m_version = &*known;
        m_version->changes = changes;
    }
    invalidateSearches();
}

void BattleQueryCache::invalidateSearches() {
    m_rangeKey = {};
    for (SharedSearch& shared : m_sharedSearches) {
        shared.graph = nullptr;
    }
}

MoveGraph& BattleQueryCache::getGraph(int unit) {
    ProfileCache& profileCache = *getTypeCache(unit).profile;
    if (!profileCache.graph) {
        profileCache.graph = std::make_unique<MoveGraph>(level(), profileCache.profile, m_places);
    }
    return *profileCache.graph;
}

Navigator& BattleQueryCache::getNavigator(int unit, bool byTurns) {
    UnitTypeCache& typeCache = getTypeCache(unit);
    std::optional<Navigator>& navigator = byTurns ? typeCache.byTurns : typeCache.crowded;
    if (!navigator) {
        navigator.emplace(byTurns ? *m_version->turnByTurn : level(), *typeCache.type);
    }
    ++m_navigatorQueryCount;
    return *navigator;
}

BattleWork BattleQueryCache::getWork() const {
    BattleWork work{m_rangeSearch.getSettledCount() + m_scratchSearch.getSettledCount() + m_waypointStateCount,
                    m_units.getVisitCount(), m_navigatorQueryCount};
    for (const SharedSearch& shared : m_sharedSearches) {
        work.statesSettled += shared.search.getSettledCount();
    }
    return work;
}

BarrierGraph& BattleQueryCache::getBarrierGraph() {
    if (!m_version->barriers) {
        m_version->barriers = std::make_unique<BarrierGraph>(level());
    }
    return *m_version->barriers;
}

const std::vector<Place>& BattleQueryCache::getInteractionPositions(int unit, const ObjectId& object) {
    const auto [entry, added] = getTypeCache(unit).interactionPositions.try_emplace(object);
    if (added) {
        entry->second = findInteractionPositions(getEffects(), *getSpec(unit).type, level().objects.at(object));
        m_interactionBytes += sizeof(*entry) + entry->second.size() * sizeof(Place);
    }
    return entry->second;
}

const std::vector<Place>& BattleQueryCache::getEngagementPositions(int unit, int weapon, int enemy) {
    if (!m_version->engagements) {
        m_version->engagements = std::make_unique<EngagementMap>(*m_version->turnByTurn, roster());
    }
    return m_version->engagements->getPositions(unit, weapon, enemy);
}

void BattleQueryCache::trim() {
    constexpr std::size_t maxCachedBytes = std::size_t{48} << 20U;
    constexpr std::size_t maxGraphBytes = std::size_t{128} << 20U;
    if (constexpr std::size_t interval = 1024; ++m_trimCount % interval == 0) {
        std::size_t graphBytes = 0;
        for (BoardVersion& version : m_versions) {
            for (ProfileCache& profileCache : version.profileCaches) {
                graphBytes += profileCache.graph ? profileCache.graph->getByteCount() : 0;
                if (profileCache.graph && graphBytes > maxGraphBytes) {
                    profileCache.graph.reset();
                    invalidateSearches();
                }
            }
        }
    }
    if (m_arena.getByteCount() + m_interactionBytes <= maxCachedBytes) {
        return;
    }
    m_arena.clear();
    m_costTable = {};
    m_interactionBytes = 0;
    for (BoardVersion& version : m_versions) {
        for (UnitTypeCache& typeCache : version.typeCaches) {
            typeCache.reaches = {};
            typeCache.stationaryReaches = {};
            typeCache.interactionPositions.clear();
        }
        for (ProfileCache& profileCache : version.profileCaches) {
            for (auto& [range, table] : profileCache.spots) {
                table = {};
            }
        }
    }
}

} // namespace escarp::playtest
