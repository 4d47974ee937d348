# An existing CUDA project, whose only change is to link halfway::compat.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CUDA)

if(FROM)
  add_subdirectory(${FROM} halfway)
else()
  find_package(halfway REQUIRED)
endif()

add_library(kernels OBJECT ../fast_atomics.cu ../neighbours/half_alone.cu)
target_link_libraries(kernels PRIVATE halfway::compat)
