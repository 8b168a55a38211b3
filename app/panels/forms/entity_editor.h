#pragma once

#include "core/base/diagnostic.h"
#include "core/model/entity_definition.h"
#include "core/model/level.h"

namespace escarp {

class ToolManager;

/// Changes the entities that a form shows, as they are at the time of the change. Copies are cheap.
class EntityEditor {
public:
    using Change = std::function<Result<void>(const Level&, Entity&)>;

    /// `entities` is not empty.
    EntityEditor(ToolManager& tools, std::span<const Entity> entities);

    /// Applies `change` to each, in one undo step. If it fails for one, none is changed.
    void apply(const Change& change) const;
    /// Sets the property `key` of their definitions, or reports the error that `value` holds.
    void setValue(const std::string& key, const Result<EntityValue>& value) const;
    /// Gives the first entity the id `newId`. It stays selected, and its twin keeps its own id.
    void rename(const std::string& newId) const;

private:
    ToolManager* m_tools;
    std::shared_ptr<const std::vector<EntityReference>> m_references;
    std::string m_label; ///< Of their definition, in English.
};

} // namespace escarp
