#pragma once

#include <QMatrix4x4>
#include <QObject>
#include <QVector4D>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class RangePreview;
struct Level;
struct ViewState;

/// The uniforms that the tile shader shares between all blocks. `tiles.frag` says how it reads them.
class TileStyle : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one")
    Q_PROPERTY(QVector4D gridKind READ gridKind NOTIFY changed)
    Q_PROPERTY(QVector3D normalsX READ normalsX NOTIFY changed)
    Q_PROPERTY(QVector3D normalsY READ normalsY NOTIFY changed)
    Q_PROPERTY(QVector4D heights READ heights NOTIFY changed)
    Q_PROPERTY(QVector3D overlay READ overlay NOTIFY changed)
    Q_PROPERTY(bool fineGraphics READ hasFineGraphics NOTIFY changed)
    Q_PROPERTY(QMatrix4x4 rangeColours READ rangeColours CONSTANT)
    Q_PROPERTY(QVector3D selectionColour READ selectionColour CONSTANT)

public:
    void refresh(const Level& level, const RangePreview& preview, const ViewState& view, bool isPreviewTool);

    QVector4D gridKind() const { return m_values.gridKind; }
    QVector3D normalsX() const { return m_values.normalsX; }
    QVector3D normalsY() const { return m_values.normalsY; }
    QVector4D heights() const { return m_values.heights; }
    QVector3D overlay() const { return m_values.overlay; }
    bool hasFineGraphics() const { return m_values.fineGraphics; }
    static QMatrix4x4 rangeColours();
    static QVector3D selectionColour();

signals:
    void changed();

private:
    struct Values {
        QVector4D gridKind;
        QVector3D normalsX;
        QVector3D normalsY;
        QVector4D heights;
        QVector3D overlay;
        bool fineGraphics = false;

        bool operator==(const Values&) const = default;
    };

    Values m_values;
};

} // namespace escarp
