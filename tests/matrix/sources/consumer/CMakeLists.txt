# A project that uses halfway in the way that WAY names.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "subdirectory")
  add_subdirectory(${FROM} halfway)
elseif(WAY STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(halfway GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(halfway)
else()
  find_package(halfway ${WANTED} REQUIRED)
endif()

get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
list(REMOVE_ITEM languages NONE)
if(NOT languages STREQUAL "CXX" OR DEFINED CMAKE_CUDA_ARCHITECTURES OR DEFINED CMAKE_HIP_ARCHITECTURES
   OR CMAKE_BUILD_TYPE OR DEFINED BUILD_TESTING)
  message(FATAL_ERROR "halfway changed this project's languages or settings")
endif()

set(CMAKE_CXX_STANDARD 11) # halfway::halfway must raise it
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE halfway::halfway)
