# Asks for C++17 in the GPU languages that are enabled in this scope. Asking for another would break any target in a
# folder that has not enabled a language which some other folder has.
function(halfway_require_gpu_standard target scope)
  foreach(language IN ITEMS CUDA HIP)
    if(CMAKE_${language}_COMPILER_LOADED)
      string(TOLOWER ${language}_std_17 feature)
      target_compile_features(${target} ${scope} $<BUILD_INTERFACE:${feature}>)
    endif()
  endforeach()
endfunction()
