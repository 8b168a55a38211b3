#pragma once

#include "core/model/validator.h"

namespace escarp {

void validateArtLibrary(Validator& validator, const ArtLibrary& library);
void validateReferenceImage(Validator& validator, const ReferenceImage& image);

/// Checks the settings and the limits. Visits the chunks of the layers, but only the tiles at their bounds.
Result<void> checkLevelArt(const LevelArt& art);

} // namespace escarp
