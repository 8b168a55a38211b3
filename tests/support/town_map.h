#pragma once

#include "tests/support/temporary_directory.h"

namespace escarp::test {

/// Writes `town.tmx` and `town.tsx` into `subdirectory`, and returns the map's path. The map is 4 by 3, and has a layer
/// `Ground` of tile 1, a layer `Collision` with a tile at 3,0, and an object `well`.
inline QString writeTownMap(const TemporaryDirectory& directory, const QString& subdirectory = {}) {
    directory.write(subdirectory + "town.tsx", R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="town" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="town.png" width="32" height="32"/>
 <tile id="0" type="street"/>
 <tile id="1" type="mud">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
)");
    return directory.write(subdirectory + "town.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" studio="ours" nextlayerid="4" nextobjectid="2">
 <tileset firstgid="1" source="town.tsx"/>
 <layer id="1" name="Ground" width="4" height="3">
  <data encoding="csv">
1,1,1,1,
1,1,1,2,
2,1,1,1
</data>
 </layer>
 <layer id="2" name="Collision" width="4" height="3" visible="0">
  <data encoding="csv">
0,0,0,4,
0,0,0,0,
0,0,0,0
</data>
 </layer>
 <objectgroup id="3" name="Things">
  <object id="1" name="well" type="well" x="16" y="16" width="16" height="16"/>
 </objectgroup>
</map>
)");
}

/// Edits a file as another program would. Ends the test program if `oldText` is not in it.
inline void replaceInFile(const TemporaryDirectory& directory, const QString& name, const QByteArray& oldText,
                          const QByteArray& newText) {
    QByteArray bytes = directory.read(name);
    const qsizetype index = bytes.indexOf(oldText);
    if (index < 0) {
        qFatal("%s does not contain %s", qPrintable(name), oldText.constData());
    }
    directory.write(name, bytes.replace(index, oldText.size(), newText));
}

} // namespace escarp::test
