#pragma once

#include "app/panels/filter_list_model.h"

namespace escarp {

class ActionTable;
class DocumentManager;
class FileController;

class WindowLayout;

/// The undo steps, oldest first. A pick goes to the level as it was after that step.
FilterListModel::Entries historyEntries(DocumentManager& documents);
/// The actions that can run now.
FilterListModel::Entries commandEntries(const ActionTable& actions, WindowLayout& layout);
FilterListModel::Entries recentEntries(const FileController& files, const ActionTable& actions);
/// Those of the level in front and of its shared rules come first. Other rules are left out.
FilterListModel::Entries backupEntries(const DocumentManager& documents, FileController& files, WindowLayout& layout);

} // namespace escarp
