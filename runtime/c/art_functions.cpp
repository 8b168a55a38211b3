#include "core/formats/game/game_format.h"
#include "core/formats/json/json_writing.h"
#include "core/model/art_enum_names.h"
#include "core/model/entity_values.h"
#include "runtime/c/level_handle.h"

namespace escarp::abi {
namespace {

escarp_model convertModel(escarp_level& handle, Place place, int poseIndex, std::string_view entityId = {}) {
    const GameArt::Pose& pose = handle.art.poses[poseIndex];
    escarp_model model{toPosition(place),
                       handle.strings.intern(pose.asset),
                       handle.strings.intern(pose.use),
                       handle.strings.intern(entityId),
                       {}};
    std::ranges::copy(pose.transform, std::begin(model.transform));
    return model;
}

bool meetsCondition(const Level& level, const Entity& entity, const GameArt::Binding& binding) {
    const PropertyValue value = resolveEntityProperties(level, entity)[binding.conditionKey];
    const auto* const text = std::get_if<std::string>(&value);
    return (text != nullptr ? *text : propertyJson(value).text) == binding.conditionText;
}

/// `Value` is `Unit` or `GameObject`. A binding's condition outranks its team, and the first of equals applies.
template <typename Value>
void appendEntityModels(escarp_level& handle, escarp_kind kind, ModelSubject subject,
                        OutputArray<escarp_model>& output) {
    const auto getRank = [](const GameArt::Binding& binding) {
        return (binding.conditionKey.empty() ? 0 : 2) + (binding.team.empty() ? 0 : 1);
    };
    for (const Entity& entity : requireStore(handle, kind)) {
        const auto& value = entity.as<Value>();
        const GameArt::Binding* best = nullptr;
        for (const GameArt::Binding& binding : handle.art.bindings) {
            if (binding.subject == subject && binding.subjectId == value.type.text &&
                (binding.team.empty() || binding.team == value.team) &&
                (best == nullptr || getRank(binding) > getRank(*best)) &&
                (binding.conditionKey.empty() || meetsCondition(handle.getLevel(), entity, binding))) {
                best = &binding;
            }
        }
        if (const std::optional<Place> anchor = getEntityAnchor(entity);
            best != nullptr && anchor && isEntityOnBoard(handle.getLevel(), kind, entity)) {
            output.append(convertModel(handle, *anchor, best->poseIndex, entity.getId()));
        }
    }
}

void appendArtCells(const GameArt::Layer& layer, OutputArray<escarp_art_cell>& output) {
    for (const GameArt::Row& row : layer.rows) {
        for (Place place = row.first; const int imageIndex : row.imageIndices) {
            if (imageIndex != gameNone) {
                output.append({toPosition(place), imageIndex});
            }
            ++place.x;
        }
    }
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp;
using namespace escarp::abi;

escarp_status escarp_get_art_tiles(escarp_level* level, escarp_art_tile* tiles, int32_t capacity, int32_t* count) {
    return fillArray(level, tiles, capacity, count, [](escarp_level& handle, OutputArray<escarp_art_tile>& output) {
        StringTable& strings = handle.strings;
        for (const GameArt::Image& image : handle.art.images) {
            const auto& [origin, size] = image.rect;
            output.append({strings.intern(image.asset), strings.intern(image.tile.tileset.text), image.tile.tile,
                           origin.x, origin.y, size.width, size.height, image.tile.transform.flipX ? 1 : 0,
                           image.tile.transform.rotation, image.offset.x, image.offset.y,
                           strings.intern(nameOf(image.scaling)),
                           image.transparentColour ? static_cast<int32_t>(*image.transparentColour) : -1});
        }
    });
}

escarp_status escarp_get_art_layers(escarp_level* level, escarp_art_layer* layers, int32_t capacity, int32_t* count) {
    return fillArray(level, layers, capacity, count, [](escarp_level& handle, OutputArray<escarp_art_layer>& output) {
        StringTable& strings = handle.strings;
        for (const GameArt::Layer& layer : handle.art.layers) {
            const ArtLayerSettings& settings = layer.settings;
            OutputArray<escarp_art_cell> cells;
            appendArtCells(layer, cells);
            output.append({strings.intern(layer.kind), strings.intern(layer.id), strings.intern(settings.name),
                           settings.isVisible ? 1 : 0, static_cast<int32_t>(settings.tint),
                           static_cast<int32_t>(cells.count), settings.opacity, settings.offset.x, settings.offset.y});
        }
    });
}

escarp_status escarp_get_art_cells(escarp_level* level, int32_t layer_index, escarp_art_cell* cells, int32_t capacity,
                                   int32_t* count) {
    return fillArray(level, cells, capacity, count, [&](escarp_level& handle, OutputArray<escarp_art_cell>& output) {
        const std::vector<GameArt::Layer>& layers = handle.art.layers;
        appendArtCells(layers[requireRange(layer_index, 0, static_cast<int32_t>(layers.size()) - 1, "layer_index")],
                       output);
    });
}

escarp_status escarp_get_models(escarp_level* level, escarp_model* models, int32_t capacity, int32_t* count) {
    return fillArray(level, models, capacity, count, [](escarp_level& handle, OutputArray<escarp_model>& output) {
        for (const auto& [place, poseIndex] : handle.art.models) {
            output.append(convertModel(handle, place, poseIndex));
        }
        appendEntityModels<Unit>(handle, ESCARP_KIND_UNIT, ModelSubject::UnitType, output);
        appendEntityModels<GameObject>(handle, ESCARP_KIND_ENTITY, ModelSubject::ObjectType, output);
    });
}
// NOLINTEND(readability-identifier-naming)
