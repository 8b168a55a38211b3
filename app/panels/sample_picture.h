#pragma once

#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// A sample's board and units, seen from a corner.
class SamplePicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// The id of the action that opens it.
    Q_PROPERTY(QString sample MEMBER m_sample REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

private:
    QString m_sample;
};

} // namespace escarp
