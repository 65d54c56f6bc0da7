// Blocks of one warp: the GPU cannot start them fast enough to keep its memory busy.

__global__ void add(const float* a, const float* b, float* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
  const int threads = 32;
  const int blocks = (n + threads - 1) / threads;
  add<<<blocks, threads>>>(a, b, c, n);
}
