// One block loops over everything, so all but one of the GPU's multiprocessors sit idle.

__global__ void add(const float* a, const float* b, float* c, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
  add<<<1, 256>>>(a, b, c, n);
}
