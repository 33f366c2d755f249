# A project that knows covscope only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(covscope 0.3 REQUIRED)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE covscope::covscope)
