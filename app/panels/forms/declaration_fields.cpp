#include "app/panels/forms/declaration_fields.h"

#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/value_controls.h"
#include "core/edit/declaration_edits.h"

namespace escarp {
namespace {

/// A change to the properties of terrain visits every tile.
std::size_t countAffectedTiles(const Level& level, const DeclarationOwner& owner) {
    return owner.kind == OwnerKind::Terrain ? level.board.tileCount() : 0;
}

/// One undo step. `change` may run in the background, so it owns what it reads.
void editDeclarations(DocumentManager& documents, const DeclarationOwner& owner, const UndoLabel& label,
                      const LevelDocument::Edit& change, std::function<void()> onCommitted = {}) {
    editRulesInArea(
        documents, label, countAffectedTiles(documents.level(), owner),
        [change](Transaction& edit) { return change(edit).transform([] { return EditResult{}; }); },
        std::move(onCommitted));
}

/// The fields of one declaration.
class DeclarationForm {
    Q_DECLARE_TR_FUNCTIONS(DeclarationForm)

public:
    DeclarationForm(const ValueContext& context, const DeclarationOwner& owner, const PropertyDeclaration& declaration)
        : m_context(context), m_owner(owner), m_declaration(declaration),
          m_members(context.documents, UndoLabel("Edit property"),
                    [owner, key = declaration.key](auto& rules) -> auto& {
                        return *std::ranges::find(*rules.findDeclarations(owner), key, &PropertyDeclaration::key);
                    }) {}

    Form::Field createRow(const DeclarationExpansion& expansion) const {
        const bool isExpanded = expansion.key == m_declaration.key;
        Form::Field field{.kind = Form::Declaration,
                          .key = "declaration." + toQString(m_declaration.key),
                          .label = toQString(m_declaration.key),
                          .text = toQString(m_declaration.key),
                          .choices = getValueKindNames(),
                          .choice = static_cast<int>(m_declaration.kind)};
        if (m_declaration.isList) {
            field.choices[field.choice] = tr("%1 list").arg(field.choices[field.choice]);
        }
        field.enter = [context = m_context, owner = m_owner, key = m_declaration.key, isExpanded,
                       setKey = expansion.setKey](const QString& text) {
            const std::string newKey = text.simplified().toStdString();
            editDeclarations(
                context.documents, owner, UndoLabel("Rename property"),
                [=](Transaction& edit) { return renameProperty(edit, owner, key, newKey); },
                [=] { isExpanded ? setKey(newKey) : void(); });
        };
        field.choose = [retype = createRetyper(), isList = m_declaration.isList](int choice) {
            retype(static_cast<ValueKind>(choice), isList);
        };
        field.reset = [context = m_context, owner = m_owner, key = m_declaration.key] {
            editRules(context.documents, UndoLabel("Remove property"),
                      [&](Transaction& edit) { return removeProperty(edit, owner, key); });
        };
        field.buttons.push_back({"expand", isExpanded ? "expand_less" : "tune",
                                 isExpanded ? tr("Hide the details") : tr("Default, range and other details"),
                                 std::bind_front(expansion.setKey, isExpanded ? std::string() : m_declaration.key)});
        return field;
    }

    void appendDetails(Form::Fields& fields) const {
        fields.push_back({.kind = Form::Toggle,
                          .key = "detail.list",
                          .label = tr("List"),
                          .tip = tr("It holds any number of values"),
                          .choice = int{m_declaration.isList},
                          .choose = std::bind_front(createRetyper(), m_declaration.kind)});
        if (m_declaration.kind == ValueKind::Integer || m_declaration.kind == ValueKind::Number) {
            fields.push_back(createBoundField({Form::Entry, "detail.min", tr("Minimum")}, &PropertyDeclaration::min));
            fields.push_back(createBoundField({Form::Entry, "detail.max", tr("Maximum")}, &PropertyDeclaration::max));
        } else if (m_declaration.kind == ValueKind::Enum) {
            appendOptions(fields);
        }
        if (m_declaration.kind == ValueKind::Reference) {
            fields.push_back(createTargetField());
        }
        // An entity belongs to one level, so a reference has a default only where a file has given it one.
        if (m_declaration.kind != ValueKind::Reference || m_declaration.defaultValue) {
            appendDefault(fields);
        }
        fields.push_back(m_members.typed({Form::Multiline,
                                          "detail.description",
                                          tr("Tooltip"),
                                          {},
                                          getDisplayDescription(m_declaration),
                                          tr("None")},
                                         &PropertyDeclaration::description, [](const QString& text) {
                                             return Result<std::string>(text.trimmed().toStdString());
                                         }));
        if (Form::Field order = createOrderField(); !order.buttons.empty()) {
            fields.push_back(std::move(order));
        }
    }

private:
    std::function<void(ValueKind, bool)> createRetyper() const {
        return [context = m_context, owner = m_owner, key = m_declaration.key](ValueKind kind, bool isList) {
            editRulesInArea(context.documents, UndoLabel("Change property type"),
                            countAffectedTiles(context.documents.level(), owner), [=](Transaction& edit) {
                                return retypeProperty(edit, owner, key, kind, isList).transform([&] {
                                    return reportRejectedValues(edit.level(), owner, key);
                                });
                            });
        };
    }

    static EditResult reportRejectedValues(const Level& level, const DeclarationOwner& owner, const std::string& key) {
        EditResult result;
        if (const int count =
                countRejectedValues(level, owner, *findDeclaration(*level.rules.findDeclarations(owner), key));
            count > 0) {
            result.remark = tr("Values of “%1” that do not convert are kept, and the default applies there: %2")
                                .arg(toQString(key), QString::number(count));
        }
        return result;
    }

    Form::Field createOrderField() const {
        const PropertyDeclarations& declarations = *m_context.documents.level().rules.findDeclarations(m_owner);
        const auto index = static_cast<std::size_t>(&m_declaration - declarations.data());
        const auto swapDeclarations = [context = m_context, owner = m_owner](std::size_t first, std::size_t second) {
            changeRules(context.documents, UndoLabel("Reorder properties"), [&](Rules& rules) {
                PropertyDeclarations& list = *rules.findDeclarations(owner);
                std::swap(list.at(first), list.at(second));
                return Result<void>{};
            });
        };
        return {.kind = Form::Summary,
                .key = "detail.order",
                .label = tr("Order"),
                .text = tr("%1 of %2").arg(index + 1).arg(declarations.size()),
                .buttons = createMoveButtons(index, declarations.size(), swapDeclarations)};
    }

    Form::Field createBoundField(Form::Field field, std::optional<double> PropertyDeclaration::* member) const {
        field.text = m_declaration.*member ? getValueText(*(m_declaration.*member)) : QString();
        field.placeholder = tr("No limit");
        return m_members.typed(
            std::move(field), member, [context = m_context](const QString& text) -> Result<std::optional<double>> {
                if (text.trimmed().isEmpty()) {
                    return std::nullopt;
                }
                return readTypedValue(text, {.kind = ValueKind::Number}, context.documents.level())
                    .transform([](const PropertyValue& value) { return std::optional(std::get<double>(value)); });
            });
    }

    Form::Field createOptionField(std::size_t index) const {
        const std::string& option = m_declaration.options[index];
        Form::Field field{.kind = Form::Entry,
                          .key = "detail.option." + QString::number(index),
                          .label = index == 0 ? tr("Options") : QString(),
                          .text = toQString(option)};
        field.enter = [context = m_context, owner = m_owner, key = m_declaration.key, option](const QString& text) {
            editDeclarations(context.documents, owner, UndoLabel("Rename option"), [=](Transaction& edit) {
                return renameOption(edit, owner, key, option, text.simplified().toStdString());
            });
        };
        const auto remove =
            m_members.setter<std::string>([](PropertyDeclaration& declaration, const std::string& removed) {
                std::erase(declaration.options, removed);
            });
        field.buttons.push_back({"remove", "close", tr("Remove"), std::bind_front(remove, option)});
        return field;
    }

    void appendOptions(Form::Fields& fields) const {
        for (std::size_t index = 0; index < m_declaration.options.size(); ++index) {
            fields.push_back(createOptionField(index));
        }
        fields.push_back({.kind = Form::Entry,
                          .key = "detail.newOption",
                          .label = m_declaration.options.empty() ? tr("Options") : QString(),
                          .placeholder = tr("New option"),
                          .enter =
                              [context = m_context, owner = m_owner, key = m_declaration.key](const QString& text) {
                                  editRules(context.documents, UndoLabel("Add option"), [&](Transaction& edit) {
                                      return addOption(edit, owner, key, text.simplified().toStdString());
                                  });
                              },
                          .getNextFocusKey = [](const QString& /*text*/) { return QString("detail.newOption"); }});
    }

    Form::Field createTargetField() const {
        std::vector<ObjectType> targets{{.name = tr("Any entity").toStdString()},
                                        {{Unit::typeId}, tr("Unit").toStdString()},
                                        {{Region::typeId}, tr("Region").toStdString()},
                                        {{Link::typeId}, tr("Link").toStdString()},
                                        {{Lane::typeId}, tr("Lane").toStdString()}};
        targets.append_range(translateBuiltinNames(m_context.documents.level().rules.objectTypes));
        return entryChoice({.kind = Form::Choice,
                            .key = "detail.target",
                            .label = tr("Refers to"),
                            .placeholder = toQString(m_declaration.target)},
                           targets, {m_declaration.target},
                           m_members.setter<ObjectTypeId>([](PropertyDeclaration& declaration, const ObjectTypeId& id) {
                               declaration.target = id.text;
                           }));
    }

    void appendDefault(Form::Fields& fields) const {
        PropertyDeclaration withoutDefault = m_declaration;
        withoutDefault.defaultValue.reset();
        addValueFields(fields, {.documents = m_context.documents, .tools = m_context.tools, .isInRules = true},
                       {.key = "detail.default", .label = tr("Default"), .tip = tr("Applies wherever no value is set")},
                       withoutDefault, {{m_declaration.defaultValue}},
                       [changeDeclaration = m_members.getChange()](const ValueChange& change) {
                           changeDeclaration([&](PropertyDeclaration& declaration) {
                               ValueSample sample{declaration.defaultValue};
                               return change(sample).transform([&] { declaration.defaultValue = sample.stored; });
                           });
                       });
    }

    ValueContext m_context;
    DeclarationOwner m_owner;
    const PropertyDeclaration& m_declaration;
    MemberFields<PropertyDeclaration> m_members;
};

} // namespace

Form::Fields createDeclarationFields(const ValueContext& context, const DeclarationOwner& owner,
                                     const DeclarationExpansion& expansion) {
    Form::Fields fields;
    for (const PropertyDeclaration& declaration : *context.documents.level().rules.findDeclarations(owner)) {
        const DeclarationForm form(context, owner, declaration);
        fields.push_back(form.createRow(expansion));
        if (declaration.key == expansion.key) {
            const auto firstDetail = std::ssize(fields);
            form.appendDetails(fields);
            std::ranges::for_each(fields.begin() + firstDetail, fields.end(),
                                  [](Form::Field& field) { field.isIndented = true; });
        }
    }
    fields.push_back({.kind = Form::Entry,
                      .key = "newDeclaration",
                      .label = DeclarationForm::tr("Add"),
                      .placeholder = DeclarationForm::tr("Property name"),
                      .enter = [context, owner, setKey = expansion.setKey](const QString& text) {
                          const std::string key = text.simplified().toStdString();
                          editDeclarations(
                              context.documents, owner, UndoLabel("Add property"),
                              [=](Transaction& edit) { return declareProperty(edit, owner, key); },
                              std::bind_front(setKey, key));
                      }});
    return fields;
}

} // namespace escarp
