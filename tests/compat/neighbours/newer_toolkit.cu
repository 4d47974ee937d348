// A later toolkit may add any name, as a plain function, before the drop-in header or after it.
#include <type_traits>

struct __half;
struct added {};

#if defined(__HIP__) || __CUDACC_VER_MAJOR__ < 12
__attribute__((device)) added htanh(__half);

#include <cuda_fp16.h>

__device__ added h2tanh(__half2);

static_assert(std::is_same_v<decltype(htanh(__half{})), added>);
static_assert(std::is_same_v<decltype(h2tanh(__half2{})), added>);
#endif
