#pragma once

#include "core/model/model_art.h"
#include "core/model/rules.h"

#include <set>

namespace escarp {

constexpr std::string_view solidWallSubjectId = "solid";
constexpr std::string_view lowWallSubjectId = "low";

/// The names of the connections at the sides of `asset`, without plain ground.
std::set<std::string> getSideConnections(const ModelAsset& asset);

/// Whether the two bindings apply to the same subject, state and team.
bool hasSameTarget(const ModelBinding& first, const ModelBinding& second);

/// Makes the model `id` depict what `target` names; the models, connection and joins of `target` are ignored.
///
/// For a terrain, a tile piece brings the rest of its set from its kit: the other pieces with its connections, coasts
/// for plain ground, a ramp and a column. A column or ramp replaces only that role. An object stands on the terrain,
/// which gets the kit's plain ground if it has none. Any other subject gets just this model.
void bindModel(ModelArt& art, const ModelBinding& target, const ModelId& id);

/// Removes the models from the assets and the bindings, and drops the bindings that this leaves empty.
void removeModels(ModelArt& art, const std::set<ModelId>& ids);

} // namespace escarp
