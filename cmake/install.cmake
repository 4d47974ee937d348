# Installs the headers, the CMake and pkg-config packages, and whatever was built. Every path in them is relative.
include(CMakePackageConfigHelpers)
set(package_folder share/cmake/halfway)

install(DIRECTORY include/ DESTINATION include)
install(FILES tools/halfway_gdb.py DESTINATION share/halfway)
install(FILES LICENSE DESTINATION share/doc/halfway)

install(TARGETS halfway halfway_compat EXPORT halfway-headers)
install(EXPORT halfway-headers NAMESPACE halfway:: DESTINATION ${package_folder})

if(TARGET halfway_kernels)
  install(TARGETS halfway_kernels EXPORT halfway-kernels)
  install(EXPORT halfway-kernels NAMESPACE halfway:: DESTINATION ${package_folder})
else()
  set(architecture ARCH_INDEPENDENT)
endif()

if(TARGET halfway_program)
  set_target_properties(halfway_program PROPERTIES INSTALL_RPATH $ORIGIN/../lib INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS halfway_program)
endif()

configure_file(cmake/halfway-config.cmake.in halfway-config.cmake @ONLY)
write_basic_package_version_file(halfway-config-version.cmake COMPATIBILITY SameMinorVersion ${architecture})
install(FILES ${PROJECT_BINARY_DIR}/halfway-config.cmake ${PROJECT_BINARY_DIR}/halfway-config-version.cmake
              cmake/gpu-standard.cmake
        DESTINATION ${package_folder})

foreach(package IN ITEMS halfway halfway-compat)
  configure_file(cmake/${package}.pc.in ${package}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION share/pkgconfig)
endforeach()
