// Keeps both vectors in one allocation, and queues all the work on a stream of its own.

__global__ void scale_and_add(float alpha, float* vectors, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    vectors[n + i] += alpha * vectors[i];
  }
}

void solve(float alpha, const float* x, const float* y, float* out, int n) {
  const size_t bytes = sizeof(float) * n;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  float* vectors = nullptr;
  cudaMalloc(&vectors, 2 * bytes);
  cudaMemcpyAsync(vectors, x, bytes, cudaMemcpyDefault, stream);
  cudaMemcpyAsync(vectors + n, y, bytes, cudaMemcpyDefault, stream);
  scale_and_add<<<64, 128, 0, stream>>>(alpha, vectors, n);
  cudaMemcpyAsync(out, vectors + n, bytes, cudaMemcpyDefault, stream);
  cudaStreamSynchronize(stream);
  cudaFree(vectors);
  cudaStreamDestroy(stream);
}
