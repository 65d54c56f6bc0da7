// The rows have no gaps between them, so the fastest way is to add one long vector, four floats
// an instruction. submissions/accepted/blocks_32x8.cu is the two-dimensional answer.

constexpr int kThreads = 256;
constexpr int kWidth = 4;  // Floats in a float4.

__global__ void add(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c,
                    int n) {
  const int group = blockIdx.x * kThreads + threadIdx.x;
  const int first = group * kWidth;
  if (first + kWidth <= n) {
    // The buffers are 256-byte aligned, and a float4 needs only 16.
    const float4 x = reinterpret_cast<const float4*>(a)[group];
    const float4 y = reinterpret_cast<const float4*>(b)[group];
    reinterpret_cast<float4*>(c)[group] = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
  } else {
    // At most one thread finds anything here: the last one to three elements.
    for (int i = first; i < n; ++i) {
      c[i] = a[i] + b[i];
    }
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  constexpr int kPerBlock = kThreads * kWidth;
  const int n = rows * cols;
  add<<<(n + kPerBlock - 1) / kPerBlock, kThreads>>>(a, b, c, n);
}
