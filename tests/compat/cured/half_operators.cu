// Without operators of its own, a half converts to every arithmetic type equally well.
__global__ void capped_sum(half* values, half cap) {
  const half sum = values[1] + values[2];
  values[0] = sum < cap ? sum : cap;
}
