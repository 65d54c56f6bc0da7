// Takes the row from x, so the threads of a warp touch addresses a whole row apart.

__global__ void add(const float* a, const float* b, float* c, int rows, int cols) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  const int col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) {
    const int i = row * cols + col;
    c[i] = a[i] + b[i];
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  const dim3 block(32, 8);
  const dim3 grid((rows + block.x - 1) / block.x, (cols + block.y - 1) / block.y);
  add<<<grid, block>>>(a, b, c, rows, cols);
}
