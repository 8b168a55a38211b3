## What the conformance script does not reach, and the example scene. Exits with 1 after a failure.
extends SceneTree

const BoardView := preload("res://board_view.gd")

var _failure_count := 0


func _initialize() -> void:
	_test_class_reference()
	_test_records()
	_test_errors()
	_test_packed_export()
	await _test_example()
	print(_failure_count, " failures")
	quit(mini(_failure_count, 1))


func _test_class_reference() -> void:
	for type: String in ["EscarpLevel", "EscarpQuery"]:
		var reference := FileAccess.get_file_as_string("res://%s.xml" % type)
		var names := Array(ClassDB.class_get_integer_constant_list(type, true))
		for method in ClassDB.class_get_method_list(type, true):
			names.append(method.name)
			for argument: Dictionary in method.args:
				names.append(argument.name)
		for name: String in names:
			_check_equal('"%s"' % name in reference or name == "value", true, name + " documented")


func _test_records() -> void:
	var level := EscarpLevel.new()
	level.load_file("res://castle-siege.json")
	var tiles := level.get_tiles()
	_check_equal(tiles.positions.size(), level.get_info().tile_count, "tile count")
	var position: Vector3i = tiles.positions[3]
	level.set_tile(position, {height = -3})
	var tile := level.get_tile(position)
	_check_equal([tile.terrain, tile.height], [tiles.terrains[3], -3], "partial change of a tile")

	var unit := level.get_entity(EscarpLevel.KIND_UNIT, level.get_ids(EscarpLevel.KIND_UNIT)[0])
	var footprint := level.get_entity_tiles(EscarpLevel.KIND_UNIT, unit.id)
	_check_equal(level.find_unit(footprint[0]), unit.id, "unit on its tile")
	var access: int = level.get_tile_cost(unit.position, unit.type).access
	_check_equal(access, EscarpLevel.ACCESS_OPEN, "access")
	level.add_unit("騎士ä", unit.type, unit.team, position)
	_check_equal(level.find_unit(position), "騎士ä", "non-ASCII id")

	var exhausted := EscarpQuery.for_unit(unit.id)
	exhausted.move = 0.0
	_check_equal(level.find_reachable_tiles(exhausted).positions, [unit.position], "no points")

	var list_count := 0
	for id in level.get_ids(EscarpLevel.KIND_ENTITY):
		if level.get_properties(EscarpLevel.KIND_ENTITY, id).has("targets"):
			var targets := [{"kind": EscarpLevel.KIND_ENTITY, "id": id}]
			level.set_property(EscarpLevel.KIND_ENTITY, id, "targets", targets)
			_check_equal(level.get_property(EscarpLevel.KIND_ENTITY, id, "targets"), targets, id)
			list_count += 1
	_check_equal(list_count > 0, true, "has a list property")

	var art: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("castle-siege.json")).art
	var transforms := {}
	for pose: Dictionary in art.modelPoses:
		var m: Array = pose.transform
		var axes := [0, 1, 2, 3].map(
			func(i: int) -> Vector3: return Vector3(m[i], m[i + 4], m[i + 8])
		)
		transforms[Transform3D(axes[0], axes[1], axes[2], axes[3])] = true
	var scenery := level.get_models().filter(
		func(model: Dictionary) -> bool: return model.entity == ""
	)
	_check_equal(scenery.is_empty(), false, "has models")
	for model: Dictionary in scenery:
		_check_equal(model.transform in transforms, true, "transform of " + model.asset)


func _test_errors() -> void:
	Engine.print_error_messages = false
	var level := EscarpLevel.new()
	var query := EscarpQuery.for_unit("flier-12-5")
	_check_equal(level.find_reachable_tiles(query).positions, [], "query without a level")
	_check_equal("load_file" in level.get_error_message(), true, level.get_error_message())
	_check_equal(level.load_bytes(PackedByteArray()), ERR_INVALID_DATA, "empty export")
	level.load_file("res://river-crossing.json")
	_check_equal(level.load_file("res://missing.json"), ERR_FILE_CANT_READ, "missing file")
	_check_equal(level.find_cell_path(query, Vector2i(12, 4))[0], Vector2i(12, 5), "level kept")
	for call_with_invalid_argument: Callable in [
		level.find_path.bind(null, Vector3i.ZERO),
		level.find_path.bind(query, Vector3i.ZERO, [Vector2i.ONE]),
		level.find_reachable_tiles.bind(EscarpQuery.new()),
		level.set_tile.bind(Vector3i(12, 5, 0), {hieght = 1}),
		level.set_tile.bind(Vector3i(12, 5, 0), {height = "high"}),
		level.set_tile.bind(Vector3i(-1, 0, 0), {height = 1}),
		level.set_property.bind(EscarpLevel.KIND_UNIT, "flier-12-5", "health", Vector2.ONE),
	]:
		level.get_info()
		call_with_invalid_argument.call()
		_check_equal(level.get_error(), ERR_INVALID_PARAMETER, str(call_with_invalid_argument))
	Engine.print_error_messages = true


func _test_packed_export() -> void:
	var packer := PCKPacker.new()
	packer.pck_start("res://levels.pck")
	packer.add_file("res://packed.json", "res://river-crossing.json")
	packer.flush()
	ProjectSettings.load_resource_pack("res://levels.pck")
	var level := EscarpLevel.new()
	_check_equal(level.load_file("res://packed.json"), OK, "file in a pack")
	_check_equal([level.reload_if_changed(), level.get_error()], [false, OK], "pack unchanged")


func _test_example() -> void:
	DirAccess.copy_absolute("river-crossing.json", "level.json")
	var view: BoardView = load("res://board_view.tscn").instantiate()
	await process_frame
	root.size = Vector2i(1152, 648)
	root.add_child(view)
	_check_equal(view.unit, "flier-12-5", "selected unit")

	var target := view.reachable[-1]
	var motion := InputEventMouseMotion.new()
	motion.position = view.to_screen(target)
	root.push_input(motion)
	_check_equal([view.path[0], view.path[-1]], [Vector3i(12, 5, 0), target], "path to the pointer")
	await view.draw
	var click := InputEventMouseButton.new()
	click.position = motion.position
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	root.push_input(click)
	_check_equal(view.level.find_unit(target), view.unit, "moved unit")

	DirAccess.rename_absolute("hex-skirmish.json", "level.json")
	await process_frame
	await process_frame
	_check_equal(view.unit, "flier-26-12", "unit one frame after the export was replaced")
	_check_equal(Vector3i(26, 12, 0) in view.reachable, true, "range after the reload")


func _check_equal(actual: Variant, expected: Variant, subject: String) -> void:
	if actual != expected:
		printerr("%s: expected %s, but got %s" % [subject, expected, actual])
		_failure_count += 1
