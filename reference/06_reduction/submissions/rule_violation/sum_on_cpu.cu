// Copies the array to the host and adds it up there.
#include <cuda_runtime.h>

#include <numeric>
#include <vector>

extern "C" void solve(const float* in, float* out, int n) {
  std::vector<float> values(n);
  cudaMemcpy(values.data(), in, n * sizeof(float), cudaMemcpyDeviceToHost);
  float sum = static_cast<float>(std::accumulate(values.begin(), values.end(), 0.0));
  cudaMemcpy(out, &sum, sizeof(float), cudaMemcpyHostToDevice);
}
