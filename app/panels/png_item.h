#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// Draws a PNG file, given in Base64, as large as it fits.
class PngItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString png MEMBER m_png WRITE setPng NOTIFY pngChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void setPng(const QString& png) {
        m_png = png;
        update();
        emit pngChanged();
    }
    void paint(QPainter* painter) override {
        const QImage image = QImage::fromData(QByteArray::fromBase64(m_png.toLatin1()), "png");
        const QSizeF fittedSize = image.size().toSizeF().scaled(size(), Qt::KeepAspectRatio);
        QRectF target({}, fittedSize);
        target.moveCenter(boundingRect().center());
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(target, image);
    }

signals:
    void pngChanged();

private:
    QString m_png;
};

} // namespace escarp
