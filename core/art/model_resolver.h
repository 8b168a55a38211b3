#pragma once

#include "core/art/kit_autotiler.h"
#include "core/art/model_placement.h"
#include "core/art/terrain_mesher.h"

namespace escarp {

/// The one place that decides which models depict a level, for the viewport and the exports. It reads no file, and
/// keeps no reference to a level. It is valid for levels with the same models, grid and row direction as the one that
/// it was constructed from, and is not thread-safe.
class ModelResolver {
public:
    /// A changed tile can change the placements of tiles up to this many cells away.
    static constexpr int influenceRadius = 2;

    explicit ModelResolver(const Level& level);

    const ModelArt& getArt() const { return m_art; }
    const ModelBounds& getBounds(int assetIndex) const { return m_bounds[assetIndex]; }
    const KitAutotiler& getAutotiler() const { return m_autotiler; }

    /// The terrain, props and walls of the chunk at `chunkKey`. Ground columns end at about `floorHeight` steps.
    std::vector<ModelPlacement> placeChunk(const Level& level, Place chunkKey, int floorHeight) const;
    /// None if the object has no model. An area has a placement on each of its tiles.
    std::vector<ModelPlacement> placeObject(const Level& level, const GameObject& object) const;
    /// `heading` is in radians on the plan, from +x towards +y. None if the type has no model.
    std::optional<ModelPlacement> placeUnit(const UnitTypeId& type, const TeamId& team, Place place, RaisedPoint feet,
                                            double heading, double scale) const;

    /// For `TerrainMeshOptions::findCoveredDepth`. It refers to this and to `level`. Null if there are no models.
    std::function<std::optional<double>(Tile)> createCoverage(const Level& level) const;
    bool hasScenery(const Level& level, Place place) const {
        return m_autotiler.chooseScenery(level, place) != nullptr;
    }
    bool hasPropModel(const PropTypeId& type) const;
    bool hasWallModel(const Rules& rules, const Wall& wall) const;
    bool hasUnitModel(const UnitTypeId& type, const TeamId& team) const;
    bool hasObjectModel(const Level& level, const GameObject& object) const;

private:
    class ChunkPlacer;
    /// The models of a binding, of which a hash chooses one.
    struct Variants {
        std::size_t bindingIndex = 0;
        WeightedChoice choice{};
    };

    /// The most specific binding that applies: a state counts for more than a team. Null if there is none.
    const WeightedChoice* findVariants(ModelSubject subject, std::string_view subjectId, const TeamId& team = {},
                                       const std::function<PropertyValue(const std::string&)>& getValue = {}) const;
    const WeightedChoice* findWallVariants(const Rules& rules, const Wall& wall) const;
    const WeightedChoice* findObjectVariants(const Level& level, const GameObject& object) const;
    ModelPlacement createPlacement(int assetIndex, ModelUse use, Place place, RaisedPoint point, double heading) const;

    ModelArt m_art;
    double m_rowSign; ///< From the plan's y to z.
    KitAutotiler m_autotiler;
    std::vector<ModelBounds> m_bounds; ///< In tile space, by asset.
    double m_maxTopThickness = 0;
    std::map<std::pair<ModelSubject, std::string>, std::vector<Variants>> m_variants;
};

} // namespace escarp
