// Compiled twice, with two values of KERNEL, and linked into one library.
__global__ void KERNEL(float* value) { *value = __bfloat162float(__float2bfloat16(*value)); }
