// A padded tile, turned as it is stored, with 32 x 16 threads that move two elements each.

__global__ void transpose(const float* in, float* out, int rows, int cols) {
  __shared__ float turned[32][33];
  const int lane = threadIdx.x;
  const int upper = threadIdx.y;
  const int lower = upper + 16;
  const int top = blockIdx.y * 32;
  const int left = blockIdx.x * 32;

  // Both loads start before either value is needed.
  const bool inside = left + lane < cols;
  const float first = inside && top + upper < rows ? in[(top + upper) * cols + left + lane] : 0.0f;
  const float second = inside && top + lower < rows ? in[(top + lower) * cols + left + lane] : 0.0f;
  turned[lane][upper] = first;
  turned[lane][lower] = second;
  __syncthreads();

  if (top + lane < rows && left + upper < cols) {
    out[(left + upper) * rows + top + lane] = turned[upper][lane];
  }
  if (top + lane < rows && left + lower < cols) {
    out[(left + lower) * rows + top + lane] = turned[lower][lane];
  }
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  transpose<<<dim3((cols + 31) / 32, (rows + 31) / 32), dim3(32, 16)>>>(in, out, rows, cols);
}
