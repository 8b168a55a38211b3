<?xml version="1.0" encoding="UTF-8" ?>
<class name="EscarpLevel" inherits="RefCounted">
  <brief_description>A game export from Escarp, with the editor's own movement, attack and sight rules.</brief_description>
  <description>A position is a [Vector3i] of column, row and layer. Use a level from one thread at a time, also for queries.</description>
  <methods>
    <method name="add_unit"><return type="int" enum="Error" /><param index="0" name="id" type="String" /><param index="1" name="unit_type" type="String" /><param index="2" name="team" type="String" /><param index="3" name="position" type="Vector3i" />
      <description>Adds a unit with a new id.</description></method>
    <method name="explain_unreachable"><return type="Dictionary" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="target" type="Vector3i" />
      <description>Why the unit cannot end this turn on the target: [code]code[/code], [code]text[/code], and the step [code]from[/code] and [code]to[/code] that fails. Empty if it can.</description></method>
    <method name="find_attackable_tiles"><return type="Vector3i[]" /><param index="0" name="query" type="EscarpQuery" />
      <description>The tiles that any of the unit's weapons can hit, except those closed to every enemy.</description></method>
    <method name="find_cell"><return type="Vector2i" /><param index="0" name="point" type="Vector2" />
      <description>The inverse of [method get_cell_centre], whether or not the cell has a tile.</description></method>
    <method name="find_cell_path"><return type="Vector2i[]" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="target" type="Vector2i" />
      <description>The cells of [method find_path] to a tile of the ground, like [method AStarGrid2D.get_id_path].</description></method>
    <method name="find_flow_field"><return type="Dictionary" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="target" type="Vector3i" />
      <description>The next step from every tile that has a path to the target: the parallel arrays [code]positions[/code], [code]next[/code] and [code]costs[/code], nearest first.</description></method>
    <method name="find_path"><return type="Dictionary" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="target" type="Vector3i" /><param index="2" name="via" type="Array" default="[]" />
      <description>The best path through the [Vector3i] stops of [param via]: [code]cost[/code] and [code]turn_count[/code], and from the start the parallel arrays [code]positions[/code], [code]costs[/code], [code]turns[/code], [code]kinds[/code] and [code]odd_diagonals[/code]. Empty if there is no path.</description></method>
    <method name="find_reachable_tiles"><return type="Dictionary" /><param index="0" name="query" type="EscarpQuery" />
      <description>The parallel arrays [code]positions[/code], [code]costs[/code], [code]turns[/code], [code]bands[/code] and [code]can_stop[/code], sorted by turn and cost.</description></method>
    <method name="find_unit"><return type="String" /><param index="0" name="position" type="Vector3i" />
      <description>The id of the unit whose footprint covers the position, or an empty string.</description></method>
    <method name="find_visible_tiles"><return type="Vector3i[]" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="radius" type="int" />
      <description>The tiles that the unit sees within 0 to 64 cells.</description></method>
    <method name="get_art_cells"><return type="Dictionary" /><param index="0" name="layer_index" type="int" />
      <description>The parallel arrays [code]positions[/code] and [code]art_tiles[/code], which are indices into [method get_art_tiles].</description></method>
    <method name="get_art_layers"><return type="Dictionary[]" />
      <description>[code]kind[/code], [code]id[/code], [code]name[/code], [code]visible[/code], [code]tint[/code], [code]cell_count[/code], [code]opacity[/code], [code]offset_x[/code] and [code]offset_y[/code] of each layer, from the bottom up.</description></method>
    <method name="get_art_tiles"><return type="Dictionary[]" />
      <description>[code]asset[/code], [code]tileset[/code], [code]tile[/code], [code]x[/code], [code]y[/code], [code]width[/code], [code]height[/code], [code]flip_x[/code], [code]rotation[/code], [code]offset_x[/code], [code]offset_y[/code], [code]scaling[/code] and [code]transparent_colour[/code] of each image.</description></method>
    <method name="get_cell_centre"><return type="Vector2" /><param index="0" name="cell" type="Vector2i" />
      <description>The centre of a square or hex. Adjacent centres are 1 apart.</description></method>
    <method name="get_entities"><return type="Dictionary[]" /><param index="0" name="kind" type="int" />
      <description>The entities of a kind up to [constant KIND_ENTITY], sorted by id, as in [method get_entity].</description></method>
    <method name="get_entity"><return type="Dictionary" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" />
      <description>[code]id[/code], [code]type[/code], [code]team[/code], [code]position[/code], [code]side[/code], [code]placement[/code], [code]on_board[/code] (false for a reinforcement) and [code]art_tile[/code] (an index into [method get_art_tiles], or -1).</description></method>
    <method name="get_entity_tiles"><return type="Vector3i[]" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" />
      <description>The positions of its footprint or area, the stops of its path, or the ends of a link.</description></method>
    <method name="get_error"><return type="int" enum="Error" />
      <description>The result of the last call. A call that fails also prints an error, changes nothing, and returns an empty value.</description></method>
    <method name="get_error_message"><return type="String" />
      <description>Why the last call failed, or an empty string.</description></method>
    <method name="get_ids"><return type="PackedStringArray" /><param index="0" name="kind" type="int" />
      <description>The ids of a kind up to [constant KIND_PROP_TYPE].</description></method>
    <method name="get_info"><return type="Dictionary" />
      <description>[code]grid[/code], [code]rows_run_south[/code], [code]region[/code] (a [Rect2i] around all tiles), [code]layer_count[/code], [code]tile_count[/code] and [code]step_height[/code]. For 2D art: [code]projection[/code], [code]render_order[/code], [code]cell_size[/code], [code]hex_side_length[/code] and [code]step_pixels[/code].</description></method>
    <method name="get_models"><return type="Dictionary[]" />
      <description>[code]position[/code], [code]asset[/code], [code]use[/code], [code]entity[/code] and [code]transform[/code] (relative to the tile's centre) of each instance of a 3D model.</description></method>
    <method name="get_prop_sprite"><return type="int" /><param index="0" name="prop" type="String" />
      <description>The sprite of a prop type: an index into [method get_art_tiles], or -1.</description></method>
    <method name="get_properties"><return type="Dictionary" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" default="&quot;&quot;" />
      <description>The properties of the level, or of anything that has an id, by name, with defaults resolved.</description></method>
    <method name="get_property"><return type="Variant" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" /><param index="2" name="name" type="String" />
      <description>A [bool], [int], [float], [String], [Color], [Vector3i], a reference as a [Dictionary] of [code]kind[/code] and [code]id[/code], an [Array] of those, or null if unset.</description></method>
    <method name="get_tile"><return type="Dictionary" /><param index="0" name="position" type="Vector3i" />
      <description>[code]position[/code], [code]terrain[/code], [code]height[/code], [code]prop[/code], [code]ramp_side[/code], [code]ramp_rise[/code], [code]wall_sides[/code] (a bit per side) and [code]buildable[/code]. Empty where there is no tile.</description></method>
    <method name="get_tile_cost"><return type="Dictionary" /><param index="0" name="position" type="Vector3i" /><param index="1" name="unit_type" type="String" />
      <description>[code]cost[/code] and [code]access[/code], with the tile's prop and entities applied.</description></method>
    <method name="get_tile_properties"><return type="Dictionary" /><param index="0" name="position" type="Vector3i" />
      <description>The properties of a tile, including those of its terrain.</description></method>
    <method name="get_tiles"><return type="Dictionary" />
      <description>Every tile, as the parallel arrays [code]positions[/code], [code]terrains[/code] and [code]heights[/code].</description></method>
    <method name="load_bytes"><return type="int" enum="Error" /><param index="0" name="json" type="PackedByteArray" />
      <description>Loads a game export from its UTF-8 bytes.</description></method>
    <method name="load_file"><return type="int" enum="Error" /><param index="0" name="path" type="String" />
      <description>Loads a game export from a [code]res://[/code], [code]user://[/code] or system path. After a failure the previous level stays loaded.</description></method>
    <method name="move_unit"><return type="int" enum="Error" /><param index="0" name="id" type="String" /><param index="1" name="position" type="Vector3i" />
      <description>Moves a unit without testing for a path. A reinforcement arrives on the board.</description></method>
    <method name="reload_bytes"><return type="int" enum="Error" /><param index="0" name="json" type="PackedByteArray" /><param index="1" name="keep_units" type="bool" default="false" />
      <description>Replaces the level's content and discards the game's edits, except the units if [param keep_units] is true.</description></method>
    <method name="reload_if_changed"><return type="bool" /><param index="0" name="keep_units" type="bool" default="false" />
      <description>Reloads the file of [method load_file] if it has changed, and returns whether it did. It can run every frame. A file inside a pack never changes.</description></method>
    <method name="remove_entity"><return type="int" enum="Error" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" />
      <description>Removes a unit or any other entity.</description></method>
    <method name="remove_tile"><return type="int" enum="Error" /><param index="0" name="position" type="Vector3i" />
      <description>Leaves a hole.</description></method>
    <method name="set_property"><return type="int" enum="Error" /><param index="0" name="kind" type="int" /><param index="1" name="id" type="String" /><param index="2" name="name" type="String" /><param index="3" name="value" type="Variant" />
      <description>Sets an existing property of an entity, such as a door's [code]open[/code].</description></method>
    <method name="set_tile"><return type="int" enum="Error" /><param index="0" name="position" type="Vector3i" /><param index="1" name="changes" type="Dictionary" />
      <description>Adds a tile, or changes the fields of [method get_tile] that [param changes] has. A new tile needs a [code]terrain[/code].</description></method>
    <method name="test_target"><return type="int" /><param index="0" name="query" type="EscarpQuery" /><param index="1" name="target" type="Vector3i" />
      <description>[constant TARGET_VISIBLE] and [constant TARGET_ATTACKABLE] bits, at any distance.</description></method>
  </methods>
  <signals>
    <signal name="reloaded"><description>Emitted after [method reload_if_changed] or [method reload_bytes] has replaced the content.</description></signal>
  </signals>
  <constants>
    <constant name="KIND_UNIT" value="0" enum="Kind"></constant>
    <constant name="KIND_LINK" value="1" enum="Kind"></constant>
    <constant name="KIND_REGION" value="2" enum="Kind"></constant>
    <constant name="KIND_LANE" value="3" enum="Kind"></constant>
    <constant name="KIND_ENTITY" value="4" enum="Kind"></constant>
    <constant name="KIND_TERRAIN" value="5" enum="Kind"></constant>
    <constant name="KIND_UNIT_TYPE" value="6" enum="Kind"></constant>
    <constant name="KIND_TEAM" value="7" enum="Kind"></constant>
    <constant name="KIND_PROP_TYPE" value="8" enum="Kind"></constant>
    <constant name="KIND_TILE" value="9" enum="Kind"></constant>
    <constant name="KIND_LEVEL" value="10" enum="Kind"></constant>
    <constant name="KIND_ENTITY_TYPE" value="11" enum="Kind"></constant>
    <constant name="GRID_SQUARE" value="0" enum="Grid"></constant>
    <constant name="GRID_HEX_FLAT_ODD" value="1" enum="Grid"></constant>
    <constant name="GRID_HEX_FLAT_EVEN" value="2" enum="Grid"></constant>
    <constant name="GRID_HEX_POINTY_ODD" value="3" enum="Grid"></constant>
    <constant name="GRID_HEX_POINTY_EVEN" value="4" enum="Grid"></constant>
    <constant name="ACCESS_OPEN" value="0" enum="Access"></constant>
    <constant name="ACCESS_PASS_ONLY" value="1" enum="Access"></constant>
    <constant name="ACCESS_CLOSED" value="2" enum="Access"></constant>
    <constant name="PLACEMENT_TILE" value="0" enum="Placement"></constant>
    <constant name="PLACEMENT_EDGE" value="1" enum="Placement"></constant>
    <constant name="PLACEMENT_AREA" value="2" enum="Placement"></constant>
    <constant name="PLACEMENT_PATH" value="3" enum="Placement"></constant>
    <constant name="PLACEMENT_CONNECTION" value="4" enum="Placement"></constant>
    <constant name="STEP_START" value="0" enum="StepKind"></constant>
    <constant name="STEP_WALK" value="1" enum="StepKind"></constant>
    <constant name="STEP_OVER_HOLE" value="2" enum="StepKind"></constant>
    <constant name="STEP_LEAP" value="3" enum="StepKind"></constant>
    <constant name="STEP_LINK" value="4" enum="StepKind"></constant>
    <constant name="STEP_TELEPORT" value="5" enum="StepKind"></constant>
    <constant name="TARGET_VISIBLE" value="1" enum="TargetResult" is_bitfield="true"></constant>
    <constant name="TARGET_ATTACKABLE" value="2" enum="TargetResult" is_bitfield="true"></constant>
  </constants>
</class>
