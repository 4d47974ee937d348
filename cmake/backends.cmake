# Finds the GPU back ends, lists their languages in HALFWAY_GPU_LANGUAGES, and compiles one source list for each.
include(CheckLanguage)

set(HALFWAY_GPU_LANGUAGES "")

# A macro, because enable_language must run at file scope.
macro(halfway_find_backend language)
  set(HALFWAY_${language} AUTO CACHE STRING "Build the ${language} back end: ON, OFF, or AUTO for if it is found")
  set_property(CACHE HALFWAY_${language} PROPERTY STRINGS AUTO ON OFF)
  if(HALFWAY_${language})
    check_language(${language})
    if(CMAKE_${language}_COMPILER)
      list(APPEND HALFWAY_GPU_LANGUAGES ${language})
    elseif(NOT HALFWAY_${language} STREQUAL "AUTO")
      unset(CMAKE_${language}_COMPILER CACHE) # so that the next run looks again
      message(FATAL_ERROR "HALFWAY_${language} is ON, but no working ${language} compiler was found. "
                          "Put it on PATH or set CMAKE_${language}_COMPILER.")
    endif()
  endif()
endmacro()

halfway_find_backend(CUDA)
halfway_find_backend(HIP)

if(CUDA IN_LIST HALFWAY_GPU_LANGUAGES)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    set(choose_cuda_architectures ON)
  endif()
  enable_language(CUDA)
  if(choose_cuda_architectures)
    # This machine's GPUs. Without one, Hopper's code, and PTX that runs on everything since Turing.
    set(architectures 75-virtual 90)
    if(CMAKE_CUDA_ARCHITECTURES_NATIVE MATCHES "^[0-9]+")
      set(architectures ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
    endif()
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "CUDA architectures" FORCE)
  endif()
  find_package(CUDAToolkit REQUIRED)
endif()

if(HIP IN_LIST HALFWAY_GPU_LANGUAGES)
  if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
    # CMake would ask this machine's GPUs, and fail without one.
    execute_process(COMMAND rocm_agent_enumerator -t GPU OUTPUT_VARIABLE agents ERROR_QUIET)
    if(NOT agents MATCHES "gfx[1-9]")
      set(CMAKE_HIP_ARCHITECTURES gfx90a gfx1030 CACHE STRING "HIP architectures")
    endif()
  endif()
  enable_language(HIP)
endif()

set(summary "cpu")
foreach(language IN LISTS HALFWAY_GPU_LANGUAGES)
  string(APPEND summary ", ${language} for ${CMAKE_${language}_ARCHITECTURES}")
endforeach()
message(STATUS "halfway's back ends: ${summary}")

# Adds the sources to `target` once for each GPU back end. A file has one language, so each gets a wrapper.
function(halfway_add_gpu_sources target)
  halfway_require_gpu_standard(${target} PRIVATE)
  foreach(language IN LISTS HALFWAY_GPU_LANGUAGES)
    foreach(source IN LISTS ARGN)
      cmake_path(ABSOLUTE_PATH source)
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
      string(REPLACE "/" "_" name ${name})
      string(REPLACE "CUDA" "cu" extension ${language})
      string(TOLOWER ${extension} extension)
      set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/gpu/${name}.${extension})
      file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${source}\"\n" @ONLY)
      target_sources(${target} PRIVATE ${wrapper})
    endforeach()
  endforeach()
endfunction()
