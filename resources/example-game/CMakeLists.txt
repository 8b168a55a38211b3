cmake_minimum_required(VERSION 4.4)
project(ExampleGame LANGUAGES CXX)

find_package(Escarp 0.1 REQUIRED)

add_executable(example-game main.cpp)
target_link_libraries(example-game PRIVATE Escarp::formats Escarp::movement)
