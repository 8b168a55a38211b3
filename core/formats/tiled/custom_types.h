#pragma once

#include "core/formats/tiled/tiled_file.h"
#include "core/model/property_declaration.h"

#include <list>

namespace escarp::tiled {

struct EnumType {
    std::vector<std::string> values{};
    bool isStoredAsInteger = false;
    bool isFlags = false;
};

struct ClassType {
    std::string name{};
    std::optional<Colour> colour{};
    bool isForObjects = true; ///< Its `useAs` lists objects.
    Element definition{};     ///< Its `properties` child holds the members, in the form of TMX properties.
    /// In these two, nested members are named `outer.inner`. A list of mixed types has a default and no declaration.
    PropertyDeclarations declarations{};
    Properties defaults{};
};

/// The classes and enums of the Tiled project that contains a map.
class CustomTypes {
public:
    CustomTypes() = default;
    /// Reads the nearest `.tiled-project` in the map's directory or its ancestors, or else `propertytypes.json`,
    /// `objecttypes.xml` or `objecttypes.json`. A file that cannot be read adds a warning.
    CustomTypes(const ReadContext& context, std::vector<Diagnostic>& warnings);

    /// Both return null for an unknown name.
    const EnumType* findEnum(std::string_view name) const;
    const ClassType* findClass(std::string_view name) const;
    const std::map<std::string, ClassType, std::less<>>& getClasses() const { return m_classes; }

    /// Empty for an unknown name.
    const Properties& getClassDefaults(std::string_view name) const;
    /// The properties of a map, layer, tileset, tile or object, over the defaults of its class.
    Properties resolveProperties(Element owner) const;

private:
    struct Source {
        std::string bytes{};
        std::optional<File> file{};
        pugi::xml_document definitions{};
    };

    /// Returns the path of the object types file that a project names, or an empty one.
    std::string readFile(const std::string& path, const ReadContext& context);
    ClassType& addClass(Source& source, const std::string& name, const std::string& colour);
    void resolveMembers(ClassType& type, std::map<const ClassType*, bool>& visited);

    std::list<Source> m_sources;
    std::map<std::string, EnumType, std::less<>> m_enums;
    std::map<std::string, ClassType, std::less<>> m_classes;
};

} // namespace escarp::tiled
