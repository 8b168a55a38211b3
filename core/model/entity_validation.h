#pragma once

#include "core/model/validator.h"

namespace escarp {

/// Checks each value of `entity` against its property's definition.
void validateEntity(Validator& validator, const Entity& entity, const Grid& grid);

/// Fails if `store` has more entities than its definition allows.
Result<void> checkEntityCount(const EntityStore& store);
/// Fails if the areas in `store` have more than `limits::regionPlaces` places in total.
Result<void> checkAreaTotal(const EntityStore& store);
/// The error for one entity more than `definition` allows.
Diagnostic describeCountLimit(const EntityDefinition& definition);

/// Appends a warning, with its place, for each id and each tile that `entity` refers to and `level` does not have.
void appendDanglingReferences(std::vector<std::pair<Diagnostic, Place>>& warnings, const Level& level,
                              const Entity& entity);

} // namespace escarp
