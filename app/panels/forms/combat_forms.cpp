#include "app/documents/document_manager.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/item_fields.h"
#include "app/panels/forms/member_fields.h"
#include "core/edit/rule_edits.h"

namespace escarp {
namespace {

MemberFields<Loadout> loadoutRules(DocumentManager& documents, const UnitTypeId& type) {
    return {documents, UndoLabel("Edit unit type"),
            [type](auto& rules) -> auto& { return findById(rules.unitTypes, type)->loadout; }};
}

} // namespace

Form::Fields loadoutFields(DocumentManager& documents, const UnitType& type) {
    const MemberFields<Loadout> make = loadoutRules(documents, type.id);
    Form::Fields fields{heading(Form::tr("Combat")), make.integer({Form::Stepper, "health", Form::tr("Health")},
                                                                  &Loadout::health, 1, limits::health)};
    addItemListFields(fields, make.select<std::vector<Item>>(&Loadout::items),
                      documents.level().rules.combat.weaponKinds);
    return fields;
}

Form::Fields weaponKindFields(DocumentManager& documents) {
    const std::vector<WeaponKind>& kinds = documents.level().rules.combat.weaponKinds;
    const UndoLabel label("Edit weapon triangle");
    const MemberFields<Rules> all(documents, label, std::identity{});
    Form::Fields fields{heading(Form::tr("Weapon triangle"))};
    for (const WeaponKind& kind : kinds) {
        const MemberFields<WeaponKind> make(
            documents, label, [id = kind.id](auto& rules) -> auto& { return *findById(rules.combat.weaponKinds, id); });
        const QString key = "kind." + toQString(kind.id.text);
        fields.push_back(
            make.typed({Form::Entry, key, Form::tr("Kind"), {}, toQString(kind.name)}, &WeaponKind::name, readName));
        for (const WeaponKind& other : kinds) {
            if (other.id != kind.id) {
                fields.push_back({.kind = Form::Toggle,
                                  .key = key + ".beats." + toQString(other.id.text),
                                  .label = Form::tr("%1 beats %2").arg(toQString(kind.name), toQString(other.name)),
                                  .choice = std::ranges::contains(kind.beats, other.id) ? 1 : 0,
                                  .choose = make.setter<int>([id = other.id](WeaponKind& changed, int on) {
                                      std::erase(changed.beats, id);
                                      changed.beats.insert(changed.beats.end(), on, id);
                                  })});
            }
        }
    }
    fields.push_back({.kind = Form::Entry,
                      .key = "newKind",
                      .label = Form::tr("New kind"),
                      .placeholder = Form::tr("Sword, say"),
                      .enter =
                          [&documents, label](const QString& text) {
                              changeRules(documents, label, [&](Rules& rules) {
                                  return readName(text).transform(
                                      [&](const std::string& name) { addWeaponKind(rules, name); });
                              });
                          },
                      .getNextFocusKey = [](const QString&) { return QString("newKind"); }});
    if (!kinds.empty()) {
        fields.push_back(entryChoice({Form::Command, "deleteKind", Form::tr("Delete a kind")}, kinds, {},
                                     all.setter<WeaponKindId>(removeWeaponKind)));
    }
    return fields;
}

Form::Fields battleRuleFields(DocumentManager& documents) {
    const MemberFields<Combat> make(documents, UndoLabel("Edit combat rules"),
                                    [](auto& rules) -> auto& { return rules.combat; });
    return {
        heading(Form::tr("Battle")),
        make.integer({Form::Stepper, "advantageDamage", Form::tr("± damage"),
                      Form::tr("Added when a weapon beats the target's, and taken off when it is beaten")},
                     &Combat::advantageDamage, 0, limits::health),
        make.integer({Form::Stepper, "advantageHitChance", Form::tr("± hit chance"),
                      Form::tr("In percent: added when a weapon beats the target's, and taken off when it is beaten")},
                     &Combat::advantageHitChance, 0, 100, 5),
        make.integer(
            {Form::Stepper, "turnLimit", Form::tr("Turn limit"), Form::tr("Rounds after which a battle is a draw")},
            &Combat::turnLimit, 1, limits::rounds, 5),
        make.toggle({Form::Toggle, "pincer", Form::tr("Pincer attacks"),
                     Form::tr("An ally on the target's far side strikes too")},
                    &Combat::pincer),
        make.toggle({Form::Toggle, "counterattacks", Form::tr("Counterattacks"),
                     Form::tr("A target that survives strikes back, if it has a weapon in range")},
                    &Combat::counterattacks)};
}

} // namespace escarp
