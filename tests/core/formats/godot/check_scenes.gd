# For each scene among the arguments, prints the columns of its first tile node that have a valid tile, and its entities.
extends SceneTree


func count_columns(node: Node) -> int:
	var columns := {}
	if node is GridMap:
		for cell in node.get_used_cells():
			if node.mesh_library.get_item_mesh(node.get_cell_item(cell)) != null:
				columns[Vector2i(cell.x, cell.z)] = true
	elif node is TileMapLayer:
		for cell in node.get_used_cells():
			if node.get_cell_tile_data(cell) != null:
				columns[cell] = true
	elif node is TileMap:
		for cell in node.get_used_cells(0):
			if node.get_cell_tile_data(0, cell) != null:
				columns[cell] = true
	return columns.size()


func _initialize() -> void:
	for path in OS.get_cmdline_user_args():
		var scene: Node = load("res://" + path).instantiate()
		var board := ""
		var entities: Array[String] = []
		for node in scene.find_children("*"):
			if board.is_empty() and count_columns(node) > 0:
				board = "%s has %d columns" % [node.name, count_columns(node)]
			if node.has_meta("escarp_type"):
				entities.append("%s is %s" % [node.get_meta("escarp_id"), node.get_meta("escarp_type")])
		entities.sort()
		print("%s: %s; %s" % [path, board, "; ".join(entities)])
		scene.free()
	quit()
