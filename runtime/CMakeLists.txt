add_subdirectory(c)
add_subdirectory(javascript)
add_subdirectory(godot)
