#include "app/panels/forms/entity_editor.h"

#include "app/localization/localization.h"
#include "app/tools/tool_manager.h"
#include "core/edit/entity_edits.h"
#include "core/edit/entity_moves.h"
#include "core/edit/entity_search.h"
#include "core/edit/object_placement.h"

namespace escarp {

EntityEditor::EntityEditor(ToolManager& tools, std::span<const Entity> entities)
    : m_tools(&tools), m_label(entities.front().getDefinition().label) {
    std::vector<EntityReference> references(entities.size());
    std::ranges::transform(entities, references.begin(), &Entity::getReference);
    m_references = std::make_shared<const std::vector<EntityReference>>(std::move(references));
}

void EntityEditor::apply(const Change& change) const {
    const UndoLabel label = m_references->size() > 1
                                ? UndoLabel("Edit entities")
                                : UndoLabel("Edit %1").arg([text = m_label] { return coreText(text); });
    m_tools->edit(label, [&](Transaction& edit) -> Result<void> {
        std::vector<Entity> entities = resolveEntities(edit.level(), *m_references);
        for (Entity& entity : entities) {
            if (Result<void> result = change(edit.level(), entity); !result) {
                return result;
            }
        }
        setEntitiesWithHeldObjects(edit, entities);
        return {};
    });
}

void EntityEditor::setValue(const std::string& key, const Result<EntityValue>& value) const {
    apply([&](const Level& level, Entity& entity) {
        return value.transform([&](const EntityValue& validValue) {
            const PropertyDefinition& property = *entity.getDefinition().findProperty(key);
            const ObjectType* const type =
                property.target.kind == ReferenceTarget::Kind::ObjectType
                    ? findById(level.rules.objectTypes, ObjectTypeId{std::get<std::string>(validValue)})
                    : nullptr;
            if (type != nullptr) {
                entity = Entity::from(changeObjectType(level, entity.as<GameObject>(), *type));
            } else {
                property.setValue(entity, validValue);
            }
        });
    });
}

void EntityEditor::rename(const std::string& newId) const {
    ToolManager& tools = *m_tools;
    LevelDocument& document = tools.getDocuments().active();
    const EntityReference reference = m_references->front();
    const bool isBrushRegion = reference == EntityReference::to<Region>(tools.brush().region);
    const bool isSelected = document.selection().containsEntity(reference);
    document.editArea({UndoLabel("Change id"), 1,
                       [=](Transaction& edit) {
                           return renameEntity(edit, reference, newId).transform([&](const EntityReference& renamed) {
                               return EditResult{isSelected ? std::optional(Selection::ofEntities({renamed}))
                                                            : std::nullopt};
                           });
                       }},
                      [&tools, isBrushRegion, newId] {
                          if (isBrushRegion) {
                              tools.setBrush(&Brush::region, {newId});
                          }
                      });
}

} // namespace escarp
