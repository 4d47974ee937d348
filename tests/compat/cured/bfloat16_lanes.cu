// Old toolkits cannot even pack or unpack a bfloat16 pair below sm_80.
__global__ void to_floats(const __nv_bfloat16* values, float2* floats) {
  floats[0] = __bfloat1622float2(make_bfloat162(values[0], values[1]));
  floats[1] = __bfloat1622float2(__bfloat162bfloat162(values[2]));
}
