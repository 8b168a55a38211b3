#pragma once

#include "app/documents/document_manager.h"
#include "app/panels/forms/form.h"

namespace escarp {

/// In a project: the id of a terrain or a unit, entity or prop type, with a button that finds its usages. Otherwise no
/// field. `onRenamed` receives the new id.
Form::Fields createDefinitionIdFields(DocumentManager& documents, RuleKind kind, const std::string& id,
                                      const std::function<void(const std::string&)>& onRenamed);

} // namespace escarp
