#include "core/model/entity_validation.h"

#include "core/model/entity_references.h"

#include <utility>

namespace escarp {
namespace {

void validateProperty(Validator& validator, const PropertyDefinition& property, const Entity& entity,
                      const Grid& grid) {
    if (property.isOptional && property.getValue(entity) == EntityValue()) {
        return;
    }
    const std::span<const Place> places = property.getPlaces(entity);
    switch (property.type) {
    case PropertyType::Integer:
        validator.checkRange(property.key, property.get<int>(entity), property.min, property.max);
        break;
    case PropertyType::Number:
        validator.checkPositive(property.key, property.get<double>(entity), property.max);
        break;
    case PropertyType::Cost:
        validator.checkCost(property.key, property.get<Cost>(entity), false);
        break;
    case PropertyType::Enum:
        validator.checkRange(property.key, property.get<int>(entity), 0, std::ssize(property.options) - 1);
        break;
    case PropertyType::Direction:
        validator.checkRange(property.key, property.get<int>(entity), 0, grid.sideCount() - 1);
        break;
    case PropertyType::ReferenceList:
        validator.checkRange(property.key, std::ssize(property.get<IdList>(entity)), 0, property.max);
        break;
    case PropertyType::Path:
        validator.checkRange(property.key, std::ssize(places), 1, property.max);
        break;
    case PropertyType::Area:
        if (std::ranges::adjacent_find(places, std::greater_equal()) != places.end()) {
            validator.addError("duplicate-cell", ESCARP_TR("its tiles are out of order, or one is listed twice"), {});
        }
        break;
    case PropertyType::Items:
        validator.checkItems(property.get<ItemList>(entity));
        break;
    case PropertyType::CustomProperties:
        validator.checkProperties(property.get<Properties>(entity));
        break;
    default:
        break;
    }
    for (const Place place : places) {
        validator.checkPlace(place);
    }
}

const char* getDanglingCode(const ReferenceTarget& target) {
    constexpr std::array codes{"unknown-unit-type", "unknown-movement-type", "unknown-team", "unknown-entity-type",
                               "unknown-entity"};
    return codes.at(std::to_underlying(target.kind));
}

} // namespace

void validateEntity(Validator& validator, const Entity& entity, const Grid& grid) {
    const EntityDefinition& definition = entity.getDefinition();
    Validator entityValidator; // The entry's name is built only if there is an error.
    for (const PropertyDefinition& property : definition.properties) {
        validateProperty(entityValidator, property, entity, grid);
    }
    if (const Result<void> result = entityValidator.getResult(); !result) {
        validator.enterEntry(definition.id.text + "s[" + entity.getId() + ']');
        validator.addError(result.error().code, result.error().messageTemplate, result.error().arguments);
    }
}

Diagnostic describeCountLimit(const EntityDefinition& definition) {
    return {"count-limit",
            ESCARP_TR("a level cannot hold more than %1 entities of the type \"%2\""),
            {std::to_string(definition.maxCount), definition.id.text}};
}

Result<void> checkEntityCount(const EntityStore& store) {
    if (std::cmp_greater(store.size(), store.getDefinition().maxCount)) {
        return std::unexpected(describeCountLimit(store.getDefinition()));
    }
    return {};
}

Result<void> checkAreaTotal(const EntityStore& store) {
    if (store.getDefinition().placement != Placement::Area) {
        return {};
    }
    std::size_t placeCount = 0;
    for (const Entity& entity : store) {
        placeCount += store.getDefinition().getGeometryProperty().getPlaces(entity).size();
    }
    if (placeCount > limits::regionPlaces) {
        return failure("count-limit", ESCARP_TR("the regions have more than %1 tiles in all"),
                       {std::to_string(limits::regionPlaces)});
    }
    return {};
}

void appendDanglingReferences(std::vector<std::pair<Diagnostic, Place>>& warnings, const Level& level,
                              const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    const auto appendIfUnknown = [&](const PropertyDefinition& property, const std::string& id) {
        if ((!id.empty() || property.emptyLabel.empty()) && !hasReferenceTarget(level, property.target, id)) {
            warnings.emplace_back(
                Diagnostic{getDanglingCode(property.target), property.danglingMessage, {entity.getId(), id}},
                getEntityAnchor(entity).value_or(Place{}));
        }
    };
    const auto appendHole = [&](const PropertyDefinition& property) {
        const std::span<const Place> places = property.getPlaces(entity);
        const auto hole = std::ranges::find_if(places, [&](Place place) { return !level.board.at(place).exists(); });
        // A shape from a game's map often reaches past the board, so an object's area needs only one tile.
        const bool isOnBoard = property.type == PropertyType::Area && definition.id.text == GameObject::typeId &&
                               std::ranges::any_of(places, [&](Place place) { return level.board.at(place).exists(); });
        if (hole != places.end() && !isOnBoard && !definition.holeCode.empty()) {
            const std::string message = definition.holeMessage.empty()
                                            ? ESCARP_TR("\"%1\" is at %2, where there is no tile")
                                            : definition.holeMessage;
            warnings.emplace_back(Diagnostic{definition.holeCode, message, {entity.getId(), hole->toString()}}, *hole);
        }
    };
    // Single references say what the entity is, so their warnings come first.
    for (const PropertyDefinition& property : definition.properties) {
        if (property.type == PropertyType::Reference && !property.danglingMessage.empty()) {
            appendIfUnknown(property, property.get<std::string>(entity));
        }
    }
    for (const PropertyDefinition& property : definition.properties) {
        if (property.isGeometry()) {
            appendHole(property);
        } else if (property.type != PropertyType::Reference && !property.danglingMessage.empty()) {
            for (const std::string& id : property.getReferencedIds(entity)) {
                appendIfUnknown(property, id);
            }
        }
    }
}

} // namespace escarp
