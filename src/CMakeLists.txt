# The halfway program. Under check/ and bench/, a .cpp file is built for every back end and a .cu file for the GPUs.
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB for_every_backend CONFIGURE_DEPENDS check/*.cpp bench/*.cpp)
file(GLOB for_gpus CONFIGURE_DEPENDS check/*.cu bench/*.cu)
list(APPEND for_every_backend registry/describe.cpp)

add_executable(halfway_program
  cli/bench.cpp cli/check.cpp cli/info.cpp cli/main.cpp cli/selection.cpp
  device/cpu_for_each.cpp registry/registry.cpp ${for_every_backend})
halfway_add_gpu_sources(halfway_program ${for_every_backend} ${for_gpus})
halfway_enable_warnings(halfway_program)
target_include_directories(halfway_program PRIVATE .)
target_link_libraries(halfway_program PRIVATE halfway::halfway halfway::kernels CLI11::CLI11
                                              nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(halfway_program PROPERTIES OUTPUT_NAME halfway RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Eigen3 QUIET NO_MODULE)
if(Eigen3_FOUND)
  file(GLOB beside_eigen CONFIGURE_DEPENDS bench/eigen/*.cpp)
  target_sources(halfway_program PRIVATE ${beside_eigen})
  target_link_libraries(halfway_program PRIVATE Eigen3::Eigen)
else()
  message(STATUS "Eigen was not found: `halfway bench` will lack the CPU's comparisons with it")
endif()
