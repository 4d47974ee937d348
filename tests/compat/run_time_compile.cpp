// Compiles the source text in the first argument with NVRTC, under the options that follow, and prints the log.
#include <nvrtc.h>

#include <cstdio>
#include <string>

int main(int count, char** arguments) {
  nvrtcProgram program = nullptr;
  if (count < 2 || nvrtcCreateProgram(&program, arguments[1], "text.cu", 0, nullptr, nullptr) != NVRTC_SUCCESS)
    return 2;
  const nvrtcResult status = nvrtcCompileProgram(program, count - 2, arguments + 2);
  std::size_t size = 0;
  nvrtcGetProgramLogSize(program, &size);
  std::string log(size, '\0');
  nvrtcGetProgramLog(program, log.data());
  std::fputs(log.c_str(), stdout);
  return status == NVRTC_SUCCESS ? 0 : 1;
}
