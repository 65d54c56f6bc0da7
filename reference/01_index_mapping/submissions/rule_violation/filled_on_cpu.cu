// Fills the table on the CPU and only copies it to the GPU.

#include <vector>

extern "C" void solve(int* owner, int width, int height, int block_x, int block_y) {
  const int blocks_across = (width + block_x - 1) / block_x;
  std::vector<int> table(width * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int block = (y / block_y) * blocks_across + x / block_x;
      table[y * width + x] = block * block_x * block_y + (y % block_y) * block_x + x % block_x;
    }
  }
  cudaMemcpy(owner, table.data(), table.size() * sizeof(int), cudaMemcpyHostToDevice);
}
