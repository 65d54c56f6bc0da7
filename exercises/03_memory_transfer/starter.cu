#include <cuda_runtime.h>

// This kernel is complete. Its three pointers must point to GPU memory.
// 核函数已经写好。传给它的三个指针都必须指向显存。
__global__ void saxpy(float alpha, const float* x, const float* y, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = alpha * x[i] + y[i];
  }
}

// This time x, y and out point to CPU memory.
// 这一次，x、y、out 指向的是主机内存。
extern "C" void solve(float alpha, const float* x, const float* y, float* out, int n) {
  // TODO 1: Allocate arrays on the GPU.
  //         在 GPU 上分配数组。

  // TODO 2: Copy x and y to the GPU.
  //         把 x 和 y 复制到 GPU。

  // TODO 3: Launch saxpy on the GPU's arrays.
  //         用 GPU 上的数组启动 saxpy。

  // TODO 4: Copy the result back into out.
  //         把结果复制回 out。

  // TODO 5: Free what you allocated.
  //         释放分配的显存。
}
