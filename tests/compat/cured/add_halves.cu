// Where the toolkit has no __hadd for halves, this is the average of two ints.
__global__ void add(half* values) { values[0] = __hadd(values[1], values[2]); }
