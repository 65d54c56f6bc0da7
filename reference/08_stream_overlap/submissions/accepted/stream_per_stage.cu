// One stream uploads, one computes and one downloads; events pass 32 chunks along.
#include <cuda_runtime.h>

constexpr int kMaxN = 1 << 25;
constexpr int kChunks = 32;

static cudaStream_t upload;
static cudaStream_t compute;
static cudaStream_t download;
static cudaEvent_t uploaded[kChunks];
static cudaEvent_t computed[kChunks];
static float* buffer;

__global__ void polynomial(const float* in, float* out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    float x = in[i];
    out[i] = 3.0f * x * x + 2.0f * x + 1.0f;
  }
}

void setup() {
  cudaMalloc(&buffer, kMaxN * sizeof(float));
  cudaStreamCreate(&upload);
  cudaStreamCreate(&compute);
  cudaStreamCreate(&download);
  for (int c = 0; c < kChunks; ++c) {
    cudaEventCreateWithFlags(&uploaded[c], cudaEventDisableTiming);
    cudaEventCreateWithFlags(&computed[c], cudaEventDisableTiming);
  }
}

void solve(const float* in, float* out, int n) {
  int chunk = (n + kChunks - 1) / kChunks;
  for (int c = 0; c * chunk < n; ++c) {
    int offset = c * chunk;
    int count = min(chunk, n - offset);
    size_t bytes = count * sizeof(float);
    float* part = buffer + offset;

    cudaMemcpyAsync(part, in + offset, bytes, cudaMemcpyHostToDevice, upload);
    cudaEventRecord(uploaded[c], upload);

    cudaStreamWaitEvent(compute, uploaded[c], 0);
    polynomial<<<(count + 255) / 256, 256, 0, compute>>>(part, part, count);
    cudaEventRecord(computed[c], compute);

    cudaStreamWaitEvent(download, computed[c], 0);
    cudaMemcpyAsync(out + offset, part, bytes, cudaMemcpyDeviceToHost, download);
  }
  cudaStreamSynchronize(download);
}

void teardown() {
  for (int c = 0; c < kChunks; ++c) {
    cudaEventDestroy(uploaded[c]);
    cudaEventDestroy(computed[c]);
  }
  cudaStreamDestroy(upload);
  cudaStreamDestroy(compute);
  cudaStreamDestroy(download);
  cudaFree(buffer);
}
