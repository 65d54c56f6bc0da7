// Lets Thrust choose the grid and do the adding.

#include <thrust/execution_policy.h>
#include <thrust/transform.h>

struct Add {
  __host__ __device__ float operator()(float x, float y) const {
    return x + y;
  }
};

extern "C" void solve(const float* a, const float* b, float* c, int n) {
  thrust::transform(thrust::device, a, a + n, b, c, Add{});
}
