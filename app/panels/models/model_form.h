#pragma once

#include "app/panels/forms/form.h"
#include "core/model/model_art.h"

namespace escarp {

class DocumentManager;
class ModelPanel;

/// What the model depicts, its fit and its connections.
Form::Fields createModelFields(DocumentManager& documents, ModelPanel& panel, const ModelAsset& asset);
/// The first of those parts.
void addModelUseFields(Form::Fields& fields, DocumentManager& documents, const ModelAsset& asset);

} // namespace escarp
