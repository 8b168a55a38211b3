# The manual is built into the editor, with the files outside docs that its pages link to.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
set(linked
    packaging/copyright
    packaging/debian-packages.txt
    resources/example-game/main.cpp
    resources/loaders/EscarpLevel.cs
    resources/schemas/game-export.schema.json
    runtime/c/escarp.h
    runtime/c/example/live_reload.c
    tests/core/formats/peers/LoaderCheck.cs)
list(TRANSFORM linked PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(escarp_editor manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${linked})

file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(escarp_editor manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
