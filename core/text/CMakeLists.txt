escarp_library(text SOURCES name_matching.cpp)
escarp_use_library(escarp_text utf8proc utf8proc.h)
