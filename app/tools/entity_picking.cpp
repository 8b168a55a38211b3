#include "app/tools/entity_picking.h"

#include "app/tools/entity_lookup.h"
#include "app/tools/object_pose.h"
#include "core/art/terrain_mesher.h"
#include "core/edit/entity_kinds.h"
#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"

#include <cmath>
#include <limits>

namespace escarp {
namespace {

constexpr double missDistance = std::numeric_limits<double>::infinity();

/// The distance along `ray` at which it enters the box of `pose`, or `missDistance`.
double intersectPose(const Ray& ray, const ObjectPose& pose) {
    const auto toLocal = [&pose](BoardPoint vector) {
        const double cosine = std::cos(pose.heading);
        const double sine = std::sin(pose.heading);
        return std::array{vector.x * cosine + vector.y * sine, vector.y * cosine - vector.x * sine, vector.z};
    };
    const std::array origin = toLocal(ray.origin - pose.base - BoardPoint{0, 0, pose.height * pose.scale / 2});
    const std::array direction = toLocal(ray.direction);
    const std::array halfSize{pose.halfDepth, pose.halfWidth, pose.height / 2};
    double enter = 0;
    double leave = missDistance;
    for (std::size_t axis = 0; axis < origin.size(); ++axis) {
        const double speed = std::abs(direction[axis]) < 1e-12 ? 1e-12 : direction[axis];
        const double first = (-halfSize[axis] * pose.scale - origin[axis]) / speed;
        const double second = (halfSize[axis] * pose.scale - origin[axis]) / speed;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter <= leave ? enter : missDistance;
}

/// The cells over which `ray` is low enough to meet a model before it ends at `end`.
CellRect getCellsAlongRay(const Level& level, const Ray& ray, const Hit& end) {
    constexpr double maxModelHeight = limits::footprint;
    const double length = std::min(maxModelHeight / std::max(std::abs(ray.direction.z), 1e-6), 16.0);
    const CellRect cells =
        CellRect::between(end.place.cell(), level.grid().cellAt(ray.at(end.distance - length).plan()));
    constexpr int margin = limits::footprint;
    return {{cells.min.x - margin, cells.min.y - margin}, {cells.max.x + 1, cells.max.y + 1}};
}

/// The entities that a ray meets, with their sort keys.
class EntityHitList {
public:
    EntityHitList(const Level& level, const Ray& ray, const std::optional<Hit>& ground)
        : m_level(level), m_ray(ray), m_ground(ground) {}

    void testEntity(const Entity& entity) {
        const auto* const object = castEntity<GameObject>(entity);
        if (object != nullptr && findHolder(m_level, *object) != nullptr) {
            return; // It is tested with its holder.
        }
        const BoardPoint base = *getEntityBase(m_level, entity);
        double distance = missDistance;
        if (const auto* const unit = castEntity<Unit>(entity)) {
            distance = findUnitDistance(m_ray, base, m_level.footprintOf(unit->type));
        } else if (object != nullptr) {
            distance = intersectPose(m_ray, getStandingPose(m_level, *object));
        }
        if (!addModelHit(entity, distance) && isOnGroundTile(entity)) {
            const Placement placement = entity.getDefinition().placement;
            const int rank = placement == Placement::Tile ? 1 : 2;
            m_hits.push_back({placement == Placement::Area ? 3 : rank, 0, &entity});
        }
        const std::vector<const Entity*> heldObjects = findHeldObjects(m_level, entity.getReference());
        for (std::size_t index = 0; index < heldObjects.size(); ++index) {
            addModelHit(*heldObjects[index], intersectPose(m_ray, getHeldPose(base, index)));
        }
    }

    std::vector<const Entity*> getSortedEntities() {
        std::ranges::stable_sort(m_hits, {}, [](const EntityHit& hit) { return std::pair(hit.rank, hit.distance); });
        std::vector<const Entity*> entities(m_hits.size());
        std::ranges::transform(m_hits, entities.begin(), &EntityHit::entity);
        return entities;
    }

private:
    struct EntityHit {
        int rank = 0;
        double distance = 0;
        const Entity* entity = nullptr;
    };

    /// False if the ground is nearer than `distance`.
    bool addModelHit(const Entity& entity, double distance) {
        const bool isVisible = distance < (m_ground ? m_ground->distance + 1e-3 : missDistance);
        if (isVisible) {
            m_hits.push_back({0, distance, &entity});
        }
        return isVisible;
    }

    bool isOnGroundTile(const Entity& entity) const {
        const EntityDefinition& definition = entity.getDefinition();
        if (!m_ground || definition.placement == Placement::Edge) {
            return false;
        }
        return definition.placement == Placement::Area
                   ? std::ranges::binary_search(definition.getGeometryProperty().getPlaces(entity), m_ground->place)
                   : std::ranges::contains(getCoveredPlaces(m_level, entity), m_ground->place);
    }

    const Level& m_level;
    Ray m_ray;
    std::optional<Hit> m_ground;
    std::vector<EntityHit> m_hits;
};

} // namespace

CellRect findUnitPickCells(const Level& level, const Ray& ray, const std::optional<Hit>& ground) {
    CellRect cells = ground ? CellRect{ground->place.cell(), ground->place.cell()} : CellRect{};
    if (ray.direction.z < 0) {
        // A unit over a hole stands at height 0.
        const double step = level.settings.stepHeight;
        const double top = std::max(level.board.heightEnvelope().max + 1, 0) * step + limits::footprint;
        const double bottom = std::min(floorHeight(level.board), 0) * step;
        const double maxDistance = ground ? ground->distance : 1e6;
        for (const double height : {top, bottom}) {
            const double distance = std::clamp((height - ray.origin.z) / ray.direction.z, 0.0, maxDistance);
            cells = cells.including(level.grid().cellAt(ray.at(distance).plan()));
        }
    }
    constexpr int margin = limits::footprint;
    return cells.empty()
               ? cells
               : CellRect{{cells.min.x - margin, cells.min.y - margin}, {cells.max.x + margin, cells.max.y + margin}};
}

std::vector<const Entity*> pickEntities(const Level& level, const Ray& ray, int topLayer,
                                        const EntityPredicate& accepts) {
    const auto ground = pickSurface(level, ray, topLayer);
    const auto end = ground ? ground : pickPlane(level, ray, level.board.heightEnvelope().max);
    if (!end) {
        return {};
    }
    const CellRect cells = getCellsAlongRay(level, ray, *end);
    EntityHitList hits(level, ray, ground);
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity* const entity : lookUpEntitiesNear(*store, cells)) {
            const auto anchor = getEntityAnchor(*entity);
            const bool isPoint = entity->getDefinition().placement <= Placement::Edge;
            if (anchor && (!isPoint || (anchor->layer <= topLayer && cells.contains(anchor->cell())))) {
                hits.testEntity(*entity);
            }
        }
    }
    std::vector<const Entity*> entities = hits.getSortedEntities();
    std::erase_if(entities, [&](const Entity* entity) { return !accepts(*entity); });
    return entities;
}

std::optional<std::pair<Place, Side>> pickWall(const Level& level, const Ray& ray, int topLayer) {
    const auto ground = pickSurface(level, ray, topLayer);
    if (!ground) {
        return std::nullopt;
    }
    const CellRect cells = getCellsAlongRay(level, ray, *ground);
    const int cellCount = cells.width() * cells.height();
    std::optional<std::pair<Place, Side>> nearest;
    double nearestDistance = ground->distance;
    for (int index = 0; index < cellCount * std::min(level.board.layerCount(), topLayer + 1); ++index) {
        const Place place{cells.min.x + index % cells.width(), cells.min.y + index % cellCount / cells.width(),
                          index / cellCount};
        for (const auto& [side, wall] : level.board.detail(level.board.at(place)).walls) {
            const ObjectPose edge =
                getStandingPose(level, {.placement = Placement::Edge, .places = {place}, .side = side});
            const double distance = intersectPose(ray, {.base = edge.base,
                                                        .heading = edge.heading,
                                                        .halfDepth = 0.1,
                                                        .halfWidth = level.grid().isHex() ? 0.29 : 0.5,
                                                        .height = TerrainMesher::getWallHeight(level, wall)});
            if (distance < nearestDistance) {
                nearestDistance = distance;
                nearest = {place, side};
            }
        }
    }
    return nearest;
}

} // namespace escarp
