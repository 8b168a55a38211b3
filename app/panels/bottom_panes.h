#pragma once

namespace escarp {

class ArtPanel;
class ModelPanel;
class ProjectBrowser;
class RulesEditor;

/// Makes the panes under the board take turns: opening one closes the others. The Art panel, which also opens by itself
/// with a level that has tiles, is only covered, and returns when the other pane closes.
void connectBottomPanes(ArtPanel& art, ModelPanel& models, ProjectBrowser& browser, RulesEditor& rules);

} // namespace escarp
