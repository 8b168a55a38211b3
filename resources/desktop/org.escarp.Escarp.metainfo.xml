<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.escarp.Escarp</id>
  <name>Escarp</name>
  <summary>Design boards for grid tactics games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      Paint a board of squares or hexes with heights in 3D, set what each terrain costs, and see at once where every
      unit can go, by which path, and why not.
    </p>
    <p>Levels export to JSON for any engine, and to Unity, Godot, Tiled and glTF.</p>
  </description>
  <launchable type="desktop-id">org.escarp.Escarp.desktop</launchable>
  <provides>
    <binary>escarp</binary>
    <binary>escarp-cli</binary>
    <mediatype>application/x-escarp-level</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
