escarp_find_dependency(Freetype)
escarp_find_dependency(pugixml)

escarp_find_font(ESCARP_LEGEND_FONT Inter-Medium.otf)
file(READ ${ESCARP_LEGEND_FONT} font_bytes HEX)
string(REGEX REPLACE ".." "0x\\0," font_bytes ${font_bytes})
configure_file(legend_font.cpp.in generated/legend_font.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/generated/legend_font.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# With the report, which draws on the picture.
escarp_library(formats_image
    SOURCES
        canvas.cpp
        diff_image.cpp
        height_map.cpp
        image_decoding.cpp
        image_family.cpp
        level_thumbnail.cpp
        plan_art.cpp
        plan_legend.cpp
        plan_marks.cpp
        plan_picture.cpp
        png.cpp
        ../report/report_family.cpp
        ../report/report_page.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/generated/legend_font.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_formats_common escarp_formats_csv escarp_analysis escarp_art escarp_art Freetype::Freetype pugixml::pugixml)
escarp_use_library(escarp_formats_image spng spng.h)
escarp_use_library(escarp_formats_image turbojpeg turbojpeg.h)
escarp_use_header(escarp_formats_image utf8cpp/utf8.h)
