#include "core/formats/level/traits_json.h"

#include "core/formats/level/art_json.h"
#include "core/formats/level/rules_json.h"

namespace escarp {

template <>
inline constexpr auto enumNames<Passability> = wordList("unspecified", "neutral", "open", "closed");

namespace {

constexpr auto visitCellTraitFields = [](const auto& visit) {
    visit("passability", &CellTraits::passability);
    visit("cost", &CellTraits::cost);
    visit("height", &CellTraits::height);
    visit("raise", &CellTraits::raise);
    visit("hole", &CellTraits::isHole);
    visit("ignored", &CellTraits::isIgnored);
    visit("prop", &CellTraits::prop);
    visit("properties", &CellTraits::properties);
};
constexpr auto visitLayerTraitFields = [](const auto& visit) {
    visit("terrain", &LayerTraits::terrain);
    visit("overridesTiles", &LayerTraits::overridesTiles);
    visit("mask", &LayerTraits::isMask);
    visit("closesEmptyCells", &LayerTraits::closesEmptyCells);
    visit("usesCollisionShapes", &LayerTraits::usesCollisionShapes);
    visit("stacked", &LayerTraits::isStacked);
};

/// Reads last, and rejects any field that is left.
CellTraits readCellTraitFields(JsonObject& fields) {
    CellTraits traits;
    readOptionalFields(fields, traits, visitCellTraitFields);
    for (const char* const name : {"height", "raise"}) {
        if (const auto value = fields.find(name); value && !value->isNull()) {
            value->integer(-limits::height, limits::height);
        }
    }
    if (traits.cost && *traits.cost <= Cost{}) {
        fields.value().throwFormatError("out-of-range", ESCARP_TR("%1 must be more than 0"), {"cost"});
    }
    if (const UnknownFields unknownFields = fields.rest(); !unknownFields.empty()) {
        fields.value().throwFormatError("unknown-field", ESCARP_TR("traits cannot have the field \"%1\""),
                                        {unknownFields.begin()->first});
    }
    return traits;
}

} // namespace

JsonLine writeTraitsLine(const CellTraits& traits) {
    JsonLine line;
    return addNonDefaultFields(line, traits, visitCellTraitFields);
}

JsonLine writeTraitsLine(const LayerTraits& traits) {
    JsonLine line = writeTraitsLine(traits.cell);
    addNonDefaultFields(line, traits, visitLayerTraitFields);
    return traits.cellOffset != Cell{} ? line.add("cellOffset", std::vector{traits.cellOffset.x, traits.cellOffset.y})
                                       : line;
}

CellTraits readCellTraits(const JsonValue& value) {
    JsonObject fields(value);
    return readCellTraitFields(fields);
}

LayerTraits readLayerTraits(const JsonValue& value) {
    JsonObject fields(value);
    LayerTraits traits;
    readOptionalFields(fields, traits, visitLayerTraitFields);
    if (const auto offset = fields.find("cellOffset")) {
        const std::vector<int> numbers = readIntegerTuple(*offset, 2, 2 * limits::coordinate);
        traits.cellOffset = {numbers[0], numbers[1]};
    }
    traits.cell = readCellTraitFields(fields);
    return traits;
}

} // namespace escarp
