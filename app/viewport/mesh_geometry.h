#pragma once

#include "app/viewport/mesh.h"

#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// Hands a mesh to Quick 3D.
class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes these")
    Q_PROPERTY(bool filled READ isFilled NOTIFY filledChanged)

public:
    MeshGeometry();

    bool isFilled() const { return !vertexData().isEmpty(); }
    /// Costs no upload if this is the mesh that it holds already.
    void set(const Mesh& mesh);

signals:
    void filledChanged();
};

} // namespace escarp
