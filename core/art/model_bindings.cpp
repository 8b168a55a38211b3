#include "core/art/model_bindings.h"

#include "core/art/kit_index.h"
#include "core/art/name_keywords.h"

#include <utility>

namespace escarp {
namespace {

template <typename Predicate>
void replaceBoundModels(const ModelArt& art, ModelBinding& binding, const Predicate& isReplaced,
                        const AssetPointers& replacements) {
    std::erase_if(binding.models, [&](const ModelId& id) {
        const ModelAsset* const asset = findById(art.assets, id);
        return asset == nullptr || isReplaced(*asset);
    });
    std::ranges::transform(replacements, std::back_inserter(binding.models), &ModelAsset::id);
}

void bindToTerrain(const ModelArt& art, ModelBinding& binding, const ModelAsset& model) {
    const KitIndex kit(art, model.kit);
    const ConnectionNames key = kit.getSetKey(model);
    if (model.role == ModelRole::Column || model.role == ModelRole::Ramp) {
        replaceBoundModels(art, binding, [&](const ModelAsset& asset) { return asset.role == model.role; }, {&model});
        return;
    }
    if (model.role == ModelRole::Top) {
        replaceBoundModels(art, binding, isTilePiece, kit.collectTileSet(key, model.sides.size(), true));
        if (isBuiltUpPiece(model)) {
            replaceBoundModels(art, binding, [](const ModelAsset& asset) { return asset.role == ModelRole::Top; },
                               {&model});
        }
    } else {
        if (binding.models.empty()) {
            // No coasts: the object would stand in the water.
            replaceBoundModels(art, binding, isTilePiece, kit.collectTileSet({}, kit.findSideCount(), false));
        }
        replaceBoundModels(art, binding, std::not_fn(isTilePiece), kit.filterAssets([&](const ModelAsset& asset) {
            return &asset == &model || (!key.empty() && !isTilePiece(asset) && kit.getSetKey(asset) == key);
        }));
    }
    if (model.role == ModelRole::Top || !key.empty()) {
        binding.connection = key.size() == 1 ? *key.begin() : "";
        binding.joins.clear();
    }
}

/// Makes each river flow into each body of water, where one of the two is `changed`.
void joinRiversToWater(ModelArt& art, const ModelBinding& changed) {
    for (ModelBinding& river : art.bindings) {
        for (const ModelBinding& water : std::as_const(art.bindings)) {
            if (hasKeyword(river.connection, "river stream canal") && water.connection == "water" &&
                (hasSameTarget(river, changed) || hasSameTarget(water, changed)) &&
                !std::ranges::contains(river.joins, TerrainId{water.subjectId})) {
                river.joins.push_back({water.subjectId});
            }
        }
    }
}

} // namespace

std::set<std::string> getSideConnections(const ModelAsset& asset) {
    std::set<std::string> names(asset.sides.begin(), asset.sides.end());
    names.erase("");
    return names;
}

bool hasSameTarget(const ModelBinding& first, const ModelBinding& second) {
    return first.subject == second.subject && first.subjectId == second.subjectId && first.team == second.team &&
           first.conditionKey == second.conditionKey &&
           (first.conditionKey.empty() || first.conditionValue == second.conditionValue);
}

void bindModel(ModelArt& art, const ModelBinding& target, const ModelId& id) {
    const ModelAsset* const model = findById(std::as_const(art.assets), id);
    if (model == nullptr) {
        return;
    }
    std::vector<ModelBinding>& bindings = art.bindings.detach();
    auto binding =
        std::ranges::find_if(bindings, [&](const ModelBinding& other) { return hasSameTarget(other, target); });
    if (binding == bindings.end()) {
        binding = bindings.insert(bindings.end(), {.subject = target.subject,
                                                   .subjectId = target.subjectId,
                                                   .conditionKey = target.conditionKey,
                                                   .conditionValue = target.conditionValue,
                                                   .team = target.team});
    }
    if (target.subject == ModelSubject::Terrain) {
        bindToTerrain(art, *binding, *model);
        joinRiversToWater(art, *binding);
    } else {
        binding->models = {id};
    }
}

void removeModels(ModelArt& art, const std::set<ModelId>& ids) {
    std::erase_if(art.assets.detach(), [&](const ModelAsset& asset) { return ids.contains(asset.id); });
    for (ModelBinding& binding : art.bindings) {
        std::erase_if(binding.models, [&](const ModelId& id) { return ids.contains(id); });
    }
    std::erase_if(art.bindings.detach(), [](const ModelBinding& binding) { return binding.models.empty(); });
}

} // namespace escarp
