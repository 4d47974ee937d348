# halfway::kernels: static by default, shared with BUILD_SHARED_LIBS.
find_package(Threads REQUIRED)

add_library(halfway_kernels queue.cpp submit.cpp
            cpu/add.cpp cpu/host.cpp cpu/loops.cpp cpu/map.cpp cpu/matvec.cpp cpu/reduce.cpp)
add_library(halfway::kernels ALIAS halfway_kernels)
halfway_add_gpu_sources(halfway_kernels gpu/add.cu gpu/add_cells.cu gpu/add_rows.cu gpu/context.cu gpu/map.cu
                        gpu/matvec.cu gpu/reduce.cu)
halfway_enable_warnings(halfway_kernels)
target_include_directories(halfway_kernels PRIVATE ..)
target_link_libraries(halfway_kernels PUBLIC halfway::halfway PRIVATE Threads::Threads)
set_target_properties(halfway_kernels PROPERTIES
  EXPORT_NAME kernels
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  CUDA_VISIBILITY_PRESET hidden
  HIP_VISIBILITY_PRESET hidden
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  # No device code calls across files, so a consumer never needs a device link.
  CUDA_SEPARABLE_COMPILATION OFF)

# The sums need IEEE floats with their subnormals, whatever flags the enclosing project has set.
set(gnu_cxx $<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>)
target_compile_options(halfway_kernels PRIVATE
  "$<${gnu_cxx}:-fno-fast-math;-ffp-contract=off>"
  "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-ftz=false>"
  "$<$<COMPILE_LANGUAGE:HIP>:-fno-fast-math;-fno-gpu-flush-denormals-to-zero>")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # whose runtime is the program's
  target_link_options(halfway_kernels PRIVATE $<HOST_LINK:LINKER:--no-undefined>)
endif()

# The CPU's loops once more for each newer set of x86 instructions. GCC vectorises little below -O3, and
# gives up on a loop that it has merged with its next round.
set(vectorise $<$<AND:${gnu_cxx},$<NOT:$<CONFIG:Debug>>>:-O3> $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
set_source_files_properties(cpu/loops.cpp PROPERTIES COMPILE_OPTIONS "${vectorise}")
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" HALFWAY_TARGETS_X86_64)
if(HALFWAY_TARGETS_X86_64 AND NOT MSVC)
  set(avx2_flags -mavx2 -mf16c)
  set(avx512_flags ${avx2_flags} -mavx512bw -mavx512dq -mavx512vl -mprefer-vector-width=512)
  foreach(set IN ITEMS avx2 avx512)
    set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/loops_${set}.cpp)
    file(CONFIGURE OUTPUT ${wrapper} CONTENT "#define HALFWAY_LOOPS ${set}_loops\n#include \"kernels/cpu/loops.cpp\"\n")
    set_source_files_properties(${wrapper} PROPERTIES COMPILE_OPTIONS "${vectorise};${${set}_flags}")
    target_sources(halfway_kernels PRIVATE ${wrapper})
  endforeach()
  target_compile_definitions(halfway_kernels PRIVATE HALFWAY_KERNELS_X86)
endif()

# Device code gains nothing from link-time optimisation, and would need a device link in every consumer.
set(CMAKE_CUDA_COMPILE_OPTIONS_IPO "")

# CMake links a GPU runtime only where the language is enabled, which a plain C++ consumer has not done.
if(CUDA IN_LIST HALFWAY_GPU_LANGUAGES)
  target_compile_definitions(halfway_kernels PRIVATE HALFWAY_KERNELS_CUDA)
  target_link_libraries(halfway_kernels PRIVATE CUDA::cudart_static)
endif()
if(HIP IN_LIST HALFWAY_GPU_LANGUAGES)
  find_library(HALFWAY_HIP_RUNTIME amdhip64 REQUIRED
               HINTS ${CMAKE_HIP_IMPLICIT_LINK_DIRECTORIES} ${CMAKE_HIP_COMPILER_ROCM_ROOT}/lib)
  target_compile_definitions(halfway_kernels PRIVATE HALFWAY_KERNELS_HIP)
  target_link_libraries(halfway_kernels PRIVATE ${HALFWAY_HIP_RUNTIME})
endif()

# What tools/pytorch/compare.py loads.
if(PROJECT_IS_TOP_LEVEL)
  add_library(halfway_pytorch_shim MODULE EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/pytorch/shim.cpp)
  halfway_enable_warnings(halfway_pytorch_shim)
  target_link_libraries(halfway_pytorch_shim PRIVATE halfway::kernels)
  set_target_properties(halfway_pytorch_shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
