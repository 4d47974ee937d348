// HIP has neither a packed half maximum nor the comparison masks.
__global__ void threshold(half2* pairs, unsigned* above, half2 limit) {
  pairs[0] = __hmax2(pairs[1], pairs[2]);
  *above = __hgt2_mask(pairs[0], limit);
}
