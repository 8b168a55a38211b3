<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-escarp-level">
    <comment>Escarp level</comment>
    <comment xml:lang="de">Escarp-Level</comment>
    <comment xml:lang="ja">Escarp レベル</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.escarp.Escarp"/>
    <glob pattern="*.escarp"/>
    <glob pattern="*.escarp-project"/>
  </mime-type>
</mime-info>
