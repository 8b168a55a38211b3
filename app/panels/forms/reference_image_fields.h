#pragma once

#include "app/panels/forms/form.h"

namespace escarp {

class DocumentManager;

/// The section of the level's form.
Form::Fields createReferenceImageFields(DocumentManager& documents);

/// One undo step. A first image is fitted to the board, and a later one keeps the placement. A relative `path` starts
/// from the level's directory, and an empty one removes the image.
void setReferenceImagePath(DocumentManager& documents, const QString& path);
/// One undo step.
void toggleReferenceImage(DocumentManager& documents);

} // namespace escarp
