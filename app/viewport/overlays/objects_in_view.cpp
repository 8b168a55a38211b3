#include "app/viewport/overlays/objects_in_view.h"

#include "app/viewport/block_key.h"

namespace escarp {

std::vector<const Entity*> listObjectsInView(const CameraRig& rig, const Level& level, const EntityKindFilter& kinds,
                                             int topLayer) {
    std::vector<const Entity*> objects;
    if (level.objects.empty()) {
        return objects;
    }
    constexpr int partSide = 8; // Of the parts of a block that are culled separately.
    constexpr int partsAcross = Chunk::side / partSide;
    const Projector projector = rig.projector();
    std::set<Place> chunkColumns;
    for (const BlockKey key : visibleBlocks(level, rig.extent(), rig.camera())) {
        if (key.lodLevel != 0 || !chunkColumns.insert({key.index.x, key.index.y}).second) {
            continue;
        }
        for (int index = 0; index < partsAcross * partsAcross; ++index) {
            const Cell corner{key.origin().x + index % partsAcross * partSide,
                              key.origin().y + index / partsAcross * partSide};
            const CellRect cells{corner, {corner.x + partSide - 1, corner.y + partSide - 1}};
            if (projector.mayShow(SceneBox::around(level, cells))) {
                objects.append_range(level.objects.findEntitiesNear(cells));
            }
        }
    }
    std::erase_if(objects, [&](const Entity* entity) {
        return kinds.isHidden(*entity) || getEntityAnchor(*entity)->layer > topLayer;
    });
    std::ranges::sort(objects, {}, &Entity::getId);
    objects.erase(std::ranges::unique(objects, {}, &Entity::getId).begin(), objects.end());
    return objects;
}

} // namespace escarp
