// Turns each tile but writes it back at its old place, which is right only on the diagonal.

constexpr int kTile = 32;
constexpr int kBlockRows = 8;

__global__ void transpose(const float* __restrict__ in, float* __restrict__ out, int rows,
                          int cols) {
  __shared__ float tile[kTile][kTile + 1];
  const int tx = threadIdx.x;
  const int ty = threadIdx.y;
  const int first_row = blockIdx.y * kTile;
  const int first_col = blockIdx.x * kTile;

#pragma unroll
  for (int step = 0; step < kTile; step += kBlockRows) {
    const int row = first_row + ty + step;
    const int col = first_col + tx;
    tile[ty + step][tx] = row < rows && col < cols ? in[row * cols + col] : 0.0f;
  }
  __syncthreads();

#pragma unroll
  for (int step = 0; step < kTile; step += kBlockRows) {
    const int out_row = first_row + ty + step;
    const int out_col = first_col + tx;
    if (out_row < cols && out_col < rows) {
      out[out_row * rows + out_col] = tile[tx][ty + step];
    }
  }
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  const dim3 block(kTile, kBlockRows);
  const dim3 grid((cols + kTile - 1) / kTile, (rows + kTile - 1) / kTile);
  transpose<<<grid, block>>>(in, out, rows, cols);
}
