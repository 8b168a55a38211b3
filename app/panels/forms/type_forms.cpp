#include "app/panels/forms/type_forms.h"

#include "app/localization/rule_text.h"
#include "app/panels/art/art_forms.h"
#include "app/panels/forms/definition_fields.h"
#include "app/panels/forms/fields.h"
#include "core/edit/type_edits.h"

#include <QFontMetricsF>

namespace escarp {
namespace {

QStringList listSuggestedIcons() {
    return QString("sensor_door meeting_room vpn_key lock lock_open inventory_2 toggle_on broken_image home "
                   "sticky_note_2 category star flag place explore visibility warning dangerous bolt "
                   "local_fire_department ac_unit waves park grass terrain local_florist pets bug_report person groups "
                   "shield security gavel construction build science healing favorite local_hospital restaurant "
                   "monetization_on redeem store storefront account_balance church castle fort stairs fence "
                   "lightbulb emoji_objects notifications music_note videocam chat help timer route gps_fixed")
        .split(' ');
}

/// The font draws a name that it knows as one glyph, and any other as its letters.
Result<std::string> readIconName(const QString& text) {
    constexpr int pixelSize = 24;
    QFont font("Material Icons");
    font.setPixelSize(pixelSize);
    const QString name = text.trimmed().toLower().replace(' ', '_');
    if (name.size() < 2 || QFontMetricsF(font).horizontalAdvance(name) > pixelSize + 1) {
        return failure("bad-icon", ESCARP_TR("“%1” is not the name of a Material icon, such as vpn_key"),
                       {text.toStdString()});
    }
    return name.toStdString();
}

/// The heading with its button that duplicates the type, and the name and the colour.
template <typename Type>
Form::Fields createIdentityFields(DocumentManager& documents, const Type& type, const MemberFields<Type>& members,
                                  decltype(Type::id) (*addType)(Rules&, const std::string&, Type),
                                  const TypeSelector& select) {
    const QString name = getDisplayName(type);
    const auto duplicate = [&documents, type, addType, select, copyName = Form::tr("%1 copy").arg(name)] {
        std::string id;
        if (changeRules(documents, UndoLabel("Duplicate type"), [&](Rules& rules) {
                id = addType(rules, copyName.toStdString(), type).text;
                return Result<void>{};
            })) {
            select(id);
        }
    };
    return {{.kind = Form::Heading,
             .key = "type",
             .label = name,
             .buttons = {{"duplicate", "content_copy", Form::tr("Duplicate"), duplicate}}},
            members.typed({Form::Entry, "type.name", Form::tr("Name"),
                           Form::tr("Its id in files stays “%1”").arg(toQString(type.id.text)), name},
                          &Type::name, readName),
            members.typed({Form::Swatch, "type.colour", Form::tr("Colour"), {}, colourText(type.colour)}, &Type::colour,
                          readColour)};
}

/// A command whose menu offers `noReplacementLabel` and then each other type. `remove` receives the chosen id.
template <typename Type, typename Remove>
Form::Field createDeleteField(const SharedList<Type>& types, const Type& type, const QString& noReplacementLabel,
                              const Remove& remove) {
    std::vector<Type> choices{{.name = noReplacementLabel.toStdString()}};
    for (const Type& other : types) {
        if (other.id != type.id) {
            choices.push_back({other.id, Form::tr("Replace with %1").arg(getDisplayName(other)).toStdString()});
        }
    }
    return entryChoice({Form::Command, "type.delete", Form::tr("Delete")}, choices, type.id, remove);
}

void appendPlacementFields(Form::Fields& fields, const Level& level, const ObjectType& type,
                           const MemberFields<ObjectType>& members) {
    fields.push_back(members.choice(
        {.kind = Form::Choice,
         .key = "type.placement",
         .label = Form::tr("Placement"),
         .tip = Form::tr("Of new entities. Those on the board keep theirs"),
         .choices = {Form::tr("On a tile"), Form::tr("On an edge"), Form::tr("An area"), Form::tr("A path")}},
        &ObjectType::placement));
    if (type.placement != Placement::Tile) {
        return;
    }
    if (!level.grid().isHex()) {
        fields.push_back(
            members.integer({Form::Stepper, "type.footprint", Form::tr("Footprint"), Form::tr("Cells a side")},
                            &ObjectType::footprint, 1, limits::footprint));
    }
    fields.push_back(members.toggle({Form::Toggle, "type.fitsWalls", Form::tr("Snaps into walls"),
                                     Form::tr("One that is dropped on a wall takes that edge")},
                                    &ObjectType::fitsWalls));
}

void appendObjectTypeCommands(Form::Fields& fields, DocumentManager& documents, const ObjectType& type,
                              const TypeSelector& select) {
    if (const ObjectType* const original = findById(getDefaultObjectTypes(), type.id);
        original != nullptr && *original != type) {
        fields.push_back({.kind = Form::Command,
                          .key = "type.restore",
                          .label = Form::tr("Restore the built-in definition"),
                          .choose = [&documents, id = type.id](int /*choice*/) {
                              editRules(documents, UndoLabel("Restore entity type"), [&](Transaction& edit) {
                                  restoreObjectType(edit, id);
                                  return Result<void>{};
                              });
                          }});
    }
    const auto remove = [&documents, select, id = type.id](const ObjectTypeId& replacement) {
        if (editRules(documents, UndoLabel("Delete entity type"), [&](Transaction& edit) {
                removeObjectType(edit, id, replacement);
                return Result<void>{};
            })) {
            select(replacement.text);
        }
    };
    const bool reachesProject = documents.project().getHooks().reviewEdit && documents.active().sharedRules();
    fields.push_back(createDeleteField(documents.level().rules.objectTypes, type,
                                       reachesProject ? Form::tr("Delete with its entities")
                                                      : Form::tr("Delete with its entities in this level"),
                                       remove));
}

MemberFields<PropType> createPropTypeMembers(DocumentManager& documents, const PropType& type) {
    return {documents, UndoLabel("Edit prop type"),
            [id = type.id](auto& rules) -> auto& { return *findById(rules.propTypes, id); }};
}

} // namespace

MemberFields<ObjectType> createObjectTypeMembers(DocumentManager& documents, const ObjectType& type) {
    return {documents, UndoLabel("Edit entity type"),
            [id = type.id](auto& rules) -> auto& { return *findById(rules.objectTypes, id); }};
}

Form::Fields createObjectTypeFields(const ValueContext& context, const ObjectType& type, const TypeSelector& select) {
    DocumentManager& documents = context.documents;
    const MemberFields<ObjectType> members = createObjectTypeMembers(documents, type);
    Form::Fields fields = createIdentityFields(documents, type, members, addObjectType, select);
    fields.append_range(createDefinitionIdFields(documents, RuleKind::ObjectType, type.id.text, select));
    fields.push_back(members.typed({.kind = Form::Icon,
                                    .key = "type.icon",
                                    .label = Form::tr("Icon"),
                                    .tip = Form::tr("Pick one, or type the name of any Material icon"),
                                    .text = toQString(type.icon),
                                    .choices = listSuggestedIcons()},
                                   &ObjectType::icon, readIconName));
    fields.push_back(members.choice(
        {.kind = Form::Choice,
         .key = "type.shape",
         .label = Form::tr("Shape"),
         .tip = Form::tr("Only how the editor draws it"),
         .choices = {Form::tr("Marker"), Form::tr("Block"), Form::tr("Door"), Form::tr("Key"), Form::tr("Chest"),
                     Form::tr("Lever"), Form::tr("Wall"), Form::tr("House"), Form::tr("Sign")}},
        &ObjectType::shape));
    appendPlacementFields(fields, documents.level(), type, members);
    fields.push_back(
        members.toggle({Form::Toggle, "type.exported", Form::tr("In the game export")}, &ObjectType::isExported));
    fields.append_range(createSpriteFields(documents, context.tools, {ArtSubjectKind::ObjectType, type.id.text}));
    fields.append_range(createBehaviourFields(context, type));
    appendObjectTypeCommands(fields, documents, type, select);
    return fields;
}

Form::Fields createPropTypeFields(DocumentManager& documents, const PropType& type, const TypeSelector& select) {
    const MemberFields<PropType> members = createPropTypeMembers(documents, type);
    Form::Fields fields = createIdentityFields(documents, type, members, addPropType, select);
    fields.append_range(createDefinitionIdFields(documents, RuleKind::PropType, type.id.text, select));
    fields.push_back(members.choice({.kind = Form::Choice,
                                     .key = "type.shape",
                                     .label = Form::tr("Shape"),
                                     .tip = Form::tr("Only how the editor draws it"),
                                     .choices = {Form::tr("Tree"), Form::tr("Rock"), Form::tr("Crate"),
                                                 Form::tr("Bush"), Form::tr("Barrel"), Form::tr("Pillar")}},
                                    &PropType::shape));
    const auto remove = [&documents, select, id = type.id](const PropTypeId& replacement) {
        editRulesAndTiles(documents, UndoLabel("Delete prop type"),
                          [=](Transaction& edit) { removePropType(edit, id, replacement); });
        select(replacement.text);
    };
    fields.push_back(
        createDeleteField(documents.level().rules.propTypes, type, Form::tr("Delete, and clear its tiles"), remove));
    return fields;
}

Form::Fields createPropRuleFields(DocumentManager& documents, const PropType& type) {
    const MemberFields<PropType> members = createPropTypeMembers(documents, type);
    Form::Fields fields{
        heading(Form::tr("Movement and sight")),
        members.toggle({Form::Toggle, "type.blocksSight", Form::tr("Blocks sight")}, &PropType::blocksSight)};
    addOverrideFields(fields, "type.cost", documents.level().rules, type.traversal,
                      [change = members.getChange()](const TableChange& changeTable) {
                          change([&](PropType& changed) { return changeTable(changed.traversal); });
                      });
    fields.push_back(note(Form::tr("A cost or passability that is not set is that of the terrain.")));
    return fields;
}

} // namespace escarp
