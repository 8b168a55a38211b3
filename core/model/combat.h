#pragma once

#include "core/base/ids.h"
#include "core/model/unknown_fields.h"

#include <cstdint>
#include <vector>

namespace escarp {

/// How far an attack carries, in cells: steps across sides, and across corners too where the rules have diagonals.
struct AttackRange {
    int least = 1;
    int most = 1;
    bool needsSight = false;

    auto operator<=>(const AttackRange&) const = default;
};

/// Sword, axe, lance: a corner of the weapon triangle.
struct WeaponKind {
    WeaponKindId id{};
    std::string name{};
    std::vector<WeaponKindId> beats{};
    UnknownFields unknownFields{};

    bool operator==(const WeaponKind&) const = default;
};

enum class ItemUse : std::uint8_t { Weapon, Vial };

struct Item {
    std::string name = "Weapon";
    ItemUse use = ItemUse::Weapon;
    int amount = 4;     ///< Health that a hit takes, or that the vial gives back.
    int hitChance = 85; ///< Percent. This and the rest are for weapons only.
    AttackRange range{};
    WeaponKindId kind{}; ///< Empty or unknown: outside the triangle.
    UnknownFields unknownFields{};

    bool operator==(const Item&) const = default;
};

/// What a unit type brings to a fight. Its attack range is that of its weapons, so threat and playtest agree.
struct Loadout {
    int health = 12;
    std::vector<Item> items{Item{}}; ///< The first weapon is equipped.
    UnknownFields unknownFields{};

    bool operator==(const Loadout&) const = default;
};

/// The rules of a skirmish.
struct Combat {
    std::vector<WeaponKind> weaponKinds{};
    int advantageDamage = 1;     ///< Added when a weapon beats the target's, and taken off when it is beaten.
    int advantageHitChance = 15; ///< Likewise, in percent.
    bool pincer = false;         ///< An ally on the target's far side strikes too.
    int turnLimit = 50;          ///< Rounds after which a battle is a draw.
    UnknownFields unknownFields{};
    bool counterattacks = false; ///< A target that survives strikes back, if it has a weapon in range.

    bool operator==(const Combat&) const = default;
};

/// What a computer-played unit is after.
enum class Orders : std::uint8_t { Attack, Hold, Objective };

} // namespace escarp
