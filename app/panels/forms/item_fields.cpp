#include "app/panels/forms/item_fields.h"

#include "app/panels/forms/fields.h"

namespace escarp {
namespace {

using ItemList = std::vector<Item>;

void addWeaponStatFields(Form::Fields& fields, const MemberFields<Item>& make, const QString& key, const Item& item,
                         std::vector<WeaponKind> kinds) {
    const auto range = [](auto AttackRange::* member) {
        return [member](auto& weapon) -> auto& { return weapon.range.*member; };
    };
    const WeaponKindId kind = findById(kinds, item.kind) != nullptr ? item.kind : WeaponKindId{};
    kinds.insert(kinds.begin(), {{}, Form::tr("None").toStdString()});
    fields.insert(
        fields.end(),
        {make.integer({Form::Stepper, key + "amount", Form::tr("Damage")}, &Item::amount, 0, limits::health),
         make.integer({Form::Stepper, key + "hitChance", Form::tr("Hit chance"), Form::tr("In percent")},
                      &Item::hitChance, 0, 100, 5),
         entryChoice({Form::Choice, key + "kind", Form::tr("Kind"),
                      Form::tr("Its corner of the weapon triangle, which is under Rules, Combat")},
                     kinds, kind, make.setter<WeaponKindId>([](Item& weapon, const auto& id) { weapon.kind = id; })),
         make.integer({Form::Stepper, key + "mostRange", Form::tr("Most range"), Form::tr("In cells; 1 is adjacent")},
                      range(&AttackRange::most), item.range.least, limits::attackRange),
         make.integer({Form::Stepper, key + "leastRange", Form::tr("Least range"),
                       Form::tr("With 2, it cannot hit an adjacent unit")},
                      range(&AttackRange::least), 1, item.range.most),
         make.toggle({Form::Toggle, key + "needsSight", Form::tr("Needs line of sight"),
                      Form::tr("Higher ground, walls and props block it")},
                     range(&AttackRange::needsSight))});
}

void addSingleItemFields(Form::Fields& fields, const MemberFields<ItemList>& list, std::size_t index,
                         const std::vector<WeaponKind>& weaponKinds) {
    const auto make = list.select<Item>([index](auto& items) -> auto& { return items.at(index); });
    const Item& item = make.getPart();
    const QString key = QString("item%1.").arg(index);
    const QString name = toQString(item.name);
    const bool equipped = &item == std::to_address(std::ranges::find(list.getPart(), ItemUse::Weapon, &Item::use));
    fields.push_back(heading(equipped ? Form::tr("%1 (equipped)").arg(name) : name));
    fields.push_back(make.typed({Form::Entry, key + "name", Form::tr("Name"), {}, name}, &Item::name, readName));
    if (item.use == ItemUse::Vial) {
        fields.push_back(make.integer({Form::Stepper, key + "amount", Form::tr("Heals"), Form::tr("Once in a battle")},
                                      &Item::amount, 0, limits::health));
    } else {
        addWeaponStatFields(fields, make, key, item, weaponKinds);
    }
    const auto offset = static_cast<std::ptrdiff_t>(index);
    if (item.use == ItemUse::Weapon && !equipped) {
        fields.push_back({.kind = Form::Command,
                          .key = key + "equip",
                          .label = Form::tr("Equip at the start"),
                          .choose = list.setter<int>([offset](ItemList& changed, int) {
                              const auto first = changed.begin();
                              std::ranges::rotate(first, first + offset, first + offset + 1);
                          })});
    }
    fields.push_back(
        {.kind = Form::Command,
         .key = key + "remove",
         .label = Form::tr("Remove %1").arg(name),
         .choose = list.setter<int>([offset](ItemList& changed, int) { changed.erase(changed.begin() + offset); })});
}

} // namespace

void addItemListFields(Form::Fields& fields, const MemberFields<std::vector<Item>>& list,
                       const std::vector<WeaponKind>& weaponKinds) {
    for (std::size_t index = 0; index < list.getPart().size(); ++index) {
        addSingleItemFields(fields, list, index, weaponKinds);
    }
    if (list.getPart().size() < limits::items) {
        fields.push_back({.kind = Form::Command,
                          .key = "addItem",
                          .label = Form::tr("Add an item"),
                          .choices = {Form::tr("Weapon"), Form::tr("Healing vial")},
                          .choose = list.setter<int>([](ItemList& changed, int choice) {
                              changed.push_back({(choice == 0 ? Form::tr("Weapon") : Form::tr("Vial")).toStdString(),
                                                 static_cast<ItemUse>(choice)});
                          })});
    }
}

} // namespace escarp
