#include "app/panels/type_editor.h"

#include "app/localization/rule_text.h"
#include "app/panels/forms/declaration_fields.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/type_forms.h"
#include "app/tools/tool_manager.h"
#include "core/edit/type_edits.h"

namespace escarp {
namespace {

struct OwnerDescription {
    OwnerKind kind = OwnerKind::Terrain;
    QString glyph{};
    QString name{};
    QString explanation{};
};

std::array<OwnerDescription, 3> describeOwners() {
    return {
        {{OwnerKind::Terrain, "terrain", TypeEditor::tr("Terrain"),
          TypeEditor::tr("Every terrain has these properties. Set their values on the Terrain page. A selected "
                         "tile can override the values of its terrain.")},
         {OwnerKind::UnitType, "person", TypeEditor::tr("Unit types"),
          TypeEditor::tr("Every unit type has these properties. Set their values on the Unit type page. A selected "
                         "unit can override the values of its type.")},
         {OwnerKind::Level, "map", TypeEditor::tr("Levels"),
          TypeEditor::tr("Every level with these rules has these properties. Set their values on the Level page.")}}};
}

/// The entry `id` of `types`, or else the first. Null if there is none.
template <typename Type>
const Type* findTypeOrFirst(const SharedList<Type>& types, const decltype(Type::id)& id) {
    const Type* const found = findById(types, id);
    return found != nullptr || types.empty() ? found : &types.front();
}

} // namespace

TypeEditor::TypeEditor(DocumentManager& documents, ToolManager& tools)
    : m_context{documents, tools}, m_list([this] { return listEntries(); }) {}

void TypeEditor::select(Category category, const std::string& id) {
    m_category = category;
    m_expandedKey.clear();
    if (category == Category::ObjectTypes && !id.empty()) {
        m_objectType = {id};
    } else if (category == Category::PropTypes && !id.empty()) {
        m_propType = {id};
        if (findById(m_context.documents.level().rules.propTypes, m_propType) != nullptr) {
            m_context.tools.setBrush(&Brush::prop, m_propType);
        }
    }
    refresh();
}

void TypeEditor::addType(const QString& name) {
    const bool isProp = m_category == Category::PropTypes;
    std::string id;
    const auto add = [&](Rules& rules) {
        return readName(name).transform([&](const std::string& typeName) {
            id = isProp ? addPropType(rules, typeName).text : addObjectType(rules, typeName).text;
        });
    };
    if (changeRules(m_context.documents, isProp ? UndoLabel("Add prop type") : UndoLabel("Add entity type"), add)) {
        select(m_category, id);
    }
}

const ObjectType* TypeEditor::findSelectedObjectType() const {
    return findTypeOrFirst(m_context.documents.level().rules.objectTypes, m_objectType);
}

const PropType* TypeEditor::findSelectedPropType() const {
    return findTypeOrFirst(m_context.documents.level().rules.propTypes, m_propType);
}

FilterListModel::Entries TypeEditor::listObjectTypeEntries() {
    const SharedList<ObjectType>& types = m_context.documents.level().rules.objectTypes;
    const ObjectType* const selected = findSelectedObjectType();
    FilterListModel::Entries entries;
    for (const ObjectType& type : types) {
        entries.push_back({.name = getDisplayName(type),
                           .glyph = toQString(type.icon),
                           .colour = QColor(type.colour),
                           .current = &type == selected,
                           .pick = [this, id = type.id] { select(Category::ObjectTypes, id.text); }});
    }
    for (const ObjectType& type : getDefaultObjectTypes()) {
        const auto restore = [this, id = type.id] {
            editRules(m_context.documents, UndoLabel("Restore entity type"), [&](Transaction& edit) {
                restoreObjectType(edit, id);
                return Result<void>{};
            });
            select(Category::ObjectTypes, id.text);
        };
        if (findById(types, type.id) == nullptr) {
            entries.push_back({.name = getDisplayName(type),
                               .detail = tr("Restore"),
                               .glyph = toQString(type.icon),
                               .dimmed = true,
                               .pick = restore});
        }
    }
    return entries;
}

FilterListModel::Entries TypeEditor::listEntries() {
    if (m_category == Category::ObjectTypes) {
        return listObjectTypeEntries();
    }
    const Rules& rules = m_context.documents.level().rules;
    FilterListModel::Entries entries;
    if (m_category == Category::PropTypes) {
        const PropType* const selected = findSelectedPropType();
        for (const PropType& type : rules.propTypes) {
            entries.push_back({.name = getDisplayName(type),
                               .glyph = "circle",
                               .colour = QColor(type.colour),
                               .current = &type == selected,
                               .pick = [this, id = type.id] { select(Category::PropTypes, id.text); }});
        }
        return entries;
    }
    for (const OwnerDescription& owner : describeOwners()) {
        const std::size_t count = rules.findDeclarations({owner.kind})->size();
        entries.push_back({.name = owner.name,
                           .detail = count > 0 ? QString::number(count) : QString(),
                           .glyph = owner.glyph,
                           .current = owner.kind == m_ownerKind,
                           .pick = [this, kind = owner.kind] {
                               m_ownerKind = kind;
                               select(Category::Declarations);
                           }});
    }
    return entries;
}

Form::Fields TypeEditor::createOwnerFields(const DeclarationOwner& owner) {
    const auto setExpandedKey = [this](const std::string& key) {
        m_expandedKey = key;
        refresh();
    };
    Form::Fields fields{heading(tr("Properties"))};
    fields.append_range(createDeclarationFields(m_context, owner, {m_expandedKey, setExpandedKey}));
    return fields;
}

void TypeEditor::refresh() {
    m_list.invalidate();
    const TypeSelector selectType = [this, category = m_category](const std::string& id) { select(category, id); };
    const ObjectType* const objectType = m_category == Category::ObjectTypes ? findSelectedObjectType() : nullptr;
    const PropType* const propType = m_category == Category::PropTypes ? findSelectedPropType() : nullptr;
    if (objectType != nullptr) {
        m_definition.setFields(createObjectTypeFields(m_context, *objectType, selectType));
        m_details.setFields(createOwnerFields({OwnerKind::ObjectType, objectType->id}));
    } else if (propType != nullptr) {
        m_definition.setFields(createPropTypeFields(m_context.documents, *propType, selectType));
        m_details.setFields(createPropRuleFields(m_context.documents, *propType));
    } else if (m_category == Category::Declarations) {
        const std::array owners = describeOwners();
        const OwnerDescription& owner = *std::ranges::find(owners, m_ownerKind, &OwnerDescription::kind);
        m_definition.setFields(createOwnerFields({m_ownerKind}));
        m_details.setFields({heading(owner.name), note(owner.explanation)});
    } else {
        m_definition.setFields({note(tr("There is no type yet. Enter a name under the list to add one."))});
        m_details.setFields({});
    }
}

} // namespace escarp
