// Each thread walks a whole row: too few threads, and no two neighbours share a memory access.

__global__ void add(const float* a, const float* b, float* c, int rows, int cols) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows) {
    for (int col = 0; col < cols; ++col) {
      const int i = row * cols + col;
      c[i] = a[i] + b[i];
    }
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  add<<<(rows + 255) / 256, 256>>>(a, b, c, rows, cols);
}
