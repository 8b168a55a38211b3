#include "core/formats/gltf/greybox_mesh.h"

#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// Rounds away the last bits, so that the same corner or direction is the same whichever tile it was worked out from.
float snapped(double value) {
    constexpr double grain = 65536;
    return static_cast<float>(std::rint(value * grain) / grain) + 0.F; // The sum turns -0 into 0.
}

} // namespace

std::optional<ModelVector> computePolygonNormal(std::span<const ModelVector> corners) {
    std::array<double, 3> sum{};
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const auto edge = [&](std::size_t corner, int axis) {
            return double{corners[corner][axis % 3]} - corners[0][axis % 3];
        };
        for (int axis = 0; axis < 3; ++axis) {
            sum[axis] +=
                edge(index - 1, axis + 1) * edge(index, axis + 2) - edge(index - 1, axis + 2) * edge(index, axis + 1);
        }
    }
    const double length = std::sqrt(sum[0] * sum[0] + sum[1] * sum[1] + sum[2] * sum[2]);
    if (length == 0) {
        return std::nullopt;
    }
    return ModelVector{snapped(sum[0] / length), snapped(sum[1] / length), snapped(sum[2] / length)};
}

ModelVector toModelSpace(RaisedPoint point, RowDirection rows) {
    const double south = rows == RowDirection::South ? point.plan.y : -point.plan.y;
    return {snapped(point.plan.x), static_cast<float>(point.height) + 0.F, snapped(south)};
}

std::size_t GreyboxMesh::VertexHash::operator()(const MeshPart::Vertex& vertex) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t part : std::bit_cast<std::array<std::uint64_t, 3>>(vertex)) {
        hash = (std::rotl(hash, 23) ^ part) * 0x9e3779b97f4a7c15U;
    }
    return hash ^ hash >> 32U;
}

void GreyboxMesh::addFace(int material, std::span<const RaisedPoint> corners) {
    m_corners.clear();
    for (const RaisedPoint corner : corners) {
        const ModelVector position = toModelSpace(corner, m_rows);
        if (!std::ranges::contains(m_corners, position)) {
            m_corners.push_back(position);
        }
    }
    if (m_rows == RowDirection::South) {
        std::ranges::reverse(m_corners);
    }
    const std::optional<ModelVector> normal = computePolygonNormal(m_corners);
    if (!normal) {
        return;
    }
    OpenPart& open = m_open.try_emplace(material, &m_memory).first->second;
    if (open.part.vertices.size() + m_corners.size() > UINT16_MAX) {
        m_full.push_back(std::exchange(open.part, {}));
        open.indices.clear();
    }
    open.part.material = material;
    const auto indexOf = [&](const ModelVector& position) {
        const auto [entry, isNew] = open.indices.try_emplace({position, *normal}, open.part.vertices.size());
        if (isNew) {
            open.part.vertices.push_back(entry->first);
        }
        return entry->second;
    };
    const std::uint16_t first = indexOf(m_corners[0]);
    std::uint16_t previous = indexOf(m_corners[1]);
    for (const ModelVector& corner : std::span(m_corners).subspan(2)) {
        const std::uint16_t next = indexOf(corner);
        open.part.indices.insert(open.part.indices.end(), {first, std::exchange(previous, next), next});
    }
}

void GreyboxMesh::addSolid(int material, std::span<const RaisedPoint> foot, std::span<const RaisedPoint> top) {
    for (std::size_t index = 0; index < foot.size(); ++index) {
        const std::size_t next = (index + 1) % foot.size();
        addFace(material, std::array{foot[index], foot[next], top[next], top[index]});
    }
    addFace(material, top);
}

std::vector<MeshPart> GreyboxMesh::takeParts() {
    for (auto& [material, open] : m_open) {
        m_full.push_back(std::move(open.part));
    }
    m_open.clear();
    m_memory.release();
    return std::exchange(m_full, {});
}

} // namespace escarp
