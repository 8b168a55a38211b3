#include "app/viewport/object_models.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr Colour objectStone = 0xd8d2c4;
constexpr Colour objectIron = 0x3a3f4a;
constexpr Colour objectBrass = 0xf6d258;
constexpr Colour objectTimber = 0x6b4a2b;
constexpr double objectFooting = -0.08; // Below the origin, so that a model on a ramp has no gap under it.

Colour darkenColour(Colour colour, float share) {
    return blend(colour, 0x14171d, share);
}

/// An upright board of `thickness` from `hinge` to `end`.
void addUprightBoard(MeshBuilder& builder, PlanPoint hinge, PlanPoint end, double thickness, double top,
                     Colour colour) {
    const double length = std::hypot(end.x - hinge.x, end.y - hinge.y);
    const PlanPoint across{(hinge.y - end.y) / length * thickness / 2, (end.x - hinge.x) / length * thickness / 2};
    builder.prism(std::array<PlanPoint, 4>{{{hinge.x - across.x, hinge.y - across.y},
                                            {end.x - across.x, end.y - across.y},
                                            {end.x + across.x, end.y + across.y},
                                            {hinge.x + across.x, hinge.y + across.y}}},
                  0.01, top, colour);
}

void addDoorModel(MeshBuilder& builder, const ObjectLook& look) {
    const double jamb = look.halfWidth - 0.1;
    for (const double sign : {-1.0, 1.0}) {
        const double inner = sign * jamb;
        const double outer = sign * look.halfWidth;
        builder.box({-0.11, std::min(inner, outer), objectFooting}, {0.11, std::max(inner, outer), 0.86}, objectStone);
        // With no lintel, the two leaves show the state from above too.
        const PlanPoint end = look.isUsed ? PlanPoint{-jamb * 0.98, inner * 0.86} : PlanPoint{0, sign * 0.012};
        addUprightBoard(builder, {0, inner}, end, look.isUsed ? 0.06 : 0.12, 0.74, look.colour);
    }
    if (look.isUsed) {
        return;
    }
    for (const double height : {0.16, 0.56}) {
        builder.box({-0.07, -jamb, height}, {0.07, jamb, height + 0.05},
                    look.isSealed ? objectIron : darkenColour(look.colour, 0.4F));
    }
    if (look.isLocked) {
        builder.box({-0.09, -0.06, 0.3}, {0.09, 0.06, 0.46}, objectBrass);
    }
}

void addWallModel(MeshBuilder& builder, const ObjectLook& look) {
    const double depth = look.isOnEdge ? 0.11 : 0.34;
    const double width = look.halfWidth;
    const Colour shade = darkenColour(look.colour, 0.2F);
    if (look.isUsed) {
        builder.box({-depth, -width, objectFooting}, {depth, -width * 0.74, 0.26}, look.colour);
        builder.box({-depth, width * 0.78, objectFooting}, {depth, width, 0.17}, shade);
        for (const PlanPoint stone : {PlanPoint{0.2, -0.12}, PlanPoint{-0.17, 0.1}, PlanPoint{0.03, 0.2}}) {
            builder.lathe({{0.09, 0}, {0.06, 0.06}, {0, 0.08}}, shade, 4, stone);
        }
        return;
    }
    // Two halves, with a dark crack that zigzags between them.
    builder.box({-depth * 0.8, -width * 0.5, 0}, {depth * 0.8, width * 0.5, 0.56}, objectIron);
    for (int course = 0; course < 3; ++course) {
        const double crack = (course == 1 ? 0.2 : -0.14) * width;
        const double bottom = course == 0 ? objectFooting : course * 0.22;
        const double top = course * 0.22 + 0.21;
        builder.box({-depth, -width, bottom}, {depth, crack - 0.022, top + (course == 2 ? 0.05 : 0)},
                    course == 1 ? shade : look.colour);
        builder.box({-depth, crack + 0.022, bottom}, {depth, width, top}, course == 1 ? look.colour : shade);
    }
}

void addKeyModel(MeshBuilder& builder, const ObjectLook& look) {
    // It lies flat in the air, so that its outline shows from above and from the side.
    constexpr double height = 0.26;
    constexpr int segmentCount = 6;
    const auto getBowPoint = [](int index) {
        const double angle = index * 2 * std::numbers::pi / segmentCount;
        return BoardPoint{0.13 * std::sin(angle), -0.19 + 0.13 * std::cos(angle), height};
    };
    for (int index = 0; index < segmentCount; ++index) {
        builder.bar(getBowPoint(index), getBowPoint(index + 1), 0.07, look.colour);
    }
    builder.bar({0, -0.06, height}, {0, 0.34, height}, 0.07, look.colour);
    for (const double y : {0.17, 0.3}) {
        builder.bar({0, y, height}, {0.15, y, height}, 0.065, look.colour);
    }
}

void addChestModel(MeshBuilder& builder, const ObjectLook& look) {
    constexpr double rim = 0.26;
    builder.box({-0.21, -0.31, objectFooting}, {0.21, 0.31, rim}, darkenColour(look.colour, 0.25F));
    const auto addLid = [&](double halfWidth, double centreY, double swell, Colour colour) {
        const auto getSection = [&](double y) {
            std::array<BoardPoint, 4> section{
                {{0, y, 0}, {0.1, y, 0.16 + swell}, {0.34, y, 0.16 + swell}, {0.44 + swell, y, 0}}};
            for (BoardPoint& point : section) { // An open lid stands upright on its hinge.
                point = BoardPoint{-0.22, 0, rim} + (look.isUsed ? BoardPoint{-point.z, y, point.x} : point);
            }
            return section;
        };
        builder.loft(getSection(centreY - halfWidth), getSection(centreY + halfWidth), colour);
    };
    addLid(0.32, 0, 0, look.colour);
    for (const double y : {-0.19, 0.19}) {
        addLid(0.03, y, 0.012, objectIron);
    }
    if (look.isUsed) {
        builder.box({-0.17, -0.27, rim}, {0.17, 0.27, rim + 0.005}, 0x1c1611);
    } else {
        builder.box({0.2, -0.05, rim - 0.1}, {0.25, 0.05, rim + 0.04}, look.isLocked ? objectBrass : objectIron);
    }
}

void addLeverModel(MeshBuilder& builder, const ObjectLook& look) {
    builder.box({-0.17, -0.28, objectFooting}, {0.17, 0.28, 0.09}, look.isUsed ? look.colour : objectStone);
    builder.box({-0.04, -0.2, 0.09}, {0.04, 0.2, 0.12}, objectIron);
    const double lean = look.isUsed ? 0.22 : -0.22;
    builder.bar({0, 0, 0.08}, {0, lean, 0.42}, 0.05, objectIron);
    builder.lathe({{0, 0.35}, {0.09, 0.4}, {0.09, 0.47}, {0, 0.52}}, look.colour, 6, {0, lean});
}

void addHouseModel(MeshBuilder& builder, const ObjectLook& look) {
    builder.box({-0.26, -0.3, objectFooting}, {0.26, 0.3, 0.36}, look.isUsed ? 0xb5b0a6 : 0xf1e7d2);
    const auto getGable = [](double y) {
        return std::array<BoardPoint, 3>{{{-0.33, y, 0.34}, {0.33, y, 0.34}, {0, y, 0.66}}};
    };
    builder.loft(getGable(-0.35), getGable(0.35), look.isUsed ? blend(look.colour, 0x777777, 0.7F) : look.colour);
    builder.box({-0.16, 0.14, 0.45}, {-0.07, 0.23, 0.72}, objectStone);
    builder.box({0.25, -0.08, 0}, {0.275, 0.08, 0.25}, look.isUsed ? objectTimber : objectBrass);
}

void addSignModel(MeshBuilder& builder, const ObjectLook& look) {
    builder.bar({0, 0, objectFooting}, {0, 0, 0.4}, 0.06, objectTimber);
    const auto getSection = [](double y) {
        return std::array<BoardPoint, 4>{{{0.16, y, 0.33}, {0.19, y, 0.37}, {-0.08, y, 0.62}, {-0.11, y, 0.58}}};
    };
    builder.loft(getSection(-0.26), getSection(0.26), look.colour);
}

} // namespace

void addObjectModel(MeshBuilder& builder, const ObjectLook& look) {
    const Colour stateColour = look.isUsed ? blend(look.colour, 0x777777, 0.6F) : look.colour;
    switch (look.shape) {
    case ObjectShape::Marker:
        builder.lathe({{0.27, 0}, {0.25, 0.04}, {0, 0.04}}, darkenColour(stateColour, 0.3F), 8);
        builder.lathe({{0, 0.06}, {0.16, 0.32}, {0, 0.5}}, stateColour, 4);
        break;
    case ObjectShape::Block:
        builder.box({-0.38, -0.38, objectFooting}, {0.38, 0.38, look.isUsed ? 0.06 : 0.5},
                    darkenColour(stateColour, 0.15F));
        builder.box({-0.32, -0.32, 0}, {0.32, 0.32, look.isUsed ? 0.09 : 0.6}, stateColour);
        break;
    case ObjectShape::Door:
        addDoorModel(builder, look);
        break;
    case ObjectShape::Key:
        addKeyModel(builder, look);
        break;
    case ObjectShape::Chest:
        addChestModel(builder, look);
        break;
    case ObjectShape::Lever:
        addLeverModel(builder, look);
        break;
    case ObjectShape::Wall:
        addWallModel(builder, look);
        break;
    case ObjectShape::House:
        addHouseModel(builder, look);
        break;
    case ObjectShape::Sign:
        addSignModel(builder, look);
        break;
    }
}

} // namespace escarp
