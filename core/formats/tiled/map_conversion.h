#pragma once

#include "core/formats/tiled/document_editor.h"

namespace escarp::tiled {

/// Makes the relative paths of `element` and its descendants, which start at `sourceDirectory`, start at
/// `targetDirectory`: those of tilesets, images, templates, export targets and properties of type `file`.
void rebasePaths(DocumentEditor& editor, Element element, const std::string& sourceDirectory,
                 const std::string& targetDirectory);

/// Gives the tree of a JSON file the attributes and the order of elements that Tiled has in XML.
void normalizeForXml(pugi::xml_node element);

/// The edited map in the other syntax: TMJ for TMX, and TMX for TMJ. The editor is unusable afterwards.
std::string convertSyntax(DocumentEditor& editor, Element map, std::vector<Diagnostic>& warnings);

} // namespace escarp::tiled
