#pragma once

#include "app/viewport/overlays/flat_overlay.h"

namespace escarp {

/// An arrow for each reference and position value. Those from and to the selected entities are bold and named; those of
/// the other objects in view are faint, while `ViewState::referenceArrows` is set.
class ReferenceArrows : public FlatOverlay {
    Q_OBJECT

public:
    enum class Emphasis : std::uint8_t { Faint, Incoming, Outgoing };
    struct Arrow {
        QPolygonF points{};
        QString label{}; ///< The key of the property.
        Emphasis emphasis = Emphasis::Faint;
    };

    ReferenceArrows(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                    const ViewOptions& view);

    const std::vector<Arrow>& getArrows() const { return m_arrows; }

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    /// Adds the arrows that start at `source`, with the emphasis that the selection gives each. Without
    /// `includesFaint`, only those that start or end at a selected entity.
    void addArrowsFrom(const Entity& source, bool includesFaint);
    void addArrow(BoardPoint from, BoardPoint to, const std::string& key, Emphasis emphasis);

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    const ViewOptions& m_view;
    std::vector<Arrow> m_arrows;
};

} // namespace escarp
