#pragma once

#include "core/grid/grid.h"

#include <cmath>
#include <numeric>
#include <span>

namespace escarp::playtest {

/// Points of the plan, sorted into square buckets. There are about as many buckets as points.
class PointGrid {
public:
    /// `points` is not empty.
    void assign(std::span<const PlanPoint> points) {
        m_min = m_max = points.front();
        for (const PlanPoint point : points) {
            m_min = {std::min(m_min.x, point.x), std::min(m_min.y, point.y)};
            m_max = {std::max(m_max.x, point.x), std::max(m_max.y, point.y)};
        }
        const double area = (m_max.x - m_min.x + 1) * (m_max.y - m_min.y + 1);
        m_scale = std::min(std::sqrt(static_cast<double>(points.size()) / area), 0.5);
        const Cell last = getBucket(m_max);
        m_columnCount = last.x + 1;
        m_starts.assign(getIndex(last) + 2, 0);
        for (const PlanPoint point : points) {
            ++m_starts[getIndex(getBucket(point))];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_indices.resize(points.size());
        for (std::size_t index = 0; index < points.size(); ++index) {
            m_indices[--m_starts[getIndex(getBucket(points[index]))]] = index;
        }
    }

    /// Calls `visit(std::size_t)` with the index of each point within `radius` of `centre` on both axes, and of some
    /// others.
    template <typename Visit>
    void forEachNear(PlanPoint centre, double radius, const Visit& visit) const {
        const PlanPoint min{std::max(centre.x - radius, m_min.x), std::max(centre.y - radius, m_min.y)};
        const PlanPoint max{std::min(centre.x + radius, m_max.x), std::min(centre.y + radius, m_max.y)};
        if (min.x > max.x || min.y > max.y) {
            return;
        }
        const Cell first = getBucket(min);
        const Cell last = getBucket(max);
        for (int row = first.y; row <= last.y; ++row) {
            const std::size_t end = m_starts[getIndex({last.x, row}) + 1];
            for (std::size_t slot = m_starts[getIndex({first.x, row})]; slot < end; ++slot) {
                visit(m_indices[slot]);
            }
        }
    }

private:
    Cell getBucket(PlanPoint point) const {
        return {static_cast<int>((point.x - m_min.x) * m_scale), static_cast<int>((point.y - m_min.y) * m_scale)};
    }
    std::size_t getIndex(Cell bucket) const { return static_cast<std::size_t>(bucket.y) * m_columnCount + bucket.x; }

    PlanPoint m_min;
    PlanPoint m_max;
    double m_scale = 1; ///< Buckets for each unit of length.
    std::size_t m_columnCount = 1;
    std::vector<std::size_t> m_starts; ///< By bucket: its first slot in `m_indices`.
    std::vector<std::size_t> m_indices;
};

} // namespace escarp::playtest
