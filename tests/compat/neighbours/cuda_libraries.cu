// The toolkit's other headers, read after ours.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <mma.h>

#include <cub/block/block_reduce.cuh>

namespace wmma = nvcuda::wmma;

__global__ void use(const half* tile, half* result, __nv_fp8_e4m3* narrow) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> fragment;
  wmma::load_matrix_sync(fragment, tile, 16);
  using reduction = cub::BlockReduce<half, 128>;
  __shared__ reduction::TempStorage storage;
  *result = reduction(storage).Sum(htanh(fragment.x[0]));
  *narrow = __nv_fp8_e4m3(*result);
}
