// Multiplies the formula out, returns early, and has no extern "C".

__global__ void number_cells(int* cells, unsigned width, unsigned height) {
  const unsigned column = threadIdx.x + blockDim.x * blockIdx.x;
  const unsigned row = threadIdx.y + blockDim.y * blockIdx.y;
  if (column >= width || row >= height) {
    return;
  }
  const unsigned block_size = blockDim.x * blockDim.y;
  unsigned number = blockIdx.y * gridDim.x * block_size;
  number += blockIdx.x * block_size;
  number += threadIdx.y * blockDim.x;
  number += threadIdx.x;
  cells[column + width * row] = number;
}

void solve(int* owner, int width, int height, int block_x, int block_y) {
  dim3 grid;
  grid.x = (width - 1) / block_x + 1;
  grid.y = (height - 1) / block_y + 1;
  number_cells<<<grid, dim3(block_x, block_y)>>>(owner, width, height);
  cudaDeviceSynchronize();
}
