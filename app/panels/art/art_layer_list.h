#pragma once

#include "app/panels/item_list_model.h"

#include <memory>

namespace escarp {

class DocumentManager;
class EditSession;
class ToolManager;
struct ArtLayerSettings;

struct ArtLayerItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "key")
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool isVisible MEMBER isVisible)
    Q_PROPERTY(bool isLocked MEMBER isLocked)
    Q_PROPERTY(bool isActive MEMBER isActive)

public:
    QString key{};
    QString name{};
    bool isVisible = true;
    bool isLocked = false;
    bool isActive = false;

    bool hasSameIdentity(const ArtLayerItem& other) const { return key == other.key; }
    bool operator==(const ArtLayerItem&) const = default;
};

/// The art layers from the top down, and which of them the tools act on. A layer's `key` is its id.
class ArtLayerList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Art panel has one")
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool isBoardActive MEMBER m_isBoardActive NOTIFY changed)
    /// Of the active layer among `rows`, or -1.
    Q_PROPERTY(int activeIndex MEMBER m_activeIndex NOTIFY changed)
    Q_PROPERTY(double opacity MEMBER m_opacity NOTIFY changed)

public:
    ArtLayerList(DocumentManager& documents, ToolManager& tools);
    ~ArtLayerList() override;

    TypedListModel<ArtLayerItem>* rows() { return &m_rows; }

    /// An empty `key` activates the board.
    Q_INVOKABLE void activateLayer(const QString& key);
    Q_INVOKABLE void setLayerVisible(const QString& key, bool isVisible);
    Q_INVOKABLE void setLayerLocked(const QString& key, bool isLocked);
    Q_INVOKABLE void renameLayer(const QString& key, const QString& name);
    /// Adds a layer above the active one, or on top, and activates it.
    Q_INVOKABLE void addLayer();
    Q_INVOKABLE void removeActiveLayer();
    /// A positive `offset` is upwards.
    Q_INVOKABLE void moveActiveLayer(int offset);
    /// The values up to the next `commitOpacity` become one undo step.
    Q_INVOKABLE void previewOpacity(double opacity);
    Q_INVOKABLE void commitOpacity();

signals:
    void changed();

private:
    void refresh();
    void changeSettings(const QString& key, const std::function<void(ArtLayerSettings&)>& change);
    /// From the bottom up.
    int getActiveLayerIndex() const { return m_rows.rowCount() - 1 - m_activeIndex; }

    DocumentManager& m_documents;
    ToolManager& m_tools;
    TypedListModel<ArtLayerItem> m_rows;
    bool m_isBoardActive = true;
    int m_activeIndex = -1;
    double m_opacity = 1;
    std::unique_ptr<EditSession> m_opacitySession;
};

} // namespace escarp
