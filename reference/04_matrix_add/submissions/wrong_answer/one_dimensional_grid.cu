// Leaves grid.y at 1, so only the first eight rows are added.

__global__ void add(const float* a, const float* b, float* c, int rows, int cols) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) {
    const int i = row * cols + col;
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  const dim3 block(32, 8);
  const dim3 grid((cols + block.x - 1) / block.x);
  add<<<grid, block>>>(a, b, c, rows, cols);
}
