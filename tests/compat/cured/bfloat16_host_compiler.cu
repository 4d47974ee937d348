// A file of bindings, which the host compiler builds.
float rounded(float value) { return __bfloat162float(__float2bfloat16(value)); }
