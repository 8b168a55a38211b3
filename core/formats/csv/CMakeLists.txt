escarp_library(formats_csv
    SOURCES
        ../positions.cpp
        cost_cells.cpp
        cost_csv.cpp
        csv_family.cpp
        grid_labels.cpp
        grid_layout.cpp
        grid_reader.cpp
        grid_source.cpp
        grid_update.cpp
        grid_writer.cpp
        query_columns.cpp
        sheet.cpp
        tile_decoder.cpp
        tile_list.cpp
    PUBLIC escarp_formats_common
    PRIVATE escarp_edit)
escarp_use_library(escarp_formats_csv csv csv.h)
escarp_use_header(escarp_formats_csv fast_float/fast_float.h)
escarp_use_header(escarp_formats_csv utf8cpp/utf8.h)
