#include "core/art/unit_symbol.h"

#include <cmath>
#include <numbers>
#include <ranges>
#include <set>

namespace escarp {
namespace {

bool isAsciiInRange(const std::string& character, char min, char max) {
    return character.size() == 1 && character[0] >= min && character[0] <= max;
}

/// The letters and digits of the UTF-8 text `name`, with an upper-case first one and the others in order of preference
/// for the second initial: digits, then those that start a word, then the rest.
std::vector<std::string> listInitialCandidates(std::string_view name) {
    const auto continuesCharacter = [](char, char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
    std::multimap<int, std::string> byRank;
    bool startsWord = true;
    for (const auto bytes : name | std::views::chunk_by(continuesCharacter)) {
        std::string character(bytes.begin(), bytes.end());
        const bool isDigit = isAsciiInRange(character, '0', '9');
        const bool isLowerCase = isAsciiInRange(character, 'a', 'z');
        if (character.size() == 1 && !isDigit && !isLowerCase && !isAsciiInRange(character, 'A', 'Z')) {
            startsWord = true;
            continue;
        }
        if (isLowerCase && byRank.empty()) {
            character[0] = static_cast<char>(character[0] - 'a' + 'A');
        }
        const int letterRank = std::exchange(startsWord, false) ? 2 : 3;
        const int rank = isDigit ? 1 : letterRank;
        byRank.emplace(byRank.empty() ? 0 : rank, std::move(character));
    }
    return byRank.empty() ? std::vector<std::string>{"U"}
                          : byRank | std::views::values | std::ranges::to<std::vector>();
}

/// One character where no other name starts with it, and otherwise two.
std::vector<std::string> assignInitials(const std::vector<std::string>& names) {
    std::vector<std::vector<std::string>> candidates;
    candidates.reserve(names.size());
    std::map<std::string, int> nameCountByFirst;
    for (const std::string& name : names) {
        ++nameCountByFirst[candidates.emplace_back(listInitialCandidates(name)).front()];
    }
    std::set<std::string> taken;
    std::vector<std::string> initials;
    initials.reserve(names.size());
    for (const std::vector<std::string>& characters : candidates) {
        std::string text = characters.front();
        for (std::size_t index = 1; nameCountByFirst[characters.front()] > 1; ++index) {
            text = characters.front() +
                   (index < characters.size() ? characters[index] : std::to_string(index - characters.size() + 1));
            if (taken.insert(text).second) {
                break;
            }
        }
        initials.push_back(std::move(text));
    }
    return initials;
}

/// `cornerCount` corners at equal angles from `firstDegrees` on, whose distances from the origin cycle through `radii`.
std::vector<PlanPoint> createRadialOutline(int cornerCount, double firstDegrees, const std::vector<double>& radii) {
    std::vector<PlanPoint> corners;
    corners.reserve(cornerCount);
    for (int index = 0; index < cornerCount; ++index) {
        const double angle = (firstDegrees / 180 + 2.0 * index / cornerCount) * std::numbers::pi;
        const double radius = radii[index % radii.size()];
        corners.push_back({radius * std::cos(angle), radius * std::sin(angle)});
    }
    return corners;
}

} // namespace

std::map<UnitTypeId, UnitSymbol> createUnitSymbols(const Rules& rules) {
    std::vector<std::string> names;
    std::vector<std::string> asciiIds;
    names.reserve(rules.unitTypes.size());
    asciiIds.reserve(rules.unitTypes.size());
    for (const UnitType& type : rules.unitTypes) {
        names.push_back(type.name);
        std::erase_if(asciiIds.emplace_back(type.id.text),
                      [](char byte) { return static_cast<unsigned char>(byte) >= 0x80U; });
    }
    const std::vector<std::string> initials = assignInitials(names);
    const std::vector<std::string> asciiInitials = assignInitials(asciiIds);
    std::map<UnitTypeId, UnitSymbol> symbols;
    for (std::size_t index = 0; index < names.size(); ++index) {
        symbols[rules.unitTypes[index].id] = {static_cast<int>(index), initials[index], asciiInitials[index]};
    }
    return symbols;
}

const std::vector<PlanPoint>& getUnitShapeOutline(int shapeIndex) {
    static const std::array outlines{
        createRadialOutline(20, 0, {1}),                  // Circle
        createRadialOutline(4, 45, {1.24}),               // Square
        createRadialOutline(4, 0, {1.24}),                // Diamond
        createRadialOutline(12, 30, {1.24, 0.74}),        // Six-pointed star
        createRadialOutline(6, 0, {1.12}),                // Hexagon
        createRadialOutline(12, -15, {1.18, 1.18, 0.66}), // Cross
        createRadialOutline(8, 45, {1.5, 0.7}),           // Four-pointed star
        createRadialOutline(24, 0, {1.2, 0.84}),          // Burst
    };
    return outlines.at(static_cast<std::size_t>(shapeIndex) % outlines.size());
}

} // namespace escarp
