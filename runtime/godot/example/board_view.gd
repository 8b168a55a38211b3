## Draws the ground of a game export with a unit's range and its path to the pointer, and reloads
## it when Escarp saves the level. A click selects a unit, or moves the selected one.
extends Node2D

const MARGIN := 48.0

## A command-line argument after "--" replaces it.
@export_file("*.json") var export_path := "res://level.json"

var level := EscarpLevel.new()
var unit := ""
var reachable: Array[Vector3i] = []
var path: Array[Vector3i] = []

var _tiles := {}
var _target := Vector3i.ZERO
## Pixels between adjacent tiles. Y is negative if the rows run north.
var _cell_scale := Vector2.ONE
var _origin := Vector2.ZERO
var _outline := PackedVector2Array()

@onready var _status: Label = $Status


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	if level.load_file(export_path if arguments.is_empty() else arguments[0]) != OK:
		_status.text = level.get_error_message()
		set_process_unhandled_input(false)
		return
	level.reloaded.connect(_read_board)
	get_viewport().size_changed.connect(_read_board)
	_read_board()


func _process(_delta: float) -> void:
	if not level.reload_if_changed() and level.get_error() != OK:
		_status.text = level.get_error_message()


func _unhandled_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse == null:
		return
	var cell := level.find_cell((mouse.position - _origin) / _cell_scale)
	var target := Vector3i(cell.x, cell.y, 0)
	var button := event as InputEventMouseButton
	if button != null and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		if level.find_unit(target) != "":
			unit = level.find_unit(target)
		elif target in reachable:
			level.move_unit(unit, target)
	elif target == _target:
		return
	_target = target
	_update_queries()


func _draw() -> void:
	if _tiles.is_empty():
		return
	var positions: Array[Vector3i] = _tiles.positions
	var terrains: PackedStringArray = _tiles.terrains
	var heights: PackedInt32Array = _tiles.heights
	for index in positions.size():
		var hue := terrains[index].hash() % 360 / 360.0
		var brightness := clampf(0.45 + heights[index] * 0.04, 0.2, 0.9)
		_draw_tile(positions[index], Color.from_hsv(hue, 0.3, brightness))
	for tile in reachable:
		_draw_tile(tile, Color(0.2, 0.6, 1.0, 0.6))
	draw_set_transform(Vector2.ZERO)
	for index in range(1, path.size()):
		draw_line(to_screen(path[index - 1]), to_screen(path[index]), Color.GOLD, 3.0)
	for entity in level.get_entities(EscarpLevel.KIND_UNIT):
		if entity.on_board:
			var colour := Color.WHITE if entity.id == unit else Color.BLACK
			draw_circle(to_screen(entity.position), _cell_scale.x * 0.3, colour)


func to_screen(tile: Vector3i) -> Vector2:
	return _origin + level.get_cell_centre(Vector2i(tile.x, tile.y)) * _cell_scale


func _draw_tile(tile: Vector3i, colour: Color) -> void:
	if tile.z == 0:
		draw_set_transform(to_screen(tile), 0.0, _cell_scale.abs())
		draw_colored_polygon(_outline, colour)


func _read_board() -> void:
	var info := level.get_info()
	var region: Rect2i = info.region
	var first := level.get_cell_centre(region.position)
	var last := level.get_cell_centre(region.end - Vector2i.ONE)
	var window := get_viewport_rect().size
	var fit := (window - Vector2.ONE * 2.0 * MARGIN) / (last - first + Vector2.ONE)
	_cell_scale = Vector2(1, 1 if info.rows_run_south else -1) * maxf(minf(fit.x, fit.y), 1.0)
	_origin = window / 2.0 - (first + last) / 2.0 * _cell_scale

	var corner_count := 4 if info.grid == EscarpLevel.GRID_SQUARE else 6
	var is_flat: bool = info.grid in [EscarpLevel.GRID_HEX_FLAT_ODD, EscarpLevel.GRID_HEX_FLAT_EVEN]
	_outline.clear()
	for corner in corner_count:
		var angle := (corner + (0.0 if is_flat else 0.5)) * TAU / corner_count
		_outline.append(Vector2.from_angle(angle) * 0.47 / cos(PI / corner_count))

	_tiles = level.get_tiles()
	var units := level.get_ids(EscarpLevel.KIND_UNIT)
	if unit not in units:
		unit = "" if units.is_empty() else units[0]
	_update_queries()


func _update_queries() -> void:
	reachable = []
	path = []
	_status.text = "The level has no unit."
	if unit != "":
		var query := EscarpQuery.for_unit(unit)
		reachable = level.find_reachable_tiles(query).positions
		_status.text = "%s reaches %d tiles" % [unit, reachable.size()]
		if not level.get_tile(_target).is_empty():
			path = level.find_path(query, _target).get("positions", path)
			var obstacle := level.explain_unreachable(query, _target)
			if not obstacle.is_empty():
				_status.text += ", but not this one: " + obstacle.text
	queue_redraw()
