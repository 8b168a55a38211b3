#pragma once

#include "core/formats/tiled/document_editor.h"

namespace escarp::tiled {

/// The source of a JSON `file` with the edits of `editor`.
std::string spliceJson(const File& file, const DocumentEditor& editor);

/// A whole document, with one member a line.
std::string formatJson(pugi::xml_node root);

} // namespace escarp::tiled
