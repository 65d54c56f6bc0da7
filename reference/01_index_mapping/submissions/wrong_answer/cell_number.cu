// Writes the cell's position in memory, not the number of its thread.

__global__ void write_owner(int* owner, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    owner[y * width + x] = y * width + x;
  }
}

extern "C" void solve(int* owner, int width, int height, int block_x, int block_y) {
  const dim3 block(block_x, block_y);
  const dim3 grid((width + block_x - 1) / block_x, (height + block_y - 1) / block_y);
  write_owner<<<grid, block>>>(owner, width, height);
}
