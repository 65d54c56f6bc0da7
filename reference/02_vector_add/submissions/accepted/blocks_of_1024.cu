// One element a thread in the largest blocks allowed, with no extern "C".

__global__ void add(const float* a, const float* b, float* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    c[i] = a[i] + b[i];
  }
}

void solve(const float* a, const float* b, float* c, int n) {
  const int threads = 1024;
  const int blocks = (n + threads - 1) / threads;
  add<<<blocks, threads>>>(a, b, c, n);
}
