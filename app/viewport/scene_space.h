#pragma once

#include "app/tools/picking.h"

#include <QVector3D>

namespace escarp {

/// Quick 3D's space has y up and north along -z. The level's row direction says where its plan's y goes in that,
/// so that no board is ever drawn mirrored.
struct SceneSpace {
    float rowSign = -1;

    static SceneSpace of(const LevelSettings& settings) { return {settings.rows == RowDirection::North ? -1.F : 1.F}; }

    QVector3D toScene(BoardPoint point) const {
        return {static_cast<float>(point.x), static_cast<float>(point.z), static_cast<float>(point.y) * rowSign};
    }
    BoardPoint toBoard(QVector3D point) const { return {point.x(), point.z() * rowSign, point.y()}; }
};

/// A box along the scene's axes.
struct SceneBox {
    QVector3D min{};
    QVector3D max{};

    QVector3D corner(int index) const {
        return {(index & 1) != 0 ? max.x() : min.x(), (index & 2) != 0 ? max.y() : min.y(),
                (index & 4) != 0 ? max.z() : min.z()};
    }

    /// Holds every tile that these cells can have, and the units on them.
    static SceneBox around(const Level& level, CellRect cells);
};

} // namespace escarp
