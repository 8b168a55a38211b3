#include "core/formats/image/plan_marks.h"

#include <cmath>
#include <iterator>

namespace escarp {

void PlanMarks::cliff(Dot from, Dot to, int steps) const {
    const double width = size * (steps > 1 ? 0.06 : 0.03);
    canvas.line(from, to, width, {dark, steps > 1 ? 0.8 : 0.55});
}

void PlanMarks::wall(Dot from, Dot to, bool closed) const {
    const double width = std::max(1.0, size * 0.15);
    canvas.line(from, to, width, {dark}, width / 2);
    canvas.line(from, to, width / 2, {closed ? 0xb5432fU : 0xffffffU}, width / 4);
}

void PlanMarks::regionEdge(Dot from, Dot to, Colour colour) const {
    const double width = std::max(1.0, size * 0.06);
    canvas.line(from, to, width, {0xffffff, 0.9}, width / 2);
    const Dot third = (to - from) * (1.0 / 3);
    canvas.line(from, from + third, width, {colour}, width / 2);
    canvas.line(to - third, to, width, {colour}, width / 2);
}

void PlanMarks::ramp(Dot centre, Dot uphill) const {
    for (const double ahead : {0.02, 0.22}) {
        const Dot tip = centre + uphill * (size * ahead);
        for (const double side : {-0.2, 0.2}) {
            canvas.line(tip - uphill * (size * 0.2) + uphill.turned() * (size * side), tip, size * 0.05, {dark, 0.85},
                        size * 0.025);
        }
    }
}

void PlanMarks::prop(Dot centre, const PropType& type) const {
    const auto shape = [&](std::vector<Dot> corners, Colour colour) {
        for (const double scale : {1.0, 0.78}) {
            std::vector<Dot> placed;
            std::ranges::transform(corners, std::back_inserter(placed),
                                   [&](Dot corner) { return centre + corner * (size * scale); });
            canvas.polygon(placed, {scale == 1.0 ? dark : getPartColour(type, colour)});
        }
    };
    const PropShape baseShape = getBaseShape(type.shape);
    if (baseShape == PropShape::Tree) {
        shape({{0, -0.3}, {0.26, 0.18}, {-0.26, 0.18}}, 0x2f8f4e);
    } else if (baseShape == PropShape::Rock) {
        shape({{-0.12, -0.2}, {0.12, -0.22}, {0.26, 0.02}, {0.18, 0.2}, {-0.24, 0.18}}, 0xb4b7bd);
    } else {
        shape({{-0.2, -0.2}, {0.2, -0.2}, {0.2, 0.2}, {-0.2, 0.2}}, 0xd29a52);
    }
}

void PlanMarks::deck(const std::vector<Dot>& corners, Colour colour) const {
    std::vector<Dot> shadow;
    std::ranges::transform(corners, std::back_inserter(shadow),
                           [&](Dot corner) { return corner + Dot{0.05, 0.06} * size; });
    canvas.polygon(shadow, {dark, 0.45});
    canvas.polygon(corners, {colour});
    for (std::size_t index = 0; index < corners.size(); ++index) {
        canvas.line(corners[index], corners[(index + 1) % corners.size()], 1, {dark}, 0.5);
    }
}

void PlanMarks::link(Dot from, Dot to, bool twoWay) const {
    constexpr Colour violet = 0x7a35d6;
    const double width = std::max(1.0, size * 0.05);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    for (const auto& [colour, extra] : {std::pair{0xffffffU, width * 0.6}, {violet, 0.0}}) {
        canvas.line(from, to, width + 2 * extra, {colour});
        canvas.disc(from, 1.8 * width + extra, {colour});
        if (twoWay || length == 0) {
            canvas.disc(to, 1.8 * width + extra, {colour});
        } else {
            const Dot along = (to - from) * ((2.6 * width + 1.5 * extra) / length);
            canvas.polygon({to + along, to - along + along.turned(), to - along - along.turned()}, {colour});
        }
    }
}

void PlanMarks::entity(Dot centre, Colour colour, const std::string& initial, bool isFilled) const {
    constexpr double minSizeForInitial = 16;
    const double radius = std::max(2.0, size * 0.24);
    for (const auto& [ink, half] :
         {std::pair{isFilled ? dark : colour, radius * 1.15}, {isFilled ? colour : paper, radius * 0.95}}) {
        const double cut = half * 0.6;
        std::vector<Dot> corners{{-cut, -half}, {cut, -half}, {half, -cut}, {half, cut},
                                 {cut, half},   {-cut, half}, {-half, cut}, {-half, -cut}};
        std::ranges::transform(corners, corners.begin(), [&](Dot corner) { return centre + corner; });
        canvas.polygon(corners, {ink});
    }
    if (size >= minSizeForInitial) {
        canvas.text(initial, centre, Canvas::Anchor::Centre, static_cast<int>(std::max(size * 0.28, 8.0)),
                    {isFilled ? contrasting(colour) : dark});
    }
}

void PlanMarks::unit(Dot centre, Dot facing, Colour colour, const UnitSymbol& symbol) const {
    constexpr double minSizeForInitials = 16;
    const double radius = std::max(2.5, size * 0.3);
    for (const auto& [ink, reach] : {std::pair{0xffffffU, radius * 1.15}, {colour, radius}}) {
        std::vector<Dot> corners;
        std::ranges::transform(getUnitShapeOutline(symbol.shapeIndex), std::back_inserter(corners),
                               [&](PlanPoint corner) { return centre + Dot{corner.x, corner.y} * reach; });
        canvas.polygon(corners, {ink});
    }
    if (facing.x != 0 || facing.y != 0) {
        const Dot across = facing.turned() * (radius * 0.42);
        const Dot base = centre + facing * (radius * 1.1);
        canvas.polygon({base + across, centre + facing * (radius * 1.62), base - across}, {dark});
    }
    if (size >= minSizeForInitials) {
        const std::string& initials = canvas.canWrite(symbol.initials) ? symbol.initials : symbol.asciiInitials;
        canvas.text(initials, centre, Canvas::Anchor::Centre, static_cast<int>(std::max(size * 0.32, 8.0)),
                    {contrasting(colour)});
    }
}

} // namespace escarp
