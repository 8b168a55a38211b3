#include "core/art/kit_connections.h"

#include "core/art/name_keywords.h"

#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace escarp {
namespace {

constexpr double edgeProbeRadius = 0.98;

/// Groups surface samples into materials, numbered in the order of their first appearance.
class MaterialClusters {
public:
    int classifySample(const std::optional<SurfaceSample>& sample, bool usesHeight) {
        constexpr float minRecess = 0.07F;
        const Material material{sample ? sample->colour : Float4{},
                                usesHeight && sample && sample->height < -minRecess};
        const auto found = std::ranges::find_if(m_materials, [&](const Material& other) {
            return other.isRecessed == material.isRecessed && isSameMaterial(other.colour, material.colour);
        });
        const auto index = static_cast<int>(found - m_materials.begin());
        if (found == m_materials.end()) {
            m_materials.push_back(material);
        }
        return index;
    }

    bool isBlue(int index) const {
        const Float4& colour = m_materials[index].colour;
        return colour[2] > 1.25F * colour[0] && colour[2] > 0.9F * colour[1];
    }

private:
    struct Material {
        Float4 colour{};
        bool isRecessed = false;
    };

    std::vector<Material> m_materials;
};

/// The materials around one piece.
struct EdgeProfile {
    ModelAsset* asset = nullptr;
    std::vector<int> corners{};
    /// For each side, from its middle outwards, the materials that lie at the same distance on both halves.
    std::vector<std::vector<int>> sides{};
    std::vector<int> innerSides{}; ///< The material a little inside the middle of each side, or -1 if it is mixed.
};

struct ConnectionKey {
    int material = 0;
    bool isPath = false;

    auto operator<=>(const ConnectionKey&) const = default;
};

EdgeProfile probeEdges(KitModel& model, int sideCount, MaterialClusters& clusters) {
    const ModelData fitted = applyFit(*model.data, model.asset);
    EdgeProfile profile{&model.asset};
    for (int side = 0; side < sideCount; ++side) {
        const auto classifyPoint = [&](double fraction, double radius = edgeProbeRadius) {
            return clusters.classifySample(probeFromAbove(fitted, getPointOnSide(side, sideCount, fraction, radius)),
                                           model.asset.role == ModelRole::Top);
        };
        profile.corners.push_back(classifyPoint(0));
        std::vector<int>& materials = profile.sides.emplace_back();
        for (const double fraction : {0.43, 0.37, 0.31}) { // Several, as a road has markings.
            if (const int material = classifyPoint(fraction); material == classifyPoint(1 - fraction)) {
                materials.push_back(material);
            }
        }
        constexpr double innerRadius = 0.88;
        const int inner = classifyPoint(0.43, innerRadius);
        profile.innerSides.push_back(inner == classifyPoint(0.57, innerRadius) ? inner : -1);
    }
    return profile;
}

int findGroundMaterial(std::span<const EdgeProfile> profiles) {
    std::map<int, int> counts{{0, 0}};
    for (const EdgeProfile& profile : profiles) {
        for (const int material : profile.corners) {
            counts[material] += profile.asset->role == ModelRole::Top ? 1 : 0;
        }
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

std::optional<ConnectionKey> findConnectionKey(const EdgeProfile& profile, std::size_t side, int ground) {
    const auto material = std::ranges::find_if(profile.sides[side], [ground](int other) { return other != ground; });
    if (material == profile.sides[side].end()) {
        return std::nullopt;
    }
    return ConnectionKey{*material, profile.corners[side] == ground &&
                                        profile.corners[(side + 1) % profile.corners.size()] == ground};
}

/// Connects each plain side behind whose edge lies the material of another piece's path: a road with a stop line.
void connectMarkedPaths(std::span<EdgeProfile> profiles, int ground) {
    std::set<int> pathMaterials;
    for (const EdgeProfile& profile : profiles) {
        for (std::size_t side = 0; side < profile.sides.size(); ++side) {
            if (const auto key = findConnectionKey(profile, side, ground); key && key->isPath) {
                pathMaterials.insert(key->material);
            }
        }
    }
    for (EdgeProfile& profile : profiles) {
        const bool hasPlainCorners = std::ranges::count(profile.corners, ground) == std::ssize(profile.corners);
        for (std::size_t side = 0; hasPlainCorners && side < profile.sides.size(); ++side) {
            if (profile.sides[side].empty() && pathMaterials.contains(profile.innerSides[side])) {
                profile.sides[side].push_back(profile.innerSides[side]);
            }
        }
    }
}

/// The keyword that most of the pieces with this connection have in their names, or else one that suits its colour.
std::string chooseConnectionName(ConnectionKey key, std::span<const std::string> pieceNames, bool isBlue) {
    const std::string_view keywords = key.isPath ? "river stream canal road path street track rail lava"
                                                 : "water lava sand snow ice dirt stone swamp";
    std::map<std::string, std::size_t> votes;
    for (const std::string& name : pieceNames) {
        ++votes[findKeyword(name, keywords)];
    }
    const auto [keyword, count] = *std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    if (!keyword.empty() && 2 * count > pieceNames.size()) {
        return keyword;
    }
    if (key.isPath) {
        return isBlue ? "river" : "road";
    }
    return isBlue ? "water" : "area";
}

std::map<ConnectionKey, std::string> nameConnections(std::span<const EdgeProfile> profiles, int ground,
                                                     const MaterialClusters& clusters) {
    std::map<ConnectionKey, std::vector<std::string>> pieceNames;
    for (const EdgeProfile& profile : profiles) {
        for (std::size_t side = 0; side < profile.sides.size(); ++side) {
            if (const auto key = findConnectionKey(profile, side, ground)) {
                pieceNames[*key].push_back(profile.asset->name);
            }
        }
    }
    // Where two connections claim one name, the more frequent gets it without a number.
    std::vector<std::pair<ConnectionKey, std::vector<std::string>>> sorted(pieceNames.begin(), pieceNames.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second.size(); });
    std::map<ConnectionKey, std::string> names;
    std::set<ModelId> usedNames;
    for (const auto& [key, pieces] : sorted) {
        const auto name = generateUniqueId<ModelId>(chooseConnectionName(key, pieces, clusters.isBlue(key.material)),
                                                    [&](const ModelId& id) { return usedNames.contains(id); });
        names[key] = usedNames.insert(name).first->text;
    }
    return names;
}

} // namespace

Float3 getPointOnSide(int side, int sideCount, double fraction, double radius) {
    const double cornerDistance = radius * (sideCount == 4 ? std::sqrt(0.5) : std::numbers::inv_sqrt3);
    const Float3 start = getTileDirection(side - 0.5, sideCount, cornerDistance);
    const Float3 end = getTileDirection(side + 0.5, sideCount, cornerDistance);
    const auto share = static_cast<float>(fraction);
    return {std::lerp(start[0], end[0], share), 0, std::lerp(start[2], end[2], share)};
}

bool isSameMaterial(Float4 first, Float4 second) {
    // The offset steadies the hue of colours that are nearly black.
    const auto getSum = [](Float4 colour) { return colour[0] + colour[1] + colour[2] + 0.15F; };
    const auto getHueDifference = [&](int channel) {
        return (first[channel] + 0.05F) / getSum(first) - (second[channel] + 0.05F) / getSum(second);
    };
    return 2.2F * std::hypot(getHueDifference(0), getHueDifference(1), getHueDifference(2)) +
               0.2F * std::abs(getSum(first) - getSum(second)) <
           0.2F;
}

void inferSurfaceConnections(std::span<KitModel> models, int sideCount) {
    MaterialClusters clusters;
    std::vector<EdgeProfile> profiles;
    for (KitModel& model : models) {
        if (model.asset.role == ModelRole::Column) {
            model.asset.sides.resize(sideCount);
        } else if (model.asset.role != ModelRole::Object) {
            profiles.push_back(probeEdges(model, sideCount, clusters));
        }
    }
    const int ground = findGroundMaterial(profiles);
    connectMarkedPaths(profiles, ground);
    const std::map<ConnectionKey, std::string> names = nameConnections(profiles, ground, clusters);
    for (const EdgeProfile& profile : profiles) {
        for (int side = 0; side < sideCount; ++side) {
            const auto key = findConnectionKey(profile, side, ground);
            profile.asset->sides.push_back(key ? names.at(*key) : "");
            const auto area = names.find({profile.corners[side], false});
            const std::string otherName = profile.corners[side] == ground ? "" : "other";
            profile.asset->corners.push_back(area != names.end() ? area->second : otherName);
        }
        if (std::ranges::all_of(profile.asset->corners, &std::string::empty)) {
            profile.asset->corners.clear();
        }
    }
}

void inferWallConnections(KitModel& model, int sideCount, const std::string& connection) {
    const ModelData fitted = applyFit(*model.data, model.asset);
    std::vector<std::string> sides(sideCount);
    for (int side = 0; side < sideCount; ++side) {
        sides[side] = probeFromAbove(fitted, getPointOnSide(side, sideCount, 0.5, edgeProbeRadius)) ? connection : "";
    }
    if (std::ranges::contains(sides, connection)) {
        model.asset.sides = std::move(sides);
    }
}

} // namespace escarp
