// One block walks the whole matrix: right, but about a thousand times too slow.

__global__ void transpose(const float* in, float* out, int rows, int cols) {
  for (int row = threadIdx.y; row < rows; row += blockDim.y) {
    for (int col = threadIdx.x; col < cols; col += blockDim.x) {
      out[col * rows + row] = in[row * cols + col];
    }
  }
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  transpose<<<1, dim3(32, 8)>>>(in, out, rows, cols);
}
