#include "core/formats/level/prop_type_json.h"

#include "core/formats/level/rules_json.h"

namespace escarp {
namespace {

constexpr int propTypesVersion = 3;

} // namespace

void addPropTypes(JsonWriter& writer, const Rules& rules) {
    if (rules.propTypes == getDefaultPropTypes()) {
        return;
    }
    writer.addList("propTypes", rules.propTypes, [](const PropType& type) {
        JsonLine line = namedLine(type).add("colour", colourJson(type.colour)).add("shape", type.shape);
        addPassages(line, type.traversal);
        return line.add("blocksSight", type.blocksSight).addExtras(type.unknownFields);
    });
}

void readPropTypes(JsonObject& object, Rules& rules) {
    if (const auto types = object.findAdded("propTypes", propTypesVersion)) {
        rules.propTypes = readNamedEntries<PropType>(*types, [](JsonObject& fields, PropType& type) {
            fields.read("colour", type.colour);
            fields.read("shape", type.shape);
            type.traversal = readPassages(fields);
            fields.read("blocksSight", type.blocksSight);
        });
    }
}

PropTypeId readPropTypeId(const JsonValue& value) {
    return value.text() == noPropName ? PropTypeId{} : PropTypeId{value.text()};
}

void addExportedProp(JsonLine& line, const PropTypeId& id, const Rules& rules) {
    if (id.empty()) {
        line.add("prop", noPropName);
    } else if (findById(getDefaultPropTypes(), id) != nullptr) {
        line.add("prop", id);
    } else {
        line.add("prop", getBaseShape(rules.resolvePropType(id)->shape)).add("propType", id);
    }
}

} // namespace escarp
