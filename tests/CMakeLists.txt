find_package(GTest REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
include(GoogleTest)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.cpp)
add_executable(halfway_tests ${unit_tests})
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

add_subdirectory(compat)
