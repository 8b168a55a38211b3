#pragma once

#include "core/grid/cell.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace escarp {

/// x, y and z, in the game's precision.
using Vector3 = std::array<float, 3>;

/// A list entry in the form that Unity writes, `- {x: 1, y: 3, z: 5}`, alone on its line.
struct VectorLine {
    std::string_view text{}; ///< With its indent and line ending.
    Vector3 value{};
};

struct AssetNode {
    enum class Kind : std::uint8_t { Scalar, List, Map };

    Kind kind = Kind::Scalar;
    int line = 0;
    std::string key{}; ///< In the parent map.
    std::string text{};
    std::vector<AssetNode> children{};
    /// Where not empty, this node stands for all these consecutive entries of its list.
    std::span<const VectorLine> run{};

    const AssetNode* find(std::string_view name) const;
    /// Entries of a list, runs counted in full.
    std::size_t entryCount() const;
    /// The value of a map of just the numbers x, y and z.
    std::optional<Vector3> vector() const;
};

/// Grows `extent` by a tile, and throws a `FormatError` that names its line if that passes the limits of a board.
void includeTile(CellRect& extent, Cell cell, int line);

/// The YAML of a Unity asset. yaml-cpp needs seconds and most of a gigabyte for a million tiles, so it is shown only
/// the first of each run of vector lines. That settles what the run is, since the other lines have the same indent and
/// form.
class AssetOutline {
public:
    /// `bytes` must outlive the outline. Throws a `FormatError` for anything but one object in text.
    explicit AssetOutline(std::string_view bytes);
    AssetOutline(const AssetOutline&) = delete;
    AssetOutline& operator=(const AssetOutline&) = delete;

    const AssetNode& root() const { return m_root; }
    bool hasVectorLines() const { return !m_vectorLines.empty(); }

private:
    std::vector<VectorLine> m_vectorLines;
    AssetNode m_root;
};

} // namespace escarp
