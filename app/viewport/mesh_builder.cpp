#include "app/viewport/mesh_builder.h"

#include <QVarLengthArray>

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

using FaceCorners = QVarLengthArray<BoardPoint, 12>;

BoardPoint middleOf(std::span<const BoardPoint> corners) {
    BoardPoint sum;
    for (const BoardPoint corner : corners) {
        sum = sum + corner;
    }
    return sum * (1.0 / static_cast<double>(corners.size()));
}

} // namespace

void MeshBuilder::face(std::span<const BoardPoint> corners, BoardPoint outward, Colour colour) {
    const double cosine = std::cos(pose.heading);
    const double sine = std::sin(pose.heading);
    const auto turned = [&](BoardPoint point) {
        return BoardPoint{point.x * cosine - point.y * sine, point.x * sine + point.y * cosine, point.z};
    };
    FaceCorners placed;
    for (const BoardPoint corner : corners) {
        placed.append(pose.position + turned(corner) * pose.scale);
    }
    const BoardPoint normal = turned(normalOf(corners, outward));
    const float light = std::max(brightness(normal, m_space) * 0.8F + 0.22F, 0.F) / 255;
    const auto channel = [&](unsigned shift) { return static_cast<float>(colour >> shift & 0xffU) * light; };
    m_mesh.addFace(placed, normal, {channel(16), channel(8), channel(0), opacity});
}

void MeshBuilder::addTerrainFace(std::span<const RaisedPoint> corners, Colour colour) {
    FaceCorners points(std::ssize(corners));
    std::ranges::transform(corners, points.begin(), toBoardPoint);
    face(points, computeFaceNormal(corners), colour);
}

void MeshBuilder::lathe(std::initializer_list<Ring> outline, Colour colour, int segments, PlanPoint foot) {
    const auto around = [&](double segment, Ring ring) {
        const double angle = 2 * std::numbers::pi * (segment + 0.5) / segments;
        return BoardPoint{std::cos(angle) * ring.radius, std::sin(angle) * ring.radius, ring.height};
    };
    const BoardPoint axis{foot.x, foot.y, 0};
    for (const Ring* upper = outline.begin() + 1; upper != outline.end(); ++upper) {
        const Ring lower = *(upper - 1);
        for (int segment = 0; segment < segments; ++segment) {
            face(std::array{axis + around(segment, lower), axis + around(segment + 1, lower),
                            axis + around(segment + 1, *upper), axis + around(segment, *upper)},
                 around(segment + 0.5, {upper->height - lower.height, lower.radius - upper->radius}), colour);
        }
    }
}

void MeshBuilder::prism(std::span<const PlanPoint> plan, double bottom, double top, Colour colour) {
    FaceCorners lower;
    FaceCorners upper;
    for (const PlanPoint point : plan) {
        lower.append({point.x, point.y, bottom});
        upper.append({point.x, point.y, top});
    }
    loft(lower, upper, colour);
}

void MeshBuilder::box(BoardPoint min, BoardPoint max, Colour colour) {
    prism(std::array<PlanPoint, 4>{{{min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}}}, min.z, max.z,
          colour);
}

void MeshBuilder::bar(BoardPoint from, BoardPoint to, double width, Colour colour) {
    const BoardPoint along = to - from;
    const double heading = std::atan2(along.y, along.x);
    const double slope = std::atan2(along.z, std::hypot(along.x, along.y));
    const BoardPoint side = BoardPoint{-std::sin(heading), std::cos(heading), 0} * (width / 2);
    const BoardPoint up =
        BoardPoint{-std::cos(heading) * std::sin(slope), -std::sin(heading) * std::sin(slope), std::cos(slope)} *
        (width / 2);
    const auto section = [&](BoardPoint at) {
        return std::array{at + side + up, at + side - up, at - side - up, at - side + up};
    };
    loft(section(from), section(to), colour);
}

bool MeshBuilder::addSprite(std::optional<int> index) {
    if (!showsArt || !index) {
        return false;
    }
    m_mesh.addSprite(pose.position, *index, static_cast<float>(pose.scale), opacity);
    return true;
}

void MeshBuilder::loft(std::span<const BoardPoint> first, std::span<const BoardPoint> second, Colour colour) {
    const BoardPoint inside = (middleOf(first) + middleOf(second)) * 0.5;
    const auto add = [&](std::span<const BoardPoint> corners) { face(corners, middleOf(corners) - inside, colour); };
    add(first);
    add(second);
    for (std::size_t index = 0; index < first.size(); ++index) {
        const std::size_t next = (index + 1) % first.size();
        add(std::array{first[index], first[next], second[next], second[index]});
    }
}

} // namespace escarp
