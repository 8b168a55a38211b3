## Plays the script that tests/runtime/README.md describes, and writes the answers to a file.
extends SceneTree

const STATUS_BY_ERROR := {
	ERR_INVALID_PARAMETER: 1,
	ERR_INVALID_DATA: 2,
	ERR_DOES_NOT_EXIST: 3,
	ERR_PARAMETER_RANGE_ERROR: 4,
}

var _level := EscarpLevel.new()
var _directory := OS.get_cmdline_user_args()[0]
var _tokens: Array = []


func _initialize() -> void:
	var output := FileAccess.open("res://answers.txt", FileAccess.WRITE)
	var script := FileAccess.get_file_as_string(_directory.path_join("script.txt"))
	for line in script.split("\n", false):
		_tokens = Array(line.split(" "))
		var answer := _execute(_read_token())
		if _level.get_error() == OK:
			output.store_line(" ".join(["ok"] + answer.map(_format)))
		else:
			output.store_line("error %d" % STATUS_BY_ERROR.get(_level.get_error(), -1))
	quit()


func _execute(command: String) -> Array:
	var answer := []
	match command:
		"load":
			_level.load_bytes(_read_file())
		"reload":
			_level.reload_bytes(_read_file(), _read_integer() != 0)
		"info":
			var info := _level.get_info()
			var region: Rect2i = info.region
			answer = [info.grid, region.position.x, region.position.y, region.size.x, region.size.y]
			answer += _select(info, "layer_count tile_count")
		"tile":
			var tile := _level.get_tile(_read_position())
			answer = _select(tile, "terrain height prop ramp_side ramp_rise wall_sides")
		"set-tile":
			var position := _read_position()
			var tile := {terrain = _read_id(), height = _read_integer(), prop = _read_id()}
			for key: String in ["ramp_side", "ramp_rise", "wall_sides"]:
				tile[key] = _read_integer()
			if tile.terrain == "":
				_level.remove_tile(position)
			else:
				_level.set_tile(position, tile)
		"entities":
			for entity in _level.get_entities(_read_integer()):
				answer += _select(entity, "id type team position side on_board")
		"add-unit":
			_level.add_unit(_read_id(), _read_id(), _read_id(), _read_position())
		"move-unit":
			_level.move_unit(_read_id(), _read_position())
		"remove":
			_level.remove_entity(_read_integer(), _read_id())
		"get":
			answer = [_format_value(_level.get_property(_read_integer(), _read_id(), _read_id()))]
		"set":
			_level.set_property(_read_integer(), _read_id(), _read_id(), _read_value())
		"art":
			var images := _level.get_art_tiles()
			var layers := _level.get_art_layers()
			for layer_index in layers.size():
				answer.append(layers[layer_index].kind)
				var cells := _level.get_art_cells(layer_index)
				for index: int in cells.positions.size():
					answer.append(cells.positions[index])
					answer.append_array(_select(images[cells.art_tiles[index]], "asset tile"))
		_:
			answer = _execute_query(command, _read_query())
	return answer


func _execute_query(command: String, query: EscarpQuery) -> Array:
	var answer := ["unknown command"]
	match command:
		"reach":
			var tiles := _level.find_reachable_tiles(query)
			answer = _interleave(tiles, "positions costs turns bands can_stop")
		"path":
			var stops := _tokens.map(_parse_position)
			var path := _level.find_path(query, stops[-1], stops.slice(0, -1))
			answer = _select(path, "cost turn_count")
			answer += _interleave(path, "positions costs turns kinds")
		"field":
			var field := _level.find_flow_field(query, _read_position())
			answer = _interleave(field, "positions next costs")
		"attackable":
			answer = [] + _level.find_attackable_tiles(query)
		"visible":
			answer = [] + _level.find_visible_tiles(query, _read_integer())
		"target":
			answer = [_level.test_target(query, _read_position())]
		"why":
			var obstacle := _level.explain_unreachable(query, _read_position())
			answer = _select(obstacle, "code from to text")
	return answer


func _select(record: Dictionary, keys: String) -> Array:
	if record.is_empty():
		return []
	return Array(keys.split(" ")).map(func(key: String) -> Variant: return record[key])


func _interleave(columns: Dictionary, keys: String) -> Array:
	var values := []
	var selected := _select(columns, keys)
	for index: int in columns.get("positions", []).size():
		for column: Variant in selected:
			values.append(column[index])
	return values


func _read_token() -> String:
	return _tokens.pop_front()


func _read_file() -> PackedByteArray:
	return FileAccess.get_file_as_bytes(_directory.path_join(_read_token()))


func _read_id() -> String:
	var token := _read_token()
	return "" if token == "-" else token


func _read_integer() -> int:
	return _read_token().to_int()


func _read_position() -> Vector3i:
	return _parse_position(_read_token())


func _read_query() -> EscarpQuery:
	var query := EscarpQuery.for_unit(_read_id())
	query.unit_type = _read_id()
	query.team = _read_id()
	var from := _read_position()
	var flags := _read_integer()
	query.from = from if query.unit == "" or flags & 1 else Vector3i.MIN
	query.flags = flags & ~1
	query.turns = _read_integer()
	var move := _read_integer() / 1e6
	query.move = -1.0 if move == 0.0 else move
	query.spent = _read_integer() / 1e6
	return query


func _read_value() -> Variant:
	var token := _read_token()
	var text := token.substr(2)
	var values := {
		"b:": text == "1",
		"n:": text.to_int() / 1e6,
		"t:": text,
		"c:": Color.hex(text.to_int() << 8 | 0xFF),
		"p:": _parse_position(text),
		"r:": {kind = text.get_slice(":", 0).to_int(), id = text.get_slice(":", 1)},
	}
	return values.get(token.left(2))


func _parse_position(token: String) -> Vector3i:
	var position := Vector3i.ZERO
	for axis in 3:
		position[axis] = token.get_slice(",", axis).to_int()
	return position


func _format(value: Variant) -> String:
	if value is String:
		return "-" if value == "" else value
	if value is Vector3i:
		return "%d,%d,%d" % [value.x, value.y, value.z]
	return str(roundi(value * 1e6) if value is float else int(value))


func _format_value(value: Variant) -> String:
	var text := "none"
	match typeof(value):
		TYPE_BOOL:
			text = "b:" + _format(value)
		TYPE_INT, TYPE_FLOAT:
			text = "n:" + _format(float(value))
		TYPE_STRING:
			text = "t:" + value
		TYPE_COLOR:
			text = "c:%d" % (value.to_rgba32() >> 8)
		TYPE_VECTOR3I:
			text = "p:" + _format(value)
		TYPE_DICTIONARY:
			text = "r:%d:%s" % [value.kind, value.id]
		TYPE_ARRAY:
			text = " ".join(["l:%d" % value.size()] + value.map(_format_value))
	return text
