#pragma once

#include "app/panels/filter_list_model.h"
#include "app/panels/forms/value_fields.h"
#include "core/model/rules.h"

namespace escarp {

/// The pages of the rules that define types: a list, and two forms for the entry that is selected in it.
class TypeEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rules editor has one")
    Q_PROPERTY(escarp::FilterListModel* list READ getList CONSTANT)
    Q_PROPERTY(escarp::Form* definition READ getDefinitionForm CONSTANT)
    Q_PROPERTY(escarp::Form* details READ getDetailsForm CONSTANT)

public:
    enum class Category : std::uint8_t { ObjectTypes, PropTypes, Declarations };

    TypeEditor(DocumentManager& documents, ToolManager& tools);

    FilterListModel* getList() { return &m_list; }
    Form* getDefinitionForm() { return &m_definition; }
    Form* getDetailsForm() { return &m_details; }

    /// Shows the entry `id` of `category`. An empty `id` keeps the selection. One that the rules lack shows the first.
    void select(Category category, const std::string& id = {});
    /// Adds an entity type or a prop type, and selects it.
    Q_INVOKABLE void addType(const QString& name);
    void refresh();

private:
    FilterListModel::Entries listEntries();
    FilterListModel::Entries listObjectTypeEntries();
    const ObjectType* findSelectedObjectType() const;
    const PropType* findSelectedPropType() const;
    Form::Fields createOwnerFields(const DeclarationOwner& owner);

    ValueContext m_context;
    Category m_category = Category::ObjectTypes;
    ObjectTypeId m_objectType;
    PropTypeId m_propType;
    OwnerKind m_ownerKind = OwnerKind::Terrain;
    std::string m_expandedKey;
    FilterListModel m_list;
    Form m_definition;
    Form m_details;
};

} // namespace escarp
