#include "core/formats/level/combat_json.h"

#include "core/formats/level/rules_json.h"

namespace escarp {
namespace {

// Each of these calls `visit(name, field)` for the plain fields, in the order of the file.
constexpr auto itemFields = [](auto& item, const auto& visit) {
    visit("name", item.name);
    visit("use", item.use);
    visit("amount", item.amount);
    visit("hitChance", item.hitChance);
    visit("leastRange", item.range.least);
    visit("mostRange", item.range.most);
    visit("needsSight", item.range.needsSight);
    visit("kind", item.kind);
};
constexpr auto combatFields = [](auto& combat, const auto& visit) {
    visit("advantageDamage", combat.advantageDamage);
    visit("advantageHitChance", combat.advantageHitChance);
    visit("pincer", combat.pincer);
    visit("turnLimit", combat.turnLimit);
};
constexpr auto towerFields = [](auto& towers, const auto& visit) {
    visit("range", towers.range);
    visit("damage", towers.damage);
    visit("reload", towers.reload);
    visit("cap", towers.cap);
};
constexpr auto waveFields = [](auto& wave, const auto& visit) {
    visit("count", wave.count);
    visit("spacing", wave.spacing);
    visit("speed", wave.speed);
    visit("health", wave.health);
};

template <typename Value, typename Fields>
JsonLine& addFields(JsonLine& line, const Value& value, const Fields& fields) {
    fields(value, [&](std::string_view name, const auto& field) { line.add(name, field); });
    return line;
}

template <typename Value, typename Fields>
Value readFields(JsonObject& object, const Fields& fields) {
    Value value;
    fields(value, [&](std::string_view name, auto& field) { object.read(name, field); });
    return value;
}

} // namespace

std::vector<JsonLine> writeItemLines(const std::vector<Item>& items) {
    std::vector<JsonLine> lines;
    for (const Item& item : items) {
        addFields(lines.emplace_back(), item, itemFields).addExtras(item.unknownFields);
    }
    return lines;
}

std::vector<Item> readItems(const JsonValue& list) {
    std::vector<Item> items;
    for (const JsonValue& entry : list.list()) {
        JsonObject fields(entry);
        items.push_back(readFields<Item>(fields, itemFields));
        items.back().unknownFields = fields.rest();
    }
    return items;
}

JsonLine loadoutLine(const Loadout& loadout) {
    return JsonLine()
        .add("health", loadout.health)
        .add("items", writeItemLines(loadout.items))
        .addExtras(loadout.unknownFields);
}

JsonLine combatLine(const Combat& combat) {
    std::vector<JsonLine> kinds;
    kinds.reserve(combat.weaponKinds.size());
    for (const WeaponKind& kind : combat.weaponKinds) {
        kinds.push_back(namedLine(kind).add("beats", kind.beats).addExtras(kind.unknownFields));
    }
    JsonLine line;
    addFields(line, combat, combatFields);
    if (combat.counterattacks) {
        line.add("counterattacks", true);
    }
    return line.add("weaponKinds", kinds).addExtras(combat.unknownFields);
}

JsonLine writeBasicTowerLine(const TowerType& type) {
    JsonLine line;
    return addFields(line, type, towerFields).addExtras(type.unknownFields);
}

bool isBasicTowerList(const std::vector<TowerType>& types) {
    const TowerType& first = types.front();
    return types == std::vector<TowerType>{{.range = first.range,
                                            .damage = first.damage,
                                            .reload = first.reload,
                                            .cap = first.cap,
                                            .unknownFields = first.unknownFields}};
}

JsonLine writeTowerTypeLine(const TowerType& type) {
    JsonLine line = namedLine(type);
    addFields(line, type, towerFields).add("splash", type.splash).add("targets", type.targets);
    return line.addExtras(type.unknownFields);
}

void addWave(JsonLine& line, const Wave& wave) {
    addFields(line, wave, waveFields);
}

Loadout readLoadout(const JsonValue& value) {
    JsonObject object(value);
    Loadout loadout;
    object.read("health", loadout.health);
    if (const auto items = object.find("items")) {
        loadout.items = readItems(*items);
    }
    loadout.unknownFields = object.rest();
    return loadout;
}

Combat readCombat(const JsonValue& value) {
    JsonObject object(value);
    auto combat = readFields<Combat>(object, combatFields);
    if (const auto kinds = object.find("weaponKinds")) {
        combat.weaponKinds = readNamedEntries<WeaponKind>(
            *kinds, [](JsonObject& fields, WeaponKind& kind) { fields.read("beats", kind.beats); });
    }
    object.readAdded("counterattacks", combat.counterattacks, 3);
    combat.unknownFields = object.rest();
    return combat;
}

TowerType readBasicTower(const JsonValue& value) {
    JsonObject object(value);
    auto type = readFields<TowerType>(object, towerFields);
    type.unknownFields = object.rest();
    return type;
}

std::vector<TowerType> readTowerTypes(const JsonValue& list) {
    return readNamedEntries<TowerType>(list, [](JsonObject& fields, TowerType& type) {
        towerFields(type, [&](std::string_view name, auto& field) { fields.read(name, field); });
        fields.read("splash", type.splash);
        fields.read("targets", type.targets);
    });
}

Wave readWave(JsonObject& lane) {
    return readFields<Wave>(lane, waveFields);
}

} // namespace escarp
