// The inner loop of a quantised product, in a build whose architectures include Maxwell.
__global__ void row_times_vector(const half2* row, const half2* vector, half* total, int pairs) {
  half2 sums = __float2half2_rn(0.0f);
  for (int i = 0; i < pairs; ++i) sums = __hfma2(row[i], vector[i], sums);
  *total = __hfma(__low2half(sums), __float2half(1.0f), __high2half(sums));
}
