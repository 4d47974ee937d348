// Atomics on the first block's shared memory from a whole cluster. Before sm_90 a cluster is one block.
#include <halfway/atomic.h>

#include "device/device.h"
#include "registry/registry.h"

#if HALFWAY_LANGUAGE_CUDA

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

constexpr unsigned cluster_block_size = 64;
constexpr unsigned cluster_slots = 24;

static __device__ void synchronize_cluster() {
#if HALFWAY_PTX_CLUSTERS
  asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
#else
  __syncthreads();
#endif
}

template <class T>
static __device__ T* in_first_block(T* pointer) {
#if HALFWAY_PTX_CLUSTERS
  asm("mapa.u64 %0, %0, 0;" : "+l"(pointer));
#endif
  return pointer;
}

// Each thread adds 1 to one of the first eight slots, one of the next eight, and all of the last eight.
template <class T>
static __global__ void cluster_kernel(T* result) {
  __shared__ vec<T, 8> vectors[cluster_slots / 8];
  T* const own = &vectors[0][0];
  if (threadIdx.x < cluster_slots) own[threadIdx.x] = 0;
  synchronize_cluster();
  T* const first_blocks = in_first_block(own);
  atomic_add(first_blocks + threadIdx.x % 8, 1);
  atomic_add_at(first_blocks + 8, 8, threadIdx.x % 8, 1);
  atomic_accumulate(reinterpret_cast<vec<T, 8>*>(first_blocks + 16), vec<T, 8>(1));
  synchronize_cluster();
  if (blockIdx.x == 0 && threadIdx.x < cluster_slots) result[threadIdx.x] = own[threadIdx.x];
}

}  // namespace HALFWAY_BACKEND

namespace {

template <class T>
check_result check_cluster(const check_options&) {
  cudaFuncAttributes built{};
  HALFWAY_GPU_CALL(FuncGetAttributes, &built, cluster_kernel<T>);
  const unsigned blocks = built.ptxVersion >= 90 ? 4 : 1;
  cudaLaunchAttribute cluster{};
  cluster.id = cudaLaunchAttributeClusterDimension;
  cluster.val.clusterDim = {blocks, 1, 1};
  const cudaLaunchConfig_t launch{blocks, cluster_block_size, 0, nullptr, &cluster, blocks > 1 ? 1U : 0U};
  const device::buffer<T> sums(cluster_slots);
  HALFWAY_GPU_CALL(LaunchKernelEx, &launch, cluster_kernel<T>, sums.data());
  check_result result;
  int slot = 0;
  for (const T sum : sums.download()) {
    const unsigned expected = blocks * cluster_block_size / (slot < 16 ? 8 : 1);
    result.expect(sum.bits() == T(expected).bits(),
                  [&] { return "slot " + std::to_string(slot) + " holds " + std::to_string(static_cast<float>(sum)); });
    ++slot;
  }
  return result;
}

void add_checks(backend& to) {
  to.checks.push_back({"atomics in a cluster half", check_cluster<half>});
  to.checks.push_back({"atomics in a cluster bfloat16", check_cluster<bfloat16>});
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program

#endif
