cmake_minimum_required(VERSION 4.4)
project(EscarpExample LANGUAGES C)

find_package(EscarpRuntime REQUIRED)
add_executable(live-reload live_reload.c)
target_compile_features(live-reload PRIVATE c_std_23)
target_link_libraries(live-reload PRIVATE Escarp::runtime)
