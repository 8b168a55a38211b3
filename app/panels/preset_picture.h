#pragma once

#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// A small board under a preset's rules, with the range that its first unit type really has there.
class PresetPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString preset MEMBER m_preset REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

private:
    QString m_preset;
};

} // namespace escarp
