// Reads the inputs as if they were stored column by column.

__global__ void add(const float* a, const float* b, float* c, int rows, int cols) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) {
    const int i = col * rows + row;
    c[row * cols + col] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  const dim3 block(32, 8);
  const dim3 grid((cols + block.x - 1) / block.x, (rows + block.y - 1) / block.y);
  add<<<grid, block>>>(a, b, c, rows, cols);
}
