#pragma once

#include "core/formats/tiled/document_editor.h"

namespace escarp::tiled {

/// The source of an XML `file` with the edits of `editor`.
std::string spliceXml(const File& file, const DocumentEditor& editor);

/// A whole document in Tiled's layout.
std::string formatXml(pugi::xml_node root);

} // namespace escarp::tiled
