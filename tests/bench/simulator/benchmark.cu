// oclgrind/kernels.cl has the first five of these in OpenCL.

constexpr int k_tile = 16;
constexpr int k_block = 256;

extern "C" __global__ void vector_add(const float* a, const float* b, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = a[i] + b[i];
  }
}

extern "C" __global__ void transpose(const float* in, float* out, int n) {
  __shared__ float tile[k_tile][k_tile + 1];
  const int x = threadIdx.x;
  const int y = threadIdx.y;
  tile[y][x] = in[(blockIdx.y * k_tile + y) * n + blockIdx.x * k_tile + x];
  __syncthreads();
  out[(blockIdx.x * k_tile + y) * n + blockIdx.y * k_tile + x] = tile[x][y];
}

extern "C" __global__ void matmul(const float* a, const float* b, float* out, int n) {
  __shared__ float left[k_tile][k_tile];
  __shared__ float right[k_tile][k_tile];
  const int x = threadIdx.x;
  const int y = threadIdx.y;
  const int row = blockIdx.y * k_tile + y;
  const int column = blockIdx.x * k_tile + x;
  float sum = 0;
  for (int start = 0; start < n; start += k_tile) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < k_tile; ++k) {
      sum += left[y][k] * right[k][x];
    }
    __syncthreads();
  }
  out[row * n + column] = sum;
}

extern "C" __global__ void reduction(const float* in, float* out, int n) {
  __shared__ float partial[k_block];
  const int thread = threadIdx.x;
  const int i = blockIdx.x * k_block + thread;
  partial[thread] = i < n ? in[i] : 0;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
    if (thread < stride) {
      partial[thread] += partial[thread + stride];
    }
    __syncthreads();
  }
  if (thread == 0) {
    out[blockIdx.x] = partial[0];
  }
}

extern "C" __global__ void histogram(const unsigned* in, unsigned* out, int n) {
  __shared__ unsigned bins[k_block];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    atomicAdd(&bins[in[i] % k_block], 1);
  }
  __syncthreads();
  atomicAdd(&out[threadIdx.x], bins[threadIdx.x]);
}

extern "C" __global__ void shuffle_sum(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = i < n ? in[i] : 0;
  for (int distance = 16; distance > 0; distance /= 2) {
    sum += __shfl_down_sync(~0U, sum, distance);
  }
  if (threadIdx.x % 32 == 0) {
    atomicAdd(out, sum);
  }
}

extern "C" __global__ void functions(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = expf(-in[i]) * sinf(in[i]) + sqrtf(in[i]) / (i % n + 1);
  }
}

extern "C" __global__ void one_thread(const float* in, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    out[i] = in[i] + 1;
  }
}
