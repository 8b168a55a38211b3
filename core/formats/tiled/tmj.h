#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <unordered_map>

// Tiled's JSON says the same as its XML, so everything else works on the XML tree alone.
namespace escarp::tiled {

/// What the tree does not record of a JSON file.
struct TmjSource {
    std::unordered_map<const pugi::xml_node_struct*, std::size_t> offsets{}; ///< Of the `{` of each object.
    bool hasPropertyObjects = false; ///< `properties` in the form of Tiled 1.1 and earlier.
    bool hasPropertyArrays = false;
};

/// The root is `map` whatever the file holds. Throws a `FormatError` for bad syntax.
TmjSource readTmjInto(pugi::xml_document& tree, std::string_view bytes);

/// For the elements that Escarp writes.
std::string tmjOf(pugi::xml_node map);

} // namespace escarp::tiled
