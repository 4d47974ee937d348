// A PyTorch operator on half and bfloat16 tensors. One kernel serves both types and every architecture, and PyTorch's
// -D__CUDA_NO_HALF_* flags do not matter to it.
#include <ATen/core/Tensor.h>
#include <ATen/ops/empty_like.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAStream.h>
#include <halfway/halfway.h>
#include <torch/library.h>

namespace hw = halfway;

namespace {

constexpr int block_size = 256;

template <class T>
__global__ void swiglu_kernel(const T* gate, const T* up, T* out, int64_t count) {
  const int64_t i = int64_t{blockIdx.x} * block_size + threadIdx.x;
  if (i < count) out[i] = hw::silu(gate[i]) * up[i];
}

template <class TorchType>
void launch(const at::Tensor& gate, const at::Tensor& up, at::Tensor& out) {
  using T = hw::interop_type<TorchType>;
  const auto blocks = static_cast<unsigned>((out.numel() - 1) / block_size + 1);
  swiglu_kernel<<<blocks, block_size, 0, c10::cuda::getCurrentCUDAStream()>>>(
      hw::interop_cast<T>(gate.const_data_ptr<TorchType>()), hw::interop_cast<T>(up.const_data_ptr<TorchType>()),
      hw::interop_cast<T>(out.mutable_data_ptr<TorchType>()), out.numel());
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}

at::Tensor swiglu(const at::Tensor& gate, const at::Tensor& up) {
  const at::ScalarType type = gate.scalar_type();
  TORCH_CHECK(type == at::kHalf || type == at::kBFloat16, "swiglu takes half or bfloat16 tensors, not ", type);
  TORCH_CHECK(up.scalar_type() == type && up.sizes() == gate.sizes() && up.device() == gate.device(),
              "swiglu takes two tensors of one type, shape and device");
  const c10::cuda::CUDAGuard guard(gate.device());
  at::Tensor out = at::empty_like(gate, {}, at::MemoryFormat::Contiguous);
  if (out.numel() != 0)
    (type == at::kHalf ? launch<c10::Half> : launch<c10::BFloat16>)(gate.contiguous(), up.contiguous(), out);
  return out;
}

}  // namespace

TORCH_LIBRARY(halfway_example, library) {
  library.def("swiglu(Tensor gate, Tensor up) -> Tensor");
  library.impl("swiglu", c10::DispatchKey::CUDA, swiglu);
}
