#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

namespace escarp {

/// A column `x` and a row `y`. Signed, and never renumbered when the board grows.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Cell&) const = default;
};

/// A surface: the ground of a cell (layer 0) or a deck over it. Places sort by layer, row, then column.
struct Place {
    int x = 0;
    int y = 0;
    int layer = 0;

    static constexpr Place at(Cell cell, int layer) { return {cell.x, cell.y, layer}; }
    constexpr Cell cell() const { return {x, y}; }
    constexpr bool operator==(const Place&) const = default;
    constexpr std::strong_ordering operator<=>(const Place& other) const {
        return std::tie(layer, y, x) <=> std::tie(other.layer, other.y, other.x);
    }
    /// `3,4`, or `3,4,1` above the ground.
    std::string toString() const {
        std::string text = std::to_string(x) + ',' + std::to_string(y);
        return layer == 0 ? text : text + ',' + std::to_string(layer);
    }
};

inline void sortUnique(std::vector<Place>& places) {
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
}

/// A rectangle of cells, both corners included. Empty by default.
struct CellRect {
    Cell min{0, 0};
    Cell max{-1, -1};

    /// The rectangle with these two opposite corners.
    static constexpr CellRect between(Cell corner, Cell opposite) {
        return CellRect{corner, corner}.including(opposite);
    }

    constexpr bool operator==(const CellRect&) const = default;
    constexpr bool empty() const { return max.x < min.x || max.y < min.y; }
    constexpr int width() const { return max.x - min.x + 1; }
    constexpr int height() const { return max.y - min.y + 1; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y;
    }
    constexpr CellRect including(Cell cell) const {
        if (empty()) {
            return {cell, cell};
        }
        return {{std::min(min.x, cell.x), std::min(min.y, cell.y)}, {std::max(max.x, cell.x), std::max(max.y, cell.y)}};
    }
};

} // namespace escarp

template <>
struct std::hash<escarp::Place> {
    std::size_t operator()(const escarp::Place& place) const noexcept {
        const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
        return static_cast<std::size_t>(bits(place.x) | bits(place.y) << 16U | bits(place.layer) << 32U);
    }
};
