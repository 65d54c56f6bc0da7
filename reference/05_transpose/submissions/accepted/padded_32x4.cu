// A padded tile kept as a flat array, with 32 x 4 threads that move eight elements each.

constexpr int kSide = 32;
constexpr int kPitch = kSide + 1;
constexpr int kWarps = 4;

__global__ void flip(const float* source, float* target, int height, int width) {
  __shared__ float staged[kSide * kPitch];

  int x = blockIdx.x * kSide + threadIdx.x;
  int y = blockIdx.y * kSide + threadIdx.y;
  for (int k = 0; k < kSide / kWarps; ++k) {
    const int down = k * kWarps;
    if (x < width && y + down < height) {
      staged[(threadIdx.y + down) * kPitch + threadIdx.x] = source[(y + down) * width + x];
    }
  }
  __syncthreads();

  x = blockIdx.y * kSide + threadIdx.x;
  y = blockIdx.x * kSide + threadIdx.y;
  for (int k = 0; k < kSide / kWarps; ++k) {
    const int down = k * kWarps;
    if (x < height && y + down < width) {
      target[(y + down) * height + x] = staged[threadIdx.x * kPitch + threadIdx.y + down];
    }
  }
}

void solve(const float* in, float* out, int rows, int cols) {
  const dim3 tiles((cols - 1) / kSide + 1, (rows - 1) / kSide + 1);
  flip<<<tiles, dim3(kSide, kWarps)>>>(in, out, rows, cols);
}
