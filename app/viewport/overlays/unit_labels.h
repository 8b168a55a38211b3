#pragma once

#include "app/viewport/overlays/region_names.h"
#include "core/art/unit_symbol.h"

#include <unordered_set>

namespace escarp {

/// The initials of a unit's type, drawn over its head where the camera looks down too steeply to show its figure.
struct UnitBadge {
    QRectF box{};
    QString initials{};
    QColor colour{};

    /// None if the camera is not above the board, or if the unit is too small or out of view.
    static std::optional<UnitBadge> create(const CameraRig& rig, const Projector& projector, const UnitVisual& visual,
                                           const Pose& pose, const std::map<UnitTypeId, UnitSymbol>& symbols);
    void draw(QPainter& painter) const;
};

/// A `UnitBadge` on each unit, and a tag over one that has a name or has yet to arrive.
class UnitLabels : public FlatOverlay {
    Q_OBJECT

public:
    struct Tag {
        QRectF box{};
        QString text{};
        QColor colour{};
    };

    UnitLabels(BoardScene& scene, const DocumentManager& documents, const ToolManager& tools);

    const std::vector<UnitBadge>& getBadges() const { return m_badges; }
    const std::vector<Tag>& getTags() const { return m_tags; }

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    void addTag(const Projector& projector, const UnitId& id, const UnitVisual& visual);

    const BoardScene& m_scene;
    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    std::vector<UnitBadge> m_badges;
    std::vector<Tag> m_tags;
    std::optional<std::vector<RegionNames::Tag>> m_regionTags; ///< Laid out when the first tag needs them.
    std::unordered_set<Place> m_labelledPlaces;                ///< A change to one of these tiles moves a label.
};

} // namespace escarp
