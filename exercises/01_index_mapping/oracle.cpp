// Works from each cell back to its thread, so it shares no index arithmetic with a kernel.
void oracle(int* owner, int width, int height, int block_x, int block_y) {
  const int blocks_across = (width + block_x - 1) / block_x;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int block = (y / block_y) * blocks_across + x / block_x;
      const int thread = (y % block_y) * block_x + x % block_x;
      owner[y * width + x] = block * (block_x * block_y) + thread;
    }
  }
}
