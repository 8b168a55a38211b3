#pragma once

#include "app/viewport/overlays/flat_overlay.h"

#include <QPolygonF>

#include <unordered_map>

namespace escarp {

/// What is drawn flat for objects: the type's icon, a sign's text, and the line of a path. A model that shows its type
/// has the icon only from above, or while it is selected. A sprite has it only while it is selected.
class ObjectLabels : public FlatOverlay {
    Q_OBJECT

public:
    struct Badge {
        QRectF box{};
        QString icon{};
        QColor colour{};
        bool isUsed = false;
        bool isSelected = false;
    };
    struct Note {
        QRectF box{};
        QString text{};
        QColor colour{};
        QPointF anchor{}; ///< The top of its model.
    };
    struct PathLine {
        QPolygonF points{};
        QColor colour{};
        bool isGhost = false;
    };

    ObjectLabels(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools);

    const std::vector<Badge>& getBadges() const { return m_badges; }
    const std::vector<Note>& getNotes() const { return m_notes; }
    const std::vector<PathLine>& getPathLines() const { return m_pathLines; }

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    void addObject(const Projector& projector, const Entity& entity);
    /// Puts all of `text` beside `anchor`, inside the view. Returns false if other notes leave no room there.
    bool addNote(QPointF anchor, const QString& text, const QColor& colour, bool isSelected);
    void addPathLine(const Projector& projector, const GameObject& object, bool isGhost);

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    std::vector<Badge> m_badges;
    std::vector<Note> m_notes;
    std::unordered_map<QString, QSizeF> m_noteSizes; ///< By text, as every camera move lays the notes out.
    std::vector<PathLine> m_pathLines;
};

} // namespace escarp
