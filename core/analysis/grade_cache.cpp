#include "core/analysis/grade_cache.h"

#include <ranges>

namespace escarp {
namespace {

// They differ in lightness, so that they can be told apart without telling red from green.
constexpr std::array<Colour, 5> gradeColours{0xffe98a, 0xffb347, 0xf4713b, 0xcf2f4a, 0x7d1a62};
constexpr int maxGradeCount = gradeColours.size();

} // namespace

int GradeCache::updateMaxima(std::span<const Place> changedKeys) {
    for (const Place key : changedKeys) {
        const PlaceMap<int>::Values* const values = m_amounts.findChunk(key);
        if (const int maxAmount = values != nullptr ? std::ranges::max(*values) : 0; maxAmount > 0) {
            m_maxima[key] = maxAmount;
        } else {
            m_maxima.erase(key);
        }
    }
    return m_maxima.empty() ? 0 : std::ranges::max(m_maxima | std::views::values);
}

void GradeCache::gradeChunk(Place key) {
    const PlaceMap<Overlay::Tint>::Values* const baseTints = m_baseTints.findChunk(key);
    PlaceMap<Overlay::Tint>::Values tints = baseTints != nullptr ? *baseTints : PlaceMap<Overlay::Tint>::Values{};
    if (const PlaceMap<int>::Values* const values = m_amounts.findChunk(key)) {
        for (int index = 0; index < Chunk::area; ++index) { // Without a division, so that it is vectorized.
            int tint = m_firstTint;
            for (int grade = 1; grade < maxGradeCount; ++grade) {
                tint += (*values)[index] > grade * m_gradeWidth ? 1 : 0;
            }
            tints[index] = static_cast<Overlay::Tint>((*values)[index] > 0 ? tint : tints[index]);
        }
    }
    m_tints.getChunk(key) = tints;
}

void GradeCache::addGrades(Overlay& overlay, const PlaceMap<int>& amounts, const char* one, const char* span) {
    std::vector<Place> staleKeys = amounts.findChangedKeys(m_amounts);
    m_amounts = amounts;
    const int maxAmount = updateMaxima(staleKeys);
    const int width = std::max(1, (maxAmount - 1) / maxGradeCount + 1);
    const int firstTint = static_cast<int>(overlay.legend.size()) + 1;
    if (width == m_gradeWidth && firstTint == m_firstTint) {
        staleKeys.append_range(overlay.tints.findChangedKeys(m_baseTints));
    } else {
        m_gradeWidth = width;
        m_firstTint = firstTint;
        m_tints = overlay.tints;
        staleKeys.assign_range(m_maxima | std::views::keys);
    }
    m_baseTints = overlay.tints;
    for (const Place key : staleKeys) {
        gradeChunk(key);
    }
    overlay.tints = m_tints;

    const int gradeCount = (maxAmount + width - 1) / width;
    for (int grade = 0; grade < gradeCount; ++grade) {
        const int first = grade * width + 1;
        const int last = grade + 1 == gradeCount ? maxAmount : first + width - 1;
        overlay.addTint(gradeColours[gradeCount == 1 ? 2 : grade * (maxGradeCount - 1) / std::max(gradeCount - 1, 3)],
                        phrase(first == last ? one : span, {std::to_string(first), std::to_string(last)}));
    }
}

} // namespace escarp
