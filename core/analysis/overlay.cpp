#include "core/analysis/overlay.h"

#include "core/analysis/grade_cache.h"

namespace escarp {

void addGrades(Overlay& overlay, const PlaceMap<int>& amounts, const char* one, const char* span) {
    GradeCache().addGrades(overlay, amounts, one, span);
}

void addHeatGrades(Overlay& overlay, const PlaceMap<int>& counts, const char* one, const char* span) {
    constexpr std::array opacities{1.15F, 1.1F, 0.95F, 0.65F, 0.2F}; // From the highest grade down.
    const std::size_t firstIndex = overlay.legend.size();
    addGrades(overlay, counts, one, span);
    const std::size_t gradeCount = overlay.legend.size() - firstIndex;
    for (std::size_t grade = 0; grade < gradeCount; ++grade) {
        overlay.legend[firstIndex + grade].opacity = opacities.at(gradeCount - 1 - grade);
    }
    overlay.veilsOtherTiles = false;
}

} // namespace escarp
