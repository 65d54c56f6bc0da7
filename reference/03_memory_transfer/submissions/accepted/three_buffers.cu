// The five steps as the statement teaches them, with a device array for each host array.

__global__ void saxpy(float alpha, const float* x, const float* y, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = alpha * x[i] + y[i];
  }
}

extern "C" void solve(float alpha, const float* x, const float* y, float* out, int n) {
  const size_t bytes = n * sizeof(float);
  float* device_x = nullptr;
  float* device_y = nullptr;
  float* device_out = nullptr;
  cudaMalloc(&device_x, bytes);
  cudaMalloc(&device_y, bytes);
  cudaMalloc(&device_out, bytes);
  cudaMemcpy(device_x, x, bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(device_y, y, bytes, cudaMemcpyHostToDevice);
  saxpy<<<(n + 255) / 256, 256>>>(alpha, device_x, device_y, device_out, n);
  cudaMemcpy(out, device_out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(device_x);
  cudaFree(device_y);
  cudaFree(device_out);
}
