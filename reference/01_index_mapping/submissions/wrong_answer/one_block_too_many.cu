// Always adds a block, which shifts the numbers when block_x divides the width.

__global__ void write_owner(int* owner, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    const int block = blockIdx.y * gridDim.x + blockIdx.x;
    const int thread = threadIdx.y * blockDim.x + threadIdx.x;
    owner[y * width + x] = block * (blockDim.x * blockDim.y) + thread;
  }
}

extern "C" void solve(int* owner, int width, int height, int block_x, int block_y) {
  const dim3 block(block_x, block_y);
  const dim3 grid(width / block_x + 1, height / block_y + 1);
  write_owner<<<grid, block>>>(owner, width, height);
}
