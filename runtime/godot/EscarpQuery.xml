<?xml version="1.0" encoding="UTF-8" ?>
<class name="EscarpQuery" inherits="RefCounted">
  <brief_description>Who moves, attacks or looks in a query of an [EscarpLevel].</brief_description>
  <description>Set either [member unit], or [member unit_type] and [member from]. A query can be reused, also on other levels.</description>
  <methods>
    <method name="for_unit" qualifiers="static"><return type="EscarpQuery" /><param index="0" name="id" type="String" />
      <description>A query for a unit of the level, from its position.</description></method>
    <method name="for_unit_type" qualifiers="static"><return type="EscarpQuery" /><param index="0" name="id" type="String" /><param index="1" name="from" type="Vector3i" />
      <description>A query for a unit type, from any tile.</description></method>
  </methods>
  <members>
    <member name="flags" type="int" setter="set_flags" getter="get_flags">Bits of [enum Flags]. A query ignores those of other queries.</member>
    <member name="from" type="Vector3i" setter="set_from" getter="get_from">The start. [constant Vector3i.MIN] means the position of [member unit].</member>
    <member name="move" type="float" setter="set_move" getter="get_move">Points per turn. -1, the default, means those of the unit or its type.</member>
    <member name="spent" type="float" setter="set_spent" getter="get_spent">Points already spent in this turn.</member>
    <member name="team" type="String" setter="set_team" getter="get_team">Replaces the team of the mover. Without either, every unit is an enemy.</member>
    <member name="turns" type="int" setter="set_turns" getter="get_turns">The number of turns that [method EscarpLevel.find_reachable_tiles] searches. 0 means 1.</member>
    <member name="unit" type="String" setter="set_unit" getter="get_unit">Gives the type, team, start and stats. If empty, the unit at [member from], if any, is the mover.</member>
    <member name="unit_type" type="String" setter="set_unit_type" getter="get_unit_type">Replaces the type of [member unit].</member>
  </members>
  <constants>
    <constant name="AFTER_MOVING" value="256" enum="Flags" is_bitfield="true">Attackable tiles: from every tile where an ordinary move can end.</constant>
    <constant name="APPROACH" value="64" enum="Flags" is_bitfield="true">Path: if the unit cannot stop on the target, end next to it.</constant>
    <constant name="BANDS" value="8" enum="Flags" is_bitfield="true">Reachable tiles: also those of further bands, such as a dash.</constant>
    <constant name="HOLES" value="512" enum="Flags" is_bitfield="true">Flow field: also the holes that the unit can cross.</constant>
    <constant name="IGNORE_UNITS" value="2" enum="Flags" is_bitfield="true">Other units neither block nor have zones of control.</constant>
    <constant name="ODD_DIAGONAL" value="4" enum="Flags" is_bitfield="true">Where diagonals alternate, the next one costs double.</constant>
    <constant name="PASS_THROUGH" value="16" enum="Flags" is_bitfield="true">Reachable tiles: also those that the unit can pass but not stop on.</constant>
    <constant name="THIS_TURN" value="128" enum="Flags" is_bitfield="true">Path: only one that fits in this turn.</constant>
    <constant name="UNSORTED" value="32" enum="Flags" is_bitfield="true">Reachable tiles: in an unspecified order, which is faster.</constant>
  </constants>
</class>
