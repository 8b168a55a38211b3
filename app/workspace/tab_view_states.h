#pragma once

#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"

namespace escarp {

/// Stores the camera, the brush, the previewed state and the pinned ranges of a tab when it is left, and restores them
/// when it is activated.
class TabViewStates : public QObject {
    Q_OBJECT

public:
    TabViewStates(DocumentManager& documents, RangePreview& preview, ToolManager& tools, ViewOptions& view);

    /// None if the tab has never had a camera.
    std::optional<Viewpoint> getViewpoint(int tabIndex) const;

private:
    struct PinnedUnit {
        Unit unit;
        bool isTrial = false;
    };
    struct State {
        std::optional<Viewpoint> viewpoint{};
        Brush brush{};
        std::vector<PinnedUnit> pinnedUnits{};
        ScenarioPreview::Script scenario{};
    };

    void storeActiveState();
    void restoreActiveState();

    DocumentManager& m_documents;
    RangePreview& m_preview;
    ToolManager& m_tools;
    ViewOptions& m_view;
    std::map<QUuid, State> m_states; ///< By tab id.
};

} // namespace escarp
