cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(DEFINED SOURCE)
  set(HALFWAY_BUILD_KERNELS ON)
  add_subdirectory(${SOURCE} halfway)
else()
  find_package(halfway REQUIRED COMPONENTS kernels)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE halfway::kernels)
