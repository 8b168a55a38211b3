#include "core/formats/level/model_json.h"

namespace escarp {
namespace {

// Each of these calls `visit(name, member)` for the fields that a file omits at their default value.
constexpr auto visitModelAssetFields = [](const auto& visit) {
    visit("kit", &ModelAsset::kit);
    visit("role", &ModelAsset::role);
    visit("scale", &ModelAsset::scale);
    visit("rotation", &ModelAsset::rotation);
    visit("sides", &ModelAsset::sides);
    visit("corners", &ModelAsset::corners);
    visit("weight", &ModelAsset::weight);
};
constexpr auto visitModelAssetPoints = [](const auto& visit) {
    visit("pivot", &ModelAsset::pivot);
    visit("min", &ModelAsset::min);
    visit("max", &ModelAsset::max);
};
constexpr auto visitModelBindingFields = [](const auto& visit) {
    visit("when", &ModelBinding::conditionKey);
    visit("is", &ModelBinding::conditionValue);
    visit("team", &ModelBinding::team);
    visit("connection", &ModelBinding::connection);
    visit("joins", &ModelBinding::joins);
    visit("models", &ModelBinding::models);
};

JsonLine writeModelAssetLine(const ModelAsset& asset) {
    JsonLine line = namedLine(asset).add("path", asset.path);
    addNonDefaultFields(line, asset, visitModelAssetFields);
    visitModelAssetPoints([&](std::string_view name, auto member) {
        if (asset.*member != ModelAsset().*member) {
            line.add(name, std::vector((asset.*member).begin(), (asset.*member).end()));
        }
    });
    return line.addExtras(asset.unknownFields);
}

void readModelAssetFields(JsonObject& fields, ModelAsset& asset) {
    asset.path = fields.get("path").text();
    readOptionalFields(fields, asset, visitModelAssetFields);
    visitModelAssetPoints([&](std::string_view name, auto member) {
        if (const auto field = fields.find(name)) {
            const std::vector<JsonValue> numbers = field->list();
            if (numbers.size() != 3) {
                field->throwFormatError("bad-value", ESCARP_TR("the list has %1 numbers; expected %2"),
                                        {std::to_string(numbers.size()), "3"});
            }
            std::ranges::transform(numbers, (asset.*member).begin(), &JsonValue::number);
        }
    });
}

JsonLine writeModelBindingLine(const ModelBinding& binding) {
    JsonLine line = JsonLine().add("for", binding.subject).add("id", binding.subjectId);
    return addNonDefaultFields(line, binding, visitModelBindingFields).addExtras(binding.unknownFields);
}

} // namespace

void addModelArt(JsonWriter& writer, const ModelArt& art) {
    if (!art.assets.empty()) {
        writer.addList("models", art.assets, writeModelAssetLine);
    }
    if (!art.bindings.empty()) {
        writer.addList("modelBindings", art.bindings, writeModelBindingLine);
    }
}

ModelArt readModelArt(JsonObject& artObject) {
    ModelArt art;
    if (const auto assets = artObject.find("models")) {
        art.assets = readNamedEntries<ModelAsset>(*assets, readModelAssetFields);
    }
    for (const JsonValue& value : artObject.listOrNone("modelBindings")) {
        JsonObject fields(value);
        ModelBinding& binding = art.bindings.emplace_back();
        fields.get("for").readInto(binding.subject);
        binding.subjectId = fields.get("id").text();
        readOptionalFields(fields, binding, visitModelBindingFields);
        binding.unknownFields = fields.rest();
    }
    return art;
}

} // namespace escarp
