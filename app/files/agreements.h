#pragma once

#include "app/documents/document_manager.h"

// The files that the designer has chosen, or agreed, to let a level write. They are noted on this machine, and never in
// the level, which anyone may have written.
namespace escarp {

bool isAgreed(const LevelDocument& document, const ExportTarget& target);
/// For as long as the level is document, and for good if it has a level file.
void grantWritePermission(LevelDocument& document, const ExportTarget& target);
/// Notes for good what was agreed while the level had no file, or another.
void renewAgreements(LevelDocument& document);

/// How a rules file is agreed to.
ExportTarget rulesAsTarget(const std::string& rulesPath);

} // namespace escarp
