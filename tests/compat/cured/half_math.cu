// The toolkit leaves these out below sm_53.
__global__ void transcend(half* values) { values[0] = hcos(hsin(hlog(hexp(values[1])))); }
