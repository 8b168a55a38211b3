#pragma once

#include "core/formats/json/json_writing.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/tiled/tiled_format.h"

#include <ranges>

/// A map with every kind of object and property, and the files that it depends on.
namespace escarp::test {

inline constexpr std::string_view objectProject = R"({"propertyTypes": [
{"name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "angry"]},
{"name": "Rank", "type": "enum", "storageType": "int", "values": ["private", "captain", "general"]},
{"name": "Wards", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["fire", "ice", "holy"]},
{"name": "Stats", "type": "class", "useAs": ["property"], "members": [
  {"name": "hp", "type": "int", "value": 5}, {"name": "speed", "type": "float", "value": 1.5},
  {"name": "self", "type": "class", "propertyType": "Enemy", "value": {}}]},
{"name": "Enemy", "type": "class", "color": "#ffaa0000", "useAs": ["object"], "members": [
  {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
  {"name": "rank", "type": "int", "propertyType": "Rank", "value": 1},
  {"name": "wards", "type": "int", "propertyType": "Wards", "value": 0},
  {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 7}},
  {"name": "script", "type": "file", "value": "ai/idle.lua"}, {"name": "leader", "type": "object", "value": 0}]},
{"name": "Unused", "type": "class", "useAs": ["object"], "members": []}]})";

inline constexpr std::string_view sampleObjects = R"( <objectgroup id="2" name="Actors">
  <object id="1" name="orc" type="Enemy" gid="2147483650" x="19.1" y="47.5" width="16" height="16" custom="kept">
   <properties>
    <property name="leader" type="object" value="2"/>
    <property name="loot" type="list">
     <item value="axe"/>
     <item type="list">
      <item type="int" value="3"/>
     </item>
    </property>
    <property name="rank" type="int" propertytype="Rank" value="2"/>
    <property name="stats" type="class" propertytype="Stats">
     <properties>
      <property name="speed" type="float" value="2"/>
     </properties>
    </property>
    <property name="tint" type="color" value="#80102030"/>
    <property name="wards" type="int" propertytype="Wards" value="5"/>
   </properties>
  </object>
  <object id="2" template="boss.tx" x="72" y="8"/>
  <object id="3" name="sign" x="96" y="0" width="16" height="16">
   <text wrap="1">Keep out</text>
  </object>
 </objectgroup>
 <group id="3" name="Zones" offsetx="16" offsety="32">
  <objectgroup id="4" name="Areas">
   <object id="4" name="pond" type="Water" x="1" y="17" width="46" height="30">
    <ellipse/>
   </object>
   <object id="5" type="Water" x="64" y="16" width="32" height="16" rotation="90"/>
   <object id="6" type="Water" x="0" y="64">
    <polygon points="0,0 44,0 0,20"/>
   </object>
  </objectgroup>
 </group>
 <objectgroup id="5" name="Paths">
  <object id="7" name="road" x="3" y="5">
   <polyline points="0,0 48.25,0 48.25,32"/>
  </object>
  <object id="9" name="wp02" x="104" y="104">
   <point/>
  </object>
  <object id="8" name="wp01" x="104" y="72">
   <point/>
  </object>
 </objectgroup>
 <objectgroup id="6" name="Collision" visible="0">
  <object id="10" x="112" y="32" width="16" height="32"/>
 </objectgroup>
)";

/// 8 by 8 cells of 16 pixels.
inline std::string createObjectMap(std::string_view objects = sampleObjects,
                                   const std::string& layout = R"(orientation="orthogonal")") {
    std::string gids = "1";
    for (int index = 1; index < 64; ++index) {
        gids += ",1";
    }
    return R"(<map version="1.10" tiledversion="1.12.0" )" + layout +
           R"( width="8" height="8" tilewidth="16" tileheight="16" nextlayerid="7" nextobjectid="20">
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="4" columns="4">
  <image source="art.png" width="64" height="16"/>
 </tileset>
 <layer id="1" name="Ground" width="8" height="8">
  <data encoding="csv">)" +
           gids + "</data>\n </layer>\n" + std::string(objects) + "</map>\n";
}

/// `files` are by their path from the map.
inline ReadContext createFileContext(
    std::map<std::string, std::string> files = {
        {"../game.tiled-project", std::string(objectProject)},
        {"boss.tx",
         R"(<template><object name="boss" type="Enemy"><properties><property name="mood" propertytype="Mood" value="angry"/></properties><point/></object></template>)"}}) {
    ReadContext context;
    context.resolve = [files](const std::string& path) -> Result<std::string> {
        if (!files.contains(path)) {
            return failure("cannot-read", "no such file");
        }
        return files.at(path);
    };
    context.listDirectory = [paths = std::move(files)](const std::string& directory) {
        std::vector<std::string> names;
        for (const std::string& path : paths | std::views::keys) {
            if (path.substr(0, path.rfind('/') + 1) == directory) {
                names.push_back(path.substr(directory.size()));
            }
        }
        return names;
    };
    return context;
}

/// The level's properties, and then a line for each entity, so that a failed comparison shows the difference.
inline std::vector<std::string> formatEntities(const Level& level) {
    std::vector lines{toJson(level.settings.properties)};
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            lines.push_back(toJson(writeEntityLine(entity, entity.getDefinition().createDefault(), level.grid())));
        }
    }
    return lines;
}

} // namespace escarp::test
