__global__ void dot(const int* a, const int* b, int* sum) { *sum = __dp4a(*a, *b, *sum); }
