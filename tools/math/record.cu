// Records what an NVIDIA GPU's special-function unit returns, so that the generator can run without one.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "recording.h"

namespace {

using generator::instruction;

__global__ void run(generator::table table, float* results) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= table.count) return;
  float x = __uint_as_float(table.first + index * table.step);
  if (table.what == instruction::exp2) asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::reciprocal) asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::log2) asm("lg2.approx.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::log2_of_sum) asm("add.rn.f32 %0, %0, 1.0; lg2.approx.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::sqrt) asm("sqrt.approx.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::rsqrt) asm("rsqrt.approx.f32 %0, %0;" : "+f"(x));
  if (table.what == instruction::tanh) asm("tanh.approx.f32 %0, %0;" : "+f"(x));
  results[index] = x;
}

void expect(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "record: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

}  // namespace

int main() {
  float* on_device = nullptr;
  expect(cudaMalloc(&on_device, generator::binade * sizeof(float)));
  std::vector<float> results;
  for (const generator::table& table : generator::tables) {
    run<<<table.count / 256 + 1, 256>>>(table, on_device);
    expect(cudaGetLastError());
    results.resize(results.size() + table.count);
    expect(cudaMemcpy(&results[results.size() - table.count], on_device, table.count * sizeof(float),
                      cudaMemcpyDeviceToHost));
  }
  return std::fwrite(results.data(), sizeof(float), results.size(), stdout) == results.size() ? 0 : 1;
}
