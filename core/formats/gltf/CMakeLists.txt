find_package(glm REQUIRED)

escarp_library(formats_gltf
    SOURCES
        glb_file.cpp
        glb_model_nodes.cpp
        glb_sprites.cpp glb_tile_art.cpp
        gltf_accessor.cpp
        gltf_document.cpp
        gltf_family.cpp
        gltf_materials.cpp
        gltf_scene.cpp
        gltf_writer.cpp
        greybox_mesh.cpp
        model_reader.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_formats_common escarp_movement escarp_art escarp_formats_image $<BUILD_INTERFACE:glm::glm>)
if(LINUX)
    escarp_use_library(escarp_formats_gltf tinygltf tiny_gltf.h)
else() # Elsewhere it comes as a header only.
    set(implementation ${CMAKE_CURRENT_BINARY_DIR}/tiny_gltf.cpp)
    file(CONFIGURE OUTPUT ${implementation} CONTENT "#include <tiny_gltf.h>\n")
    target_sources(escarp_formats_gltf PRIVATE ${implementation})
    set_source_files_properties(${implementation} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
        COMPILE_DEFINITIONS "TINYGLTF_IMPLEMENTATION;STB_IMAGE_IMPLEMENTATION;STB_IMAGE_WRITE_IMPLEMENTATION")
    find_path(ESCARP_STB_DIRECTORY stb_image.h PATH_SUFFIXES stb REQUIRED)
    target_include_directories(escarp_formats_gltf SYSTEM PRIVATE ${ESCARP_STB_DIRECTORY})
    escarp_use_header(escarp_formats_gltf tiny_gltf.h)
endif()
