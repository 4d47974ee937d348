# The warnings for halfway's own compiled targets.
function(halfway_enable_warnings target)
  set(gnu -Wall -Wextra -Wconversion -Wshadow)
  list(JOIN gnu "," host_flags)
  target_compile_options(${target} PRIVATE
    "$<$<OR:$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>,$<COMPILE_LANGUAGE:HIP>>:${gnu};-Wpedantic>"
    # -Wpedantic would object to the line markers in nvcc's own output.
    "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-Xcompiler=${host_flags};-Wno-deprecated-gpu-targets>"
    "$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/W4>")
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${HALFWAY_WARNINGS_AS_ERRORS})
endfunction()
