#pragma once

#include "core/art/model_data.h"

#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

#include <span>

namespace escarp {

/// An instance table that is uploaded only when its content changes.
class InstanceTable : public QQuick3DInstancing {
    Q_OBJECT

public:
    using Entry = InstanceTableEntry;

    void setEntries(std::span<const Entry> entries);
    int getCount() const { return static_cast<int>(m_bytes.size() / qsizetype{sizeof(Entry)}); }

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray m_bytes;
};

/// One instanced draw call: a part of a model, at one level of detail. `ModelLayerNode.qml` draws it.
class ModelBatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes these")
    Q_PROPERTY(QQuick3DGeometry* geometry READ getGeometry CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* instances READ getInstances CONSTANT)
    Q_PROPERTY(bool shown MEMBER m_isShown NOTIFY shownChanged)
    Q_PROPERTY(QQuick3DTextureData* texture MEMBER m_texture NOTIFY materialChanged)
    /// One of the variants of `model.frag`.
    Q_PROPERTY(QString fragmentShader MEMBER m_fragmentShader NOTIFY materialChanged)
    Q_PROPERTY(QList<int> tilingModes MEMBER m_tilingModes NOTIFY materialChanged)
    Q_PROPERTY(bool pixelated MEMBER m_isPixelated NOTIFY materialChanged)
    Q_PROPERTY(bool doubleSided MEMBER m_isDoubleSided NOTIFY materialChanged)
    Q_PROPERTY(bool blended MEMBER m_isBlended NOTIFY materialChanged)
    Q_PROPERTY(float alphaCutoff MEMBER m_alphaCutoff NOTIFY materialChanged)

public:
    explicit ModelBatch(QObject* parent);

    QQuick3DGeometry* getGeometry() { return &m_geometry; }
    InstanceTable* getInstances() { return &m_instances; }
    int getTriangleCount() const { return m_triangleCount; }

    /// `part` is in tile space. `texture` is never null, and must outlive its use here.
    void setPart(const ModelPart& part, QQuick3DTextureData* texture, float opacity);
    void setInstances(std::span<const InstanceTable::Entry> entries);

signals:
    void shownChanged();
    void materialChanged();

private:
    QQuick3DGeometry m_geometry;
    InstanceTable m_instances;
    int m_triangleCount = 0;
    bool m_isShown = false;
    QQuick3DTextureData* m_texture = nullptr;
    QString m_fragmentShader;
    QList<int> m_tilingModes;
    bool m_isPixelated = false;
    bool m_isDoubleSided = false;
    bool m_isBlended = false;
    float m_alphaCutoff = 0;
};

} // namespace escarp
