## Times paths between seeded pairs of cells in Escarp and in AStarGrid2D, and checks that their
## costs are equal. The argument is the path of escarp-cli.
extends SceneTree

## A quarter of the cells cost more than 1, and a tenth are solid.
const TERRAINS := {"grass": 13, "hills": 3, "shallows": 1, "mountains": 1, "wall": 2}

var _random := RandomNumberGenerator.new()


func _initialize() -> void:
	_random.seed = 1
	var costs_are_equal := _compare(32, 3000) and _compare(512, 40)
	quit(0 if costs_are_equal else 1)


func _compare(size: int, pair_count: int) -> bool:
	var level := _create_level(size)
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(0, 0, size, size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.default_compute_heuristic = AStarGrid2D.HEURISTIC_MANHATTAN
	grid.default_estimate_heuristic = AStarGrid2D.HEURISTIC_MANHATTAN
	grid.update()
	var open_cells: Array[Vector2i] = []
	for position: Vector3i in level.get_tiles().positions:
		var cell := Vector2i(position.x, position.y)
		var tile := level.get_tile_cost(position, "walk")
		grid.set_point_weight_scale(cell, tile.cost)
		grid.set_point_solid(cell, tile.access == EscarpLevel.ACCESS_CLOSED)
		if not grid.is_point_solid(cell):
			open_cells.append(cell)
	var ends: Array[Vector2i] = []
	for index in 2 * pair_count:
		ends.append(open_cells[_random.randi() % open_cells.size()])

	# The first round includes the tables that Escarp builds on first use.
	for round_name: String in ["first", "warm"]:
		var grid_paths := []
		var escarp_paths := []
		var start := _get_cpu_microseconds()
		for index in range(0, ends.size(), 2):
			grid_paths.append(grid.get_id_path(ends[index], ends[index + 1]))
		var grid_time := _get_cpu_microseconds() - start
		start = _get_cpu_microseconds()
		for index in range(0, ends.size(), 2):
			var query := EscarpQuery.for_unit_type("walk", Vector3i(ends[index].x, ends[index].y, 0))
			escarp_paths.append(level.find_cell_path(query, ends[index + 1]))
		var escarp_time := _get_cpu_microseconds() - start
		var times := [grid_time / pair_count, escarp_time / pair_count, grid_time / escarp_time]
		var label := "%dx%d, %s round: " % [size, size, round_name]
		print(label, "AStarGrid2D %.1f us, Escarp %.1f us, ratio %.2f" % times)
		if grid_paths.map(_get_cost.bind(grid)) != escarp_paths.map(_get_cost.bind(grid)):
			printerr(label, "the costs of the paths differ")
			return false
	return true


func _create_level(size: int) -> EscarpLevel:
	var file := FileAccess.open("res://board.csv", FileAccess.WRITE)
	var weights := PackedFloat32Array(TERRAINS.values())
	var codes := TERRAINS.keys()
	for y in size:
		var row := PackedStringArray()
		for x in size:
			row.append(codes[_random.rand_weighted(weights)])
		file.store_csv_line(row)
	file.close()
	var arguments := ["convert", "board.csv", "board.json", "--format", "game", "--force"]
	OS.execute(OS.get_cmdline_user_args()[0], arguments)
	var level := EscarpLevel.new()
	level.load_file("res://board.json")
	return level


func _get_cost(path: Array[Vector2i], grid: AStarGrid2D) -> float:
	var cost := -1.0 if path.is_empty() else 0.0
	for cell in path.slice(1) as Array[Vector2i]:
		cost += grid.get_point_weight_scale(cell)
	return cost


## Of this thread, so that other processes do not affect the ratio.
func _get_cpu_microseconds() -> float:
	var statistics := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return statistics.get_slice(" ", 0).to_int() / 1000.0
