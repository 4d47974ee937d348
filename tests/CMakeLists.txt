find_package(GTest REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
include(GoogleTest)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.cpp)
add_executable(halfway_tests ${unit_tests} ../src/check/sweep.cpp ../src/device/cpu_for_each.cpp
                             ../src/registry/registry.cpp)
halfway_enable_warnings(halfway_tests)
target_include_directories(halfway_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(halfway_tests PRIVATE halfway::halfway halfway::kernels GTest::gtest_main
                                            PkgConfig::MPFR)
gtest_discover_tests(halfway_tests DISCOVERY_MODE PRE_TEST)

foreach(backend IN ITEMS cpu ${HALFWAY_GPU_LANGUAGES})
  string(TOLOWER ${backend} backend)
  add_test(NAME check.${backend} COMMAND halfway_program check --backend ${backend})
  set_tests_properties(check.${backend} PROPERTIES SKIP_REGULAR_EXPRESSION "has no usable device")
endforeach()

function(expect_output name pattern)
  add_test(NAME program.${name} COMMAND halfway_program ${ARGN})
  set_tests_properties(program.${name} PROPERTIES PASS_REGULAR_EXPRESSION ${pattern})
endfunction()

expect_output(info "Back ends built:.* cpu.*Back end: .*fma +(native|emulated)" info)
expect_output(json "\"backend\": \"cpu\".*\"speedup\": [0-9]" bench --backend cpu --filter matvec --json)
expect_output(unknown_backend "metal not in" check --backend metal)
expect_output(unknown_filter "'nonsense' matches nothing" check --filter nonsense)
if(NOT HIP IN_LIST HALFWAY_GPU_LANGUAGES)
  expect_output(missing_backend "hip back end is not in this build" check --backend hip)
  add_test(NAME program.missing_backend_fails COMMAND halfway_program check --backend hip)
  set_tests_properties(program.missing_backend_fails PROPERTIES WILL_FAIL ON)
endif()

add_subdirectory(compat)
