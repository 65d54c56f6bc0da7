// One-dimensional blocks in a two-dimensional grid, where blockIdx.y is the row.

__global__ void add_row(const float* a, const float* b, float* c, int cols) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col >= cols) {
    return;
  }
  const size_t start = static_cast<size_t>(blockIdx.y) * cols;
  c[start + col] = a[start + col] + b[start + col];
}

void solve(const float* a, const float* b, float* c, int rows, int cols) {
  add_row<<<dim3((cols + 255) / 256, rows), 256>>>(a, b, c, cols);
}
