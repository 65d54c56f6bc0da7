// Launches a single block and indexes by threadIdx.x alone, so only 256 elements are added.

__global__ void add(const float* a, const float* b, float* c, int n) {
  const int i = threadIdx.x;
  if (i < n) {
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
  add<<<1, 256>>>(a, b, c, n);
}
