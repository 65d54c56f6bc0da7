# Names that old tutorials use and CUDA has dropped, and what took the place of each. A report gives
# the remedy when the compiler says that one of these is unknown.
format: 1
names:
  cudaThreadSynchronize: cudaDeviceSynchronize()
  cudaThreadExit: cudaDeviceReset()
  cudaThreadSetLimit: cudaDeviceSetLimit()
  cudaThreadSetCacheConfig: cudaDeviceSetCacheConfig()
  clockRate: cudaDeviceGetAttribute(&value, cudaDevAttrClockRate, 0)
  memoryClockRate: cudaDeviceGetAttribute(&value, cudaDevAttrMemoryClockRate, 0)
  computeMode: cudaDeviceGetAttribute(&value, cudaDevAttrComputeMode, 0)
  kernelExecTimeoutEnabled: cudaDeviceGetAttribute(&value, cudaDevAttrKernelExecTimeout, 0)
  deviceOverlap: asyncEngineCount
  __shfl: __shfl_sync(0xffffffff, …)
  __shfl_up: __shfl_up_sync(0xffffffff, …)
  __shfl_down: __shfl_down_sync(0xffffffff, …)
  __shfl_xor: __shfl_xor_sync(0xffffffff, …)
  texture: cudaTextureObject_t
  cudaBindTexture: cudaCreateTextureObject()
  cudaBindTexture2D: cudaCreateTextureObject()
  cudaBindTextureToArray: cudaCreateTextureObject()
  cudaUnbindTexture: cudaDestroyTextureObject()
