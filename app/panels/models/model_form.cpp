#include "app/panels/models/model_form.h"

#include "app/assets/asset_cache.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/models/model_panel.h"
#include "core/art/model_bindings.h"
#include "core/base/number_parsing.h"
#include "core/model/art_library.h"

#include <cmath>

namespace escarp {
namespace {

using ModelMembers = MemberFields<ModelAsset>;

/// A stepper whose buttons add `step`. Validation of the rules reports a value that is out of range.
template <typename Part>
Form::Field createDecimalField(const MemberFields<Part>& members, Form::Field field, double value, double step,
                               const std::type_identity_t<std::function<void(Part&, const double&)>>& set) {
    const auto apply = members.template resultSetter<double>(set);
    field.text = QString::number(value);
    field.choose = [=](int direction) { apply(QString::number(value + direction * step).toDouble()); };
    field.enter = [=](const QString& text) {
        const std::optional<double> number = decimalNumber(text.trimmed().toStdString());
        apply(number ? Result<double>(*number)
                     : failure("bad-number", ESCARP_TR("“%1” is not a number"), {text.toStdString()}));
    };
    return field;
}

/// The connections turn with the model, by whole sides.
void setModelRotation(ModelAsset& asset, double degrees) {
    degrees = std::fmod(std::fmod(degrees, 360) + 360, 360);
    const auto count = std::ssize(asset.sides);
    const auto countSides = [&](double angle) { return std::lround(angle * static_cast<double>(count) / 360); };
    for (std::vector<std::string>* const names : {&asset.sides, &asset.corners}) {
        if (!names->empty()) {
            std::ranges::rotate(*names, names->begin() +
                                            (countSides(asset.rotation) - countSides(degrees) + 2 * count) % count);
        }
    }
    asset.rotation = degrees;
}

void addModelFitFields(Form::Fields& fields, const ModelMembers& members, const MemberFields<ModelArt>& artMembers,
                       int sideCount) {
    const ModelAsset& asset = members.getPart();
    fields.push_back(heading(Form::tr("Fit")));
    fields.push_back(members.choice({.kind = Form::Choice,
                                     .key = "modelRole",
                                     .label = Form::tr("Role"),
                                     .choices = {Form::tr("Stands on a tile"), Form::tr("Top of a tile"),
                                                 Form::tr("Column under a tile"), Form::tr("Ramp"), Form::tr("Wall")}},
                                    &ModelAsset::role));
    const double scaleStep = std::pow(10, std::floor(std::log10(asset.scale * 0.99)) - 1) * 5;
    fields.push_back(createDecimalField(
        members, {Form::Stepper, "modelScale", Form::tr("Scale"), Form::tr("Tiles per unit of the file")}, asset.scale,
        scaleStep, [](ModelAsset& changed, double scale) { changed.scale = scale; }));
    fields.push_back(createDecimalField(
        artMembers,
        {Form::Stepper, "kitScale", Form::tr("Kit scale"), Form::tr("Scales every model of the kit in proportion")},
        asset.scale, scaleStep, [kit = asset.kit, previous = asset.scale](ModelArt& art, double scale) {
            for (ModelAsset& member : art.assets) {
                member.scale = member.kit == kit ? member.scale / previous * scale : member.scale;
            }
        }));
    fields.push_back(
        createDecimalField(members,
                           {Form::Stepper, "modelTurn", Form::tr("Rotation"),
                            Form::tr("Degrees anticlockwise. A figure faces side 1, and a ramp rises towards it")},
                           asset.rotation, sideCount == 4 ? 90 : 30, setModelRotation));
    for (int axis = 0; axis < 3; ++axis) {
        const QChar name = QChar('X' + axis);
        fields.push_back(
            createDecimalField(members,
                               {Form::Stepper, QString("modelPivot") + name, Form::tr("Pivot %1").arg(name),
                                Form::tr("The point of the file that lies at the centre of the tile's surface")},
                               asset.pivot[axis], 0.05 / asset.scale,
                               [axis](ModelAsset& changed, double value) { changed.pivot[axis] = value; }));
    }
    fields.push_back(members.integer({Form::Stepper, "modelWeight", Form::tr("Weight"),
                                      Form::tr("How often it is chosen among the models that fit equally well")},
                                     &ModelAsset::weight, 0, ModelAsset::maxWeight));
}

void addModelConnectionFields(Form::Fields& fields, const ModelMembers& members, int sideCount) {
    const auto addEntry = [&](std::vector<std::string> ModelAsset::* list, int index, const QString& key,
                              const QString& label) {
        const std::vector<std::string>& names = members.getPart().*list;
        fields.push_back({.kind = Form::Entry,
                          .key = key + QString::number(index + 1),
                          .label = label,
                          .text = names.empty() ? QString() : toQString(names[index]),
                          .placeholder = Form::tr("Ground"),
                          .enter = members.setter<QString>([=](ModelAsset& asset, const QString& text) {
                              asset.sides.resize(sideCount);
                              (asset.*list).resize(sideCount);
                              (asset.*list)[index] = text.trimmed().toStdString();
                          })});
    };
    fields.push_back({.kind = Form::Section,
                      .key = "modelSides",
                      .label = Form::tr("Connections"),
                      .choice = members.getPart().sides.empty() ? 0 : 1});
    for (int side = 0; side < sideCount; ++side) {
        addEntry(&ModelAsset::sides, side, "modelSide", Form::tr("Side %1").arg(side + 1));
    }
    fields.push_back({.kind = Form::Section, .key = "modelCorners", .label = Form::tr("Corners")});
    for (int corner = 0; corner < sideCount; ++corner) {
        addEntry(&ModelAsset::corners, corner, "modelCorner",
                 Form::tr("Between %1 and %2").arg((corner + sideCount - 1) % sideCount + 1).arg(corner + 1));
    }
}

void addKitCommands(Form::Fields& fields, DocumentManager& documents, ModelPanel& panel, const ModelAsset& asset) {
    QStringList paths;
    std::set<ModelId> kitIds;
    for (const ModelAsset& member : documents.level().rules.art->models.assets) {
        if (member.kit == asset.kit) {
            paths << toQString(member.path);
            kitIds.insert(member.id);
        }
    }
    fields.push_back(heading(Form::tr("Kit: %1").arg(toQString(asset.kit))));
    fields.push_back({.kind = Form::Command,
                      .key = "refitKit",
                      .label = Form::tr("Fit the kit again"),
                      .tip = Form::tr("Measures the files afresh, and replaces your changes to fits and connections"),
                      .choose = [&panel, paths](int) { panel.addPaths(paths, true); }});
    fields.push_back({.kind = Form::Command,
                      .key = "removeModel",
                      .label = Form::tr("Remove"),
                      .choices = {Form::tr("This model"), Form::tr("The whole kit")},
                      .choose = [&documents, id = asset.id, kitIds](int choice) {
                          changeRules(documents, UndoLabel("Remove models"), [&](Rules& rules) {
                              removeModels(rules.art.detach().models, choice == 0 ? std::set{id} : kitIds);
                              return Result<void>{};
                          });
                      }});
}

} // namespace

Form::Fields createModelFields(DocumentManager& documents, ModelPanel& panel, const ModelAsset& asset) {
    const MemberFields<ModelArt> artMembers(documents.level().rules.art->models, [&documents](const auto& change) {
        changeRules(documents, UndoLabel("Edit model"),
                    [&](Rules& rules) { return change(rules.art.detach().models); });
    });
    const ModelMembers members =
        artMembers.select<ModelAsset>([id = asset.id](auto& art) -> auto& { return *findById(art.assets, id); });
    Form::Fields fields{heading(toQString(asset.name))};
    if (const Asset<ModelData> file = panel.getAssetCache().findModel(asset.path); file.error) {
        fields.push_back(note(textOf(*file.error), Form::Warning));
    }
    if (const QString sharing = sharingNote(documents.level()); !sharing.isEmpty()) {
        fields.push_back(note(sharing, Form::Warning));
    }
    addModelUseFields(fields, documents, asset);
    addModelFitFields(fields, members, artMembers, panel.getSideCount(asset));
    addModelConnectionFields(fields, members, panel.getSideCount(asset));
    addKitCommands(fields, documents, panel, asset);
    return fields;
}

} // namespace escarp
