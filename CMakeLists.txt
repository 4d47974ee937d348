cmake_minimum_required(VERSION 3.25...4.0)

file(STRINGS include/halfway/version.h version_lines REGEX "^#define HALFWAY_VERSION_[A-Z]+ [0-9]+$")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers . version)
project(halfway VERSION ${version} LANGUAGES NONE
        DESCRIPTION "half and bfloat16 for CUDA, HIP and the CPU, with the same bits on each")

option(HALFWAY_BUILD_PROGRAM "Build the halfway program" ${PROJECT_IS_TOP_LEVEL})
option(HALFWAY_BUILD_KERNELS "Build halfway::kernels, which the program needs too" ${PROJECT_IS_TOP_LEVEL})
option(HALFWAY_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(HALFWAY_WARNINGS_AS_ERRORS "Fail on a warning in halfway's own sources" OFF)

add_library(halfway INTERFACE)
add_library(halfway::halfway ALIAS halfway)
target_include_directories(halfway INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:include>)
target_compile_features(halfway INTERFACE cxx_std_17)
include(cmake/gpu-standard.cmake)
halfway_require_gpu_standard(halfway INTERFACE)

include(cmake/compat.cmake)

if(HALFWAY_BUILD_KERNELS OR HALFWAY_BUILD_PROGRAM)
  if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  enable_language(CXX)
  include(cmake/backends.cmake)
  include(cmake/warnings.cmake)
  add_subdirectory(src/kernels)
endif()

if(HALFWAY_BUILD_PROGRAM)
  add_subdirectory(src)
endif()

if(PROJECT_IS_TOP_LEVEL AND HALFWAY_BUILD_PROGRAM)
  set(BUILD_TESTING ON CACHE BOOL "Build the tests")
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

if(HALFWAY_INSTALL)
  include(cmake/install.cmake)
endif()
