#include "core/edit/generation.h"

#include "core/edit/tile_edits.h"

#include <glm/glm.hpp>
#include <glm/gtc/noise.hpp>

#include <cmath>
#include <random>

namespace escarp {
namespace {

/// Smooth noise with features about `width` tiles across.
class Noise {
public:
    Noise(unsigned seed, double width) : m_scale(0.6F / static_cast<float>(width)) {
        std::mt19937 random(seed);
        m_origin.x = static_cast<float>(random() % 28900) / 100; // The noise repeats every 289.
        m_origin.y = static_cast<float>(random() % 28900) / 100;
    }

    double operator()(PlanPoint point) const {
        const glm::vec2 at = m_origin + glm::vec2(point.x, point.y) * m_scale;
        return glm::simplex(at) + 0.35 * glm::simplex(at * 2.3F);
    }

private:
    float m_scale;
    glm::vec2 m_origin{};
};

struct Scored {
    double score = 0;
    Place first{}; ///< Of its orbit, so that an orbit's places sort together.
    Place place{};

    auto operator<=>(const Scored&) const = default;
};

/// Every place of an orbit gets the same score: the sum over it, which keeps smooth noise smooth across the axes.
template <typename Score>
std::vector<Scored> scored(const Grid& grid, std::span<const Place> places, const Symmetry& symmetry,
                           const Score& score, bool smooth, const std::function<void()>& countStep) {
    std::vector<Scored> all;
    all.reserve(places.size());
    std::vector<Place> orbit;
    for (const Place place : places) {
        countStep();
        orbit = {place};
        for (const Isometry& image : symmetry.images) {
            orbit.push_back(image.apply(grid, place));
        }
        std::ranges::sort(orbit);
        double sum = 0;
        for (const Place copy : std::span(orbit).first(smooth ? orbit.size() : 1)) {
            sum += score(copy.cell());
        }
        all.push_back({sum, orbit.front(), place});
    }
    return all;
}

/// Moves the lowest `count`, and the rest of the last one's orbit, to the front, and gives how many that is.
std::size_t takeLowest(std::vector<Scored>& all, double count) {
    const auto wanted = std::min<std::ptrdiff_t>(std::llround(count), std::ssize(all));
    if (wanted <= 0) {
        return 0;
    }
    std::ranges::nth_element(all, all.begin() + wanted - 1);
    const Place last = all[wanted - 1].first;
    return std::partition(all.begin() + wanted, all.end(), [&](const Scored& entry) { return entry.first == last; }) -
           all.begin();
}

} // namespace

std::vector<Place> scatter(const Grid& grid, std::span<const Place> places, Scatter how, const Symmetry& symmetry,
                           const std::function<void()>& countStep) {
    std::mt19937 random(how.seed);
    const double phase = static_cast<double>(random() % 1000) / 1000;
    const Noise clumps(how.seed, 4);
    const Noise grain(how.seed, 0.013); // So fine that neighbouring tiles are unrelated.
    std::vector<Scored> all = scored(
        grid, places, symmetry,
        [&](Cell cell) {
            const PlanPoint point = grid.centre(cell);
            if (how.spacing != Spacing::Spread) {
                return how.spacing == Spacing::Clumped ? clumps(point) : grain(point);
            }
            // The R2 sequence, whose low values are evenly apart at every threshold; the grain hides its lattice.
            const double even = grid.toAxial(cell).q * 0.7548776662 + grid.toAxial(cell).r * 0.5698402910 + phase;
            return even - std::floor(even) + 0.04 * grain(point);
        },
        how.spacing == Spacing::Clumped, countStep);
    all.resize(takeLowest(all, how.share * static_cast<double>(places.size())));
    std::vector<Place> picked(all.size());
    std::ranges::transform(all, picked.begin(), &Scored::place);
    return picked;
}

void generateLandscape(Transaction& edit, std::span<const Place> places, const Landscape& landscape,
                       const Symmetry& symmetry) {
    const Grid grid = edit.level().grid();
    const auto count = static_cast<double>(places.size());
    const auto countStep = [&edit] { edit.countStep(); };
    const Noise hills(landscape.seed, landscape.hillWidth);
    std::vector<Scored> all =
        scored(grid, places, symmetry, [&](Cell cell) { return hills(grid.centre(cell)); }, true, countStep);
    const std::size_t flooded = takeLowest(all, landscape.water * count);
    for (const Scored& tile : std::span(all).first(flooded)) {
        setTerrain(edit, tile.place, landscape.waterTerrain);
        setHeight(edit, tile.place, 1);
    }

    const auto land = std::span(all).subspan(flooded);
    if (land.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(land);
    std::vector<Place> dry;
    for (const Scored& tile : land) {
        // Raised to a power, so that there is more low ground to move over than high.
        const double altitude =
            std::pow((tile.score - lowest.score) / std::max(highest.score - lowest.score, 1e-9), 1.6);
        setTerrain(edit, tile.place, landscape.ground);
        setHeight(edit, tile.place, 2 + static_cast<int>(std::lround(altitude * landscape.hills)));
        dry.push_back(tile.place);
    }
    const Scatter woods{landscape.woods * count / static_cast<double>(dry.size()), Spacing::Clumped,
                        landscape.seed + 1};
    for (const Place place : scatter(grid, dry, woods, symmetry, countStep)) {
        setTerrain(edit, place, landscape.woodsTerrain);
    }
}

} // namespace escarp
