# halfway::compat: puts the shim folder in front of the vendor's half and bfloat16 headers.
option(HALFWAY_COMPAT_FAST_ATOMICS "Make halfway::compat send the scalar atomicAdd to halfway's" OFF)

add_library(halfway_compat INTERFACE)
add_library(halfway::compat ALIAS halfway_compat)
target_link_libraries(halfway_compat INTERFACE halfway)
target_include_directories(halfway_compat INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/halfway/compat/shim>
                                                    $<INSTALL_INTERFACE:include/halfway/compat/shim>)
# As a system folder it would come after the toolkit's, which nvcc passes with -I.
set_target_properties(halfway_compat PROPERTIES EXPORT_NAME compat EXPORT_NO_SYSTEM ON SYSTEM OFF)

if(HALFWAY_COMPAT_FAST_ATOMICS)
  target_compile_definitions(halfway_compat INTERFACE HALFWAY_COMPAT_FAST_ATOMICS)
endif()
