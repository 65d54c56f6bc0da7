// Leaves the whole sum to Thrust.
#include <cuda_runtime.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

extern "C" void solve(const float* in, float* out, int n) {
  float sum = thrust::reduce(thrust::device, in, in + n, 0.0f);
  cudaMemcpy(out, &sum, sizeof(float), cudaMemcpyHostToDevice);
}
