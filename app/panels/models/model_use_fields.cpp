#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/models/model_form.h"
#include "core/art/model_bindings.h"
#include "core/edit/rule_edits.h"
#include "core/edit/value_conversion.h"
#include "core/model/art_library.h"

namespace escarp {
namespace {

/// The kind of the subject, and then its name with any state and team.
std::pair<QString, QString> describeModelTarget(const Level& level, const ModelBinding& target) {
    const Rules& rules = level.rules;
    const std::string& id = target.subjectId;
    std::pair<QString, QString> text;
    switch (target.subject) {
    case ModelSubject::Terrain:
        text = {Form::tr("Terrain"), nameOf(rules.terrains, TerrainId{id})};
        break;
    case ModelSubject::Prop:
        text = {Form::tr("Prop"), nameOf(translateBuiltinNames(rules.propTypes), PropTypeId{id})};
        break;
    case ModelSubject::Wall:
        text = {Form::tr("Walls"), id == solidWallSubjectId ? Form::tr("Solid") : Form::tr("That can be crossed")};
        break;
    case ModelSubject::ObjectType:
        text = {Form::tr("Entity"), nameOf(translateBuiltinNames(rules.objectTypes), ObjectTypeId{id})};
        break;
    case ModelSubject::UnitType:
        text = {Form::tr("Unit"), nameOf(rules.unitTypes, UnitTypeId{id})};
        break;
    }
    if (!target.conditionKey.empty()) {
        text.second +=
            QString(", %1 = %2").arg(toQString(target.conditionKey), toQString(formatValue(target.conditionValue)));
    }
    if (!target.team.empty()) {
        text.second += ", " + nameOf(level.settings.teams, target.team);
    }
    return text;
}

/// An entity type has a target for each of its boolean properties, and for each option of its enumerations.
void addObjectTypeTargets(std::vector<ModelBinding>& targets, const ObjectType& type) {
    ModelBinding target{ModelSubject::ObjectType, type.id.text};
    targets.push_back(target);
    for (const PropertyDeclaration& declaration : type.properties) {
        std::vector<PropertyValue> values(declaration.options.begin(), declaration.options.end());
        if (declaration.kind == ValueKind::Boolean) {
            values = {true};
        }
        target.conditionKey = declaration.key;
        for (const PropertyValue& value : declaration.isList ? std::vector<PropertyValue>() : values) {
            target.conditionValue = value;
            targets.push_back(target);
        }
    }
}

std::vector<ModelBinding> listModelTargets(const Level& level, ModelSubject subject) {
    std::vector<ModelBinding> targets;
    const auto addEntries = [&](const auto& entries) {
        std::ranges::transform(entries, std::back_inserter(targets),
                               [&](const auto& entry) { return ModelBinding{subject, entry.id.text}; });
    };
    switch (subject) {
    case ModelSubject::Terrain:
        addEntries(level.rules.terrains);
        break;
    case ModelSubject::Prop:
        addEntries(level.rules.propTypes);
        break;
    case ModelSubject::Wall:
        targets = {{subject, std::string(solidWallSubjectId)}, {subject, std::string(lowWallSubjectId)}};
        break;
    case ModelSubject::ObjectType:
        for (const ObjectType& type : level.rules.objectTypes) {
            addObjectTypeTargets(targets, type);
        }
        break;
    case ModelSubject::UnitType:
        addEntries(level.rules.unitTypes);
        for (const UnitType& type : level.rules.unitTypes) {
            std::ranges::transform(level.settings.teams, std::back_inserter(targets), [&](const Team& team) {
                return ModelBinding{.subject = subject, .subjectId = type.id.text, .team = team.id};
            });
        }
        break;
    }
    return targets;
}

Form::Field createAssignmentMenu(DocumentManager& documents, const ModelAsset& asset, ModelSubject subject,
                                 const QString& key, const QString& label) {
    const auto assign = [&documents, id = asset.id, name = asset.name](ModelBinding target) {
        changeRules(documents, UndoLabel("Assign model"), [&](Rules& rules) {
            if (target.subjectId.empty()) {
                target.subjectId = addTerrain(rules, name).text;
            }
            bindModel(rules.art.detach().models, target, id);
            return Result<void>{};
        });
    };
    const auto listItems = [&documents, subject, assign] {
        std::vector<Form::MenuItem> items;
        for (const ModelBinding& target : listModelTargets(documents.level(), subject)) {
            items.push_back({describeModelTarget(documents.level(), target).second, std::bind_front(assign, target)});
        }
        if (subject == ModelSubject::Terrain) {
            items.push_back({Form::tr("A new terrain"), std::bind_front(assign, ModelBinding())});
        }
        return items;
    };
    return {.kind = Form::Menu, .key = key, .label = label, .placeholder = Form::tr("Choose"), .getMenu = listItems};
}

/// For a terrain whose pieces connect.
void addConnectionFields(Form::Fields& fields, const MemberFields<ModelBinding>& members, const QString& key,
                         const SharedList<Terrain>& terrains) {
    const ModelBinding& binding = members.getPart();
    fields.push_back(
        members.typed({.kind = Form::Entry,
                       .key = key + ".connection",
                       .label = Form::tr("Connects as"),
                       .tip = Form::tr("The connection that tiles of this terrain show towards each other"),
                       .text = toQString(binding.connection),
                       .placeholder = Form::tr("Ground"),
                       .isIndented = true},
                      &ModelBinding::connection,
                      [](const QString& text) { return Result<std::string>(text.trimmed().toStdString()); }));
    if (binding.connection.empty()) {
        return;
    }
    QStringList joinedNames;
    std::vector<Form::MenuItem> items;
    items.reserve(terrains.size());
    const auto toggleJoin = members.setter<TerrainId>([](ModelBinding& changed, const TerrainId& id) {
        if (std::erase(changed.joins, id) == 0) {
            changed.joins.push_back(id);
        }
    });
    for (const Terrain& terrain : terrains) {
        const bool isJoined = std::ranges::contains(binding.joins, terrain.id);
        if (isJoined) {
            joinedNames << toQString(terrain.name);
        }
        items.push_back({(isJoined ? "✓ " : "") + toQString(terrain.name), std::bind_front(toggleJoin, terrain.id)});
    }
    fields.push_back({.kind = Form::Menu,
                      .key = key + ".joins",
                      .label = Form::tr("Runs into"),
                      .tip = Form::tr("Other terrains that it connects to, as a river does to the sea"),
                      .text = joinedNames.join(", "),
                      .placeholder = Form::tr("None"),
                      .getMenu = [items] { return items; },
                      .isIndented = true});
}

} // namespace

void addModelUseFields(Form::Fields& fields, DocumentManager& documents, const ModelAsset& asset) {
    const Level& level = documents.level();
    const ModelArt& art = level.rules.art->models;
    for (std::size_t index = 0; index < art.bindings.size(); ++index) {
        const ModelBinding& binding = art.bindings[index];
        if (!std::ranges::contains(binding.models, asset.id)) {
            continue;
        }
        const auto removeBinding = [&documents, binding] {
            changeRules(documents, UndoLabel("Unassign model"), [&](Rules& rules) {
                std::erase(rules.art.detach().models.bindings.detach(), binding);
                return Result<void>{};
            });
        };
        const auto [kind, name] = describeModelTarget(level, binding);
        const QString key = QString("use%1").arg(index);
        fields.push_back({.kind = Form::Summary,
                          .key = key,
                          .label = kind,
                          .text = name,
                          .buttons = {{"remove", "close", Form::tr("Return it to the greybox"), removeBinding}}});
        if (binding.subject == ModelSubject::Terrain && !getSideConnections(asset).empty()) {
            const MemberFields<ModelBinding> members(binding, [&documents, index](const auto& change) {
                changeRules(documents, UndoLabel("Edit model"),
                            [&](Rules& rules) { return change(rules.art.detach().models.bindings.at(index)); });
            });
            addConnectionFields(fields, members, key, level.rules.terrains);
        }
    }
    fields.push_back(heading(Form::tr("Use it for")));
    fields.push_back(createAssignmentMenu(documents, asset, ModelSubject::Terrain, "useTerrain", Form::tr("Terrain")));
    if (asset.role == ModelRole::Wall) {
        fields.push_back(createAssignmentMenu(documents, asset, ModelSubject::Wall, "useWall", Form::tr("Walls")));
    }
    if (asset.role == ModelRole::Wall || asset.role == ModelRole::Object) {
        fields.push_back(createAssignmentMenu(documents, asset, ModelSubject::Prop, "useProp", Form::tr("Prop")));
        fields.push_back(
            createAssignmentMenu(documents, asset, ModelSubject::ObjectType, "useEntity", Form::tr("Entity")));
        fields.push_back(createAssignmentMenu(documents, asset, ModelSubject::UnitType, "useUnit", Form::tr("Unit")));
    }
}

} // namespace escarp
