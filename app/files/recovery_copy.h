#pragma once

#include "app/documents/document_contents.h"

// A recovery copy is a level file that holds its own rules and, in one more field, what the editor knew of its files.
// Being one file, it is whole or not there. Any thread may call these.
namespace escarp {

Result<void> writeRecoveryCopy(DocumentContents snapshot, const QString& path);
Result<DocumentContents> readRecoveryCopy(const QString& path);

} // namespace escarp
