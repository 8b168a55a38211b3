#pragma once

#include "core/model/model_art.h"

#include <QImage>
#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class ModelPanel;
struct ModelData;

/// A rendering of one of the active level's models. It follows the model's fit and its file.
class ModelThumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::ModelPanel* panel READ getPanel WRITE setPanel REQUIRED)
    Q_PROPERTY(QString modelId MEMBER m_modelId NOTIFY sourceChanged)
    /// From above, on the outline of a tile whose sides are numbered as in the model's form.
    Q_PROPERTY(bool showsPlan MEMBER m_showsPlan NOTIFY sourceChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY sourceChanged)
    Q_MOC_INCLUDE("app/panels/models/model_panel.h")

public:
    explicit ModelThumbnail(QQuickItem* parent = nullptr);

    ModelPanel* getPanel() const { return m_panel; }
    void setPanel(ModelPanel* panel);
    void paint(QPainter* painter) override;

signals:
    void sourceChanged();

protected:
    void updatePolish() override;

private:
    /// All that the image depends on.
    struct Source {
        ModelAsset asset{};
        std::shared_ptr<const ModelData> data{};
        bool hasFailed = false;
        int pixelSize = 0;
        int sideCount = 0;
        QColor ink{};

        bool operator==(const Source&) const = default;
    };

    ModelPanel* m_panel = nullptr;
    QString m_modelId;
    bool m_showsPlan = false;
    QColor m_ink;
    Source m_source;
    QImage m_image;
};

} // namespace escarp
