#include "app/viewport/unit_visual.h"

#include "app/viewport/art/sprite_atlas.h"
#include "core/art/model_resolver.h"
#include "core/art/unit_symbol.h"

#include <cmath>

namespace escarp {
namespace {

constexpr Colour pale = 0xf4ecdc;
constexpr Colour dark = 0x20242c;

void addHead(MeshBuilder& builder, double neck) {
    builder.lathe({{0.04, neck}, {0.12, neck + 0.05}, {0.14, neck + 0.13}, {0.11, neck + 0.22}, {0, neck + 0.26}},
                  pale);
    builder.box({0.09, -0.085, neck + 0.11}, {0.15, 0.085, neck + 0.16}, dark);
}

void addWalker(MeshBuilder& builder, const UnitVisual& visual) {
    builder.lathe({{0.2, 0.05}, {0.13, 0.3}, {0.19, 0.5}, {0.04, 0.58}}, visual.body);
    addHead(builder, 0.56);
    builder.box({-0.15, -0.025, 0.74}, {0.07, 0.025, 0.9}, visual.crest);
    if (visual.isRanged) {
        for (const double side : {-1.0, 1.0}) {
            builder.bar({0.32, 0, 0.46}, {0.27, side * 0.16, 0.46 + side * 0.16}, 0.05, visual.crest);
            builder.bar({0.27, side * 0.16, 0.46 + side * 0.16}, {0.12, side * 0.28, 0.46 + side * 0.28}, 0.04,
                        visual.crest);
        }
        return;
    }
    builder.box({0.17, -0.2, 0.2}, {0.22, 0.04, 0.5}, visual.crest);
    builder.bar({0.08, 0.24, 0.05}, {0.12, 0.24, 0.92}, 0.035, pale);
}

void addFlier(MeshBuilder& builder, const UnitVisual& visual) {
    builder.lathe({{0.02, 0.14}, {0.15, 0.46}, {0.17, 0.58}, {0.04, 0.66}}, visual.body);
    addHead(builder, 0.64);
    for (const double side : {-1.0, 1.0}) {
        const auto wing = [side](double x) {
            return std::array<BoardPoint, 4>{{{x, side * 0.08, 0.62},
                                              {x - 0.1, side * 0.5, 0.9},
                                              {x - 0.2, side * 0.42, 0.56},
                                              {x - 0.1, side * 0.08, 0.42}}};
        };
        builder.loft(wing(-0.04), wing(-0.08), visual.crest);
    }
}

void addTeleporter(MeshBuilder& builder, const UnitVisual& visual) {
    builder.lathe({{0.24, 0.05}, {0.13, 0.44}, {0.04, 0.52}}, visual.body);
    addHead(builder, 0.48);
    builder.lathe({{0.1, 0.67}, {0.24, 0.68}, {0.12, 0.73}, {0, 1.04}}, visual.crest);
}

/// The shape of its type in its team's colour, with a rim. It does not turn with the unit.
void addBase(MeshBuilder& builder, const UnitVisual& visual) {
    const std::vector<PlanPoint>& outline = getUnitShapeOutline(visual.shapeIndex);
    const auto getCorner = [&](std::size_t index, double radius, double height) {
        const PlanPoint corner = outline[index % outline.size()];
        return BoardPoint{corner.x * radius, corner.y * radius, height};
    };
    const double heading = std::exchange(builder.pose.heading, 0);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        constexpr double inner = 0.325;
        constexpr double outer = 0.385;
        constexpr double top = 0.05;
        builder.decal(std::array{getCorner(index, inner, top), getCorner(index, outer, 0.02),
                                 getCorner(index + 1, outer, 0.02), getCorner(index + 1, inner, top)},
                      visual.isPending ? visual.body : blend(visual.body, dark, 0.75F));
        if (!visual.isPending) {
            builder.decal(
                std::array{BoardPoint{0, 0, top}, getCorner(index, inner, top), getCorner(index + 1, inner, top)},
                blend(visual.body, pale, 0.12F));
        }
    }
    builder.pose.heading = heading;
}

} // namespace

UnitVisual UnitVisual::of(const Level& level, const Unit& unit) {
    constexpr std::array<Colour, 8> crests{0xf0c04a, 0xf5f5f5, 0x9b6be0, 0x4cc38a,
                                           0xf08a3c, 0x30343c, 0xf08fc0, 0x5fd4d9};
    const UnitType* const type = findById(level.rules.unitTypes, unit.type);
    const Team* const team = findById(level.settings.teams, unit.team);
    const int typeIndex = type != nullptr ? static_cast<int>(type - level.rules.unitTypes.data()) : 0;
    const auto hasRangedWeapon = [](const std::vector<Item>& items) {
        const auto weapon = std::ranges::find(items, ItemUse::Weapon, &Item::use);
        return weapon != items.end() && weapon->range.most > 1;
    };
    return {unit.type,
            unit.place,
            unit.facing,
            type != nullptr ? type->style : MoveStyle::Walk,
            team != nullptr ? team->colour : Team{}.colour,
            type != nullptr ? crests[typeIndex % crests.size()] : dark,
            typeIndex,
            type != nullptr && hasRangedWeapon(unit.items ? *unit.items : type->loadout.items),
            !unit.name.empty(),
            false,
            findSpriteIndex(level.rules, {ArtSubjectKind::UnitType, unit.type.text}),
            unit.team};
}

Pose UnitVisual::pose(const Level& level) const {
    const PlanPoint front = level.grid().normal(facing);
    return {standingPoint(level, type, place), std::atan2(front.y, front.x),
            static_cast<double>(level.footprintOf(type))};
}

void addUnitMesh(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose) {
    builder.pose = pose;
    addBase(builder, visual);
    builder.prism(std::array<PlanPoint, 3>{{{0.3, -0.11}, {0.49, 0}, {0.3, 0.11}}}, 0, 0.07, pale);
    UnitVisual figure = visual;
    if (visual.isPending) {
        figure.body = blend(visual.body, pale, 0.65F);
        figure.crest = pale;
        builder.pose.scale *= 0.8;
    }
    if (builder.models != nullptr) {
        constexpr double baseHeight = 0.05;
        const RaisedPoint feet{pose.position.plan(), pose.position.z + baseHeight * pose.scale};
        if (const auto placement = builder.models->placeUnit(visual.type, visual.team, visual.place, feet, pose.heading,
                                                             builder.pose.scale)) {
            builder.modelPlacements.push_back(*placement);
            return;
        }
    }
    if (builder.addSprite(visual.spriteIndex)) {
        return;
    }
    switch (visual.style) {
    case MoveStyle::Walk:
        addWalker(builder, figure);
        break;
    case MoveStyle::Fly:
        addFlier(builder, figure);
        break;
    case MoveStyle::Teleport:
        addTeleporter(builder, figure);
        break;
    }
}

void addDistantUnitMesh(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose) {
    builder.pose = pose;
    builder.lathe({{0.6, 0}, {0, 1.6}}, visual.body, 4);
}

} // namespace escarp
