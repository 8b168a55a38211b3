#include "app/panels/forms/fields.h"
#include "app/panels/forms/type_forms.h"
#include "core/edit/declaration_edits.h"

#include <utility>

namespace escarp {
namespace {

/// A part that a declared property plays in an `Interaction`.
struct InteractionRole {
    std::string Interaction::* member = nullptr;
    PropertyDeclaration declaration{}; ///< The type that it needs, and the key of a new property.
    std::vector<InteractionKind> kinds{};
    bool isRequired = false;
    QString label{};
    QString tip{};

    bool accepts(const PropertyDeclaration& other) const {
        return other.kind == declaration.kind && (declaration.isList || !other.isList);
    }
};

std::vector<InteractionRole> listInteractionRoles() {
    using enum InteractionKind;
    return {{&Interaction::stateKey,
             {"used", ValueKind::Boolean},
             {Use, Visit, Attack},
             true,
             Form::tr("Sets"),
             Form::tr("A yes/no property. Using the entity sets it, and it cannot be used again")},
            {&Interaction::healthKey,
             {"health", ValueKind::Integer, false, std::int64_t{10}, 1, limits::health},
             {Attack},
             true,
             Form::tr("Health"),
             Form::tr("A whole number: the damage that breaks it")},
            {&Interaction::holderKey,
             {"holder", ValueKind::Reference},
             {Collect},
             true,
             Form::tr("Held by"),
             Form::tr("A reference to the unit or entity that holds it")},
            {&Interaction::lockKey,
             {"key", ValueKind::Reference},
             {Use, Visit},
             false,
             Form::tr("Needs"),
             Form::tr("A reference to an entity that the unit or an ally must hold")},
            {&Interaction::sealedKey,
             {"sealed", ValueKind::Boolean},
             {Use},
             false,
             Form::tr("Sealed by"),
             Form::tr("A yes/no property. While it is set, only another entity or an event can use it")},
            {&Interaction::targetsKey,
             {"targets", ValueKind::Reference, true},
             {Use, Visit, Attack},
             false,
             Form::tr("Also triggers"),
             Form::tr("References to the entities that are used along with it")}};
}

/// Gives `role` the property that has its default key and its type, which is declared if need be.
void assignNewProperty(Rules& rules, const ObjectTypeId& id, const InteractionRole& role) {
    ObjectType& type = *findById(rules.objectTypes, id);
    PropertyDeclaration declaration = role.declaration;
    if (const auto* const existing = findDeclaration(type.properties, declaration.key);
        existing == nullptr || !role.accepts(*existing)) {
        declaration.key = generatePropertyKey(rules, {OwnerKind::ObjectType, id}, declaration.key);
        type.properties.push_back(declaration);
    }
    type.interaction.*role.member = declaration.key;
}

void appendRoleFields(Form::Fields& fields, DocumentManager& documents, const ObjectType& type,
                      const InteractionRole& role) {
    const std::string& current = type.interaction.*role.member;
    Form::Field field{.kind = Form::Choice,
                      .key = "type.role." + toQString(role.declaration.key),
                      .label = role.label,
                      .tip = role.tip,
                      .placeholder = toQString(current),
                      .choices = {Form::tr("None")}};
    std::vector<std::string> keys{""};
    for (const PropertyDeclaration& declaration : type.properties) {
        if (role.accepts(declaration)) {
            keys.push_back(declaration.key);
            field.choices << toQString(declaration.key);
        }
    }
    field.choices << Form::tr("New property");
    const auto found = std::ranges::find(keys, current);
    field.choice = found != keys.end() ? static_cast<int>(found - keys.begin()) : -1;
    field.choose = [&documents, id = type.id, role, keys](int choice) {
        changeRules(documents, UndoLabel("Edit entity type"), [&](Rules& rules) {
            if (choice < std::ssize(keys)) {
                findById(rules.objectTypes, id)->interaction.*role.member = keys[choice];
            } else {
                assignNewProperty(rules, id, role);
            }
            return Result<void>{};
        });
    };
    fields.push_back(std::move(field));
    if (found == keys.end()) {
        fields.push_back(
            note(Form::tr("“%1” is not a property of the type that “%2” needs.").arg(toQString(current), role.label),
                 Form::Warning));
    }
}

void appendInteractionFields(Form::Fields& fields, DocumentManager& documents, const ObjectType& type) {
    const std::vector<InteractionRole> roles = listInteractionRoles();
    const auto setKind = [&documents, id = type.id, roles](int choice) {
        changeRules(documents, UndoLabel("Edit entity type"), [&](Rules& rules) {
            Interaction& interaction = findById(rules.objectTypes, id)->interaction;
            interaction.kind = static_cast<InteractionKind>(choice);
            for (const InteractionRole& role : roles) {
                if (role.isRequired && std::ranges::contains(role.kinds, interaction.kind) &&
                    (interaction.*role.member).empty()) {
                    assignNewProperty(rules, id, role);
                }
            }
            return Result<void>{};
        });
    };
    fields.push_back(heading(Form::tr("In play")));
    fields.push_back({.kind = Form::Choice,
                      .key = "type.interaction",
                      .label = Form::tr("Units"),
                      .tip = Form::tr("How units act on it in a playtest, and what the checks assume"),
                      .choices = {Form::tr("Ignore it"), Form::tr("Collect it"), Form::tr("Use it from beside"),
                                  Form::tr("Visit it"), Form::tr("Attack it")},
                      .choice = static_cast<int>(type.interaction.kind),
                      .choose = setKind});
    for (const InteractionRole& role : roles) {
        if (std::ranges::contains(role.kinds, type.interaction.kind) || !(type.interaction.*role.member).empty()) {
            appendRoleFields(fields, documents, type, role);
        }
    }
}

void appendConditionFields(Form::Fields& fields, const ValueContext& context, const QString& prefix,
                           const ObjectType& type, const ObjectEffect& effect,
                           const MemberFields<ObjectEffect>& members) {
    Form::Field field{.kind = Form::Choice,
                      .key = prefix + ".when",
                      .label = Form::tr("When"),
                      .tip = Form::tr("The first effect whose condition holds applies"),
                      .placeholder = toQString(effect.conditionKey),
                      .choices = {Form::tr("Always")},
                      .choice = effect.conditionKey.empty() ? 0 : -1};
    for (const PropertyDeclaration& declaration : type.properties) {
        field.choice = declaration.key == effect.conditionKey ? static_cast<int>(field.choices.size()) : field.choice;
        field.choices << toQString(declaration.key);
    }
    field.choose = members.setter<int>([declarations = type.properties](ObjectEffect& changed, int choice) {
        const std::string key = choice == 0 ? std::string() : declarations[choice - 1].key;
        if (std::exchange(changed.conditionKey, key) != key) {
            changed.conditionValue =
                choice == 0 ? ObjectEffect().conditionValue : declarations[choice - 1].getDefault();
        }
    });
    fields.push_back(std::move(field));
    if (const PropertyDeclaration* const declaration = findDeclaration(type.properties, effect.conditionKey)) {
        addRequiredValueFields(fields, context, {.key = prefix + ".is", .label = Form::tr("Is")}, *declaration,
                               effect.conditionValue,
                               [changeEffect = members.getChange()](const RequiredValueChange& change) {
                                   changeEffect([&](ObjectEffect& changed) { return change(changed.conditionValue); });
                               });
    }
}

void appendEffectFields(Form::Fields& fields, const ValueContext& context, const ObjectType& type, std::size_t index) {
    DocumentManager& documents = context.documents;
    const ObjectEffect& effect = type.effects[index];
    const QString prefix = "effect." + QString::number(index);
    const MemberFields<ObjectType> typeMembers = createObjectTypeMembers(documents, type);
    const MemberFields<ObjectEffect> members(
        documents, UndoLabel("Edit entity type"),
        [id = type.id, index](auto& rules) -> auto& { return findById(rules.objectTypes, id)->effects.at(index); });

    Form::Field title{.kind = Form::Heading, .key = prefix, .label = Form::tr("Effect %1").arg(index + 1)};
    const auto swapEffects =
        typeMembers.setter<std::pair<std::size_t, std::size_t>>([](ObjectType& changed, auto indices) {
            std::swap(changed.effects.at(indices.first), changed.effects.at(indices.second));
        });
    title.buttons = createMoveButtons(index, type.effects.size(), [swapEffects](std::size_t first, std::size_t second) {
        swapEffects({first, second});
    });
    const auto removeEffect = typeMembers.setter<std::size_t>([](ObjectType& changed, std::size_t removed) {
        changed.effects.erase(changed.effects.begin() + static_cast<std::ptrdiff_t>(removed));
    });
    title.buttons.push_back({"remove", "close", Form::tr("Remove"), std::bind_front(removeEffect, index)});
    fields.push_back(std::move(title));

    appendConditionFields(fields, context, prefix, type, effect, members);
    fields.push_back(
        members.toggle({Form::Toggle, prefix + ".blocksSight", Form::tr("Blocks sight")}, &ObjectEffect::blocksSight));
    addOverrideFields(
        fields, prefix + ".cost", documents.level().rules, effect.traversal,
        [changeEffect = members.getChange()](const TableChange& changeTable) {
            changeEffect([&](ObjectEffect& changed) { return changeTable(changed.traversal); });
        },
        type.placement == Placement::Edge);
}

} // namespace

Form::Fields createBehaviourFields(const ValueContext& context, const ObjectType& type) {
    Form::Fields fields;
    appendInteractionFields(fields, context.documents, type);
    for (std::size_t index = 0; index < type.effects.size(); ++index) {
        appendEffectFields(fields, context, type, index);
    }
    if (std::ssize(type.effects) < limits::objectEffects) {
        const auto addEffect = [](ObjectType& changed, int /*choice*/) {
            changed.effects.push_back({.traversal = {.everyone = {.access = Access::Closed}}});
        };
        fields.push_back({.kind = Form::Command,
                          .key = "type.addEffect",
                          .label = Form::tr("Add an effect on movement or sight"),
                          .choose = createObjectTypeMembers(context.documents, type).setter<int>(addEffect)});
    }
    return fields;
}

} // namespace escarp
