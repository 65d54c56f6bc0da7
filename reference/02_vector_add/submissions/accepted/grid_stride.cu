// A grid-stride loop that gives each thread about four elements.

__global__ void add(const float* a, const float* b, float* c, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
  const int threads = 256;
  const int blocks = (n - 1) / (4 * threads) + 1;
  add<<<blocks, threads>>>(a, b, c, n);
}
