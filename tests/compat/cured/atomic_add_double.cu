__global__ void bump(double* total, double step) { atomicAdd(total, step); }
