// Prints the outcome of good and bad calls. error_codes.txt is what it prints on a card.

#include <cublas_v2.h>

#include <cstdio>
#include <cstdlib>

#define SHOW(call) show(#call, call)
#define SHOW_LAUNCH(...) (__VA_ARGS__, show(#__VA_ARGS__, cudaGetLastError()))
#define SHOW_VALUE(value) printf("%s = %d\n", #value, static_cast<int>(value))

void show(const char* call, cudaError_t error) {
  printf("%s: %s\n", call, cudaGetErrorName(error));
}

void show(const char* call, cublasStatus_t status) {
  printf("%s: %s\n", call, cublasGetStatusName(status));
}

__constant__ float table[4];
__global__ void idle() {}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void store(float* place) {
  *place = 1;
}

constexpr auto in = cudaMemcpyHostToDevice;
constexpr auto out = cudaMemcpyDeviceToHost;
constexpr auto within = cudaMemcpyDeviceToDevice;
constexpr size_t huge = size_t{1} << 50;
float *device, *pinned, *managed, *host;

void launches() {
  SHOW_LAUNCH(idle<<<1, 1024>>>());
  SHOW_LAUNCH(idle<<<1, 1025>>>());
  SHOW_LAUNCH(idle<<<0, 32>>>());
  SHOW_LAUNCH(idle<<<1, 0>>>());
  SHOW_LAUNCH(idle<<<1, dim3(64, 32)>>>());
  SHOW_LAUNCH(idle<<<1, dim3(1, 1, 65)>>>());
  SHOW_LAUNCH(idle<<<dim3(1, 65536), 1>>>());
  SHOW_LAUNCH(idle<<<0x80000000U, 1>>>());
  SHOW_LAUNCH(idle<<<1, 1, 49152>>>());
  SHOW_LAUNCH(idle<<<1, 1, 49153>>>());
  SHOW_LAUNCH(bounded<<<1, 65>>>());
  SHOW(cudaFuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  SHOW(cudaPeekAtLastError());
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaFuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536));
  SHOW_LAUNCH(idle<<<1, 1, 65536>>>());
  SHOW(cudaLaunchCooperativeKernel(idle, 1 << 20, 32, nullptr));
  SHOW(cudaLaunchKernel(launches, 1, 1, nullptr));
  int blocks = -1;
  SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, idle, 0, 0));
  SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, idle, 2048, 0));
  SHOW_VALUE(blocks);
}

void allocations() {
  void* address = nullptr;
  SHOW(cudaMalloc(&address, huge));
  SHOW(cudaMalloc(&address, 0));
  SHOW(cudaMalloc(nullptr, 4));
  SHOW(cudaMallocHost(&address, 0));
  SHOW(cudaHostAlloc(&address, 4, 0x100));
  SHOW(cudaMallocManaged(&address, 0));
  SHOW(cudaMallocManaged(&address, 4, 0));
  SHOW(cudaMalloc(&address, 4));
  SHOW(cudaFree(address));
  SHOW(cudaFree(address));
  SHOW(cudaFree(nullptr));
  SHOW(cudaFree(host));
  SHOW(cudaFree(device + 1));
  SHOW(cudaFreeHost(host));
  SHOW(cudaFreeHost(device));
  SHOW(cudaMallocHost(&address, 4));
  SHOW(cudaFree(address));
  SHOW(cudaHostUnregister(host));
  SHOW(cudaHostGetDevicePointer(&address, host, 0));
  SHOW(cudaHostRegister(host, 1024, 0));
  SHOW(cudaHostRegister(host, 1024, 0));
  SHOW(cudaHostRegister(pinned, 1024, 0));
  SHOW(cudaMemcpy(device, host + 128, 1024, in));
  SHOW(cudaHostUnregister(host));
  size_t pitch = 0;
  SHOW(cudaMallocPitch(&address, &pitch, 100, 3));
  SHOW_VALUE(pitch);
  for (float* pointer : {device, pinned, managed, host}) {
    cudaPointerAttributes attributes;
    SHOW(cudaPointerGetAttributes(&attributes, pointer));
    printf("type %d, device %d, on device %d, on host %d\n", attributes.type, attributes.device,
           attributes.devicePointer == pointer, attributes.hostPointer == pointer);
  }
}

void copies() {
  SHOW(cudaMemcpy(device, host, 1024, in));
  SHOW(cudaMemcpy(device, host, 1025, in));
  SHOW(cudaMemcpy(host, device + 1, 1024, out));
  SHOW(cudaMemcpy(pinned + 1, device, 1024, out));
  SHOW(cudaMemcpy(host, device, 4, in));
  SHOW(cudaMemcpy(device, host, 4, out));
  SHOW(cudaMemcpy(device, host, 4, within));
  SHOW(cudaMemcpy(host, device, 4, within));
  SHOW(cudaMemcpy(device, device + 1, 4, in));
  SHOW(cudaMemcpy(device, device + 1, 4, out));
  SHOW(cudaMemcpy(host, host + 1, 4, in));
  SHOW(cudaMemcpy(host, host + 1, 4, out));
  SHOW(cudaMemcpy(pinned, device, 4, in));
  SHOW(cudaMemcpy(device, pinned, 4, out));
  SHOW(cudaMemcpy(host, device, 4, cudaMemcpyHostToHost));
  SHOW(cudaMemcpy(host, device, 4, cudaMemcpyDefault));
  SHOW(cudaMemcpy(host, device, 4, static_cast<cudaMemcpyKind>(7)));
  SHOW(cudaMemcpy(nullptr, host, 4, in));
  SHOW(cudaMemcpy(device, nullptr, 4, in));
  SHOW(cudaMemcpy(nullptr, nullptr, 0, in));
  SHOW(cudaMemcpy2D(device, 16, host, 32, 32, 2, in));
  SHOW(cudaMemcpy2D(device, 512, host, 32, 32, 3, in));
  SHOW(cudaMemset(device, 0, 1025));
  SHOW(cudaMemset(host, 0, 4));
  SHOW(cudaMemset(pinned, 0, 4));
  SHOW(cudaMemset(nullptr, 0, 0));
  SHOW(cudaMemset2D(device, 16, 0, 32, 2));
  SHOW(cudaMemcpyToSymbol(table, host, 16));
  SHOW(cudaMemcpyToSymbol(table, host, 16, 4));
  SHOW(cudaMemcpyToSymbol(table, host, 16, 0, out));
  SHOW(cudaMemcpyToSymbol("table", host, 16));
}

void streams() {
  cudaStream_t stream;
  cudaEvent_t event, untimed;
  float time;
  int value;
  SHOW(cudaStreamCreateWithFlags(&stream, 8));
  SHOW(cudaStreamCreate(&stream));
  SHOW(cudaStreamQuery(stream));
  SHOW(cudaStreamDestroy(nullptr));
  SHOW(cudaEventCreateWithFlags(&event, 0x100));
  SHOW(cudaEventCreate(&event));
  SHOW(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  SHOW(cudaEventQuery(event));
  SHOW(cudaStreamWaitEvent(stream, event));
  SHOW(cudaEventElapsedTime(&time, event, event));
  SHOW(cudaEventRecord(untimed, stream));
  SHOW(cudaEventSynchronize(untimed));
  SHOW(cudaEventElapsedTime(&time, untimed, untimed));
  SHOW(cudaEventRecord(nullptr));
  SHOW(cudaSetDevice(99));
  SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99));
  SHOW(cudaDeviceGetAttribute(&value, static_cast<cudaDeviceAttr>(0), 0));
}

void blas() {
  constexpr auto n = CUBLAS_OP_N;
  constexpr auto t = CUBLAS_OP_T;
  constexpr auto f32 = CUDA_R_32F;
  constexpr auto algorithm = CUBLAS_GEMM_DEFAULT;
  const float one = 1;
  float *a = device, *b = device + 64, *c = device + 128, sum;
  cublasHandle_t h;
  SHOW(cublasCreate(&h));
  SHOW(cublasSgemm(h, n, n, 2, 3, 4, &one, a, 2, b, 4, &one, c, 2));
  SHOW(cublasSgemm(nullptr, n, n, 2, 3, 4, &one, a, 2, b, 4, &one, c, 2));
  SHOW(cublasSgemm(h, n, n, -1, 3, 4, &one, a, 2, b, 4, &one, c, 2));
  SHOW(cublasSgemm(h, n, n, 0, 3, 4, &one, a, 1, b, 4, &one, c, 1));
  SHOW(cublasSgemm(h, n, n, 0, 3, 4, &one, a, 0, b, 4, &one, c, 1));
  SHOW(cublasSgemm(h, t, n, 2, 3, 4, &one, a, 2, b, 4, &one, c, 2));
  SHOW(cublasSgemm(h, n, n, 2, 3, 4, &one, a, 2, b, 3, &one, c, 2));
  SHOW(cublasSgemm(h, n, n, 2, 3, 4, &one, a, 2, b, 4, &one, c, 1));
  SHOW(cublasSgemm(h, n, n, 2, 3, 4, &one, a, 1, b, 1, &one, c, 1));
  SHOW(cublasSgemm(h, n, n, 2, 3, 4, nullptr, a, 2, b, 4, &one, c, 2));
  SHOW(cublasSgemmStridedBatched(h, n, n, 2, 3, 4, &one, a, 2, 0, b, 3, 0, &one, c, 2, 8, 2));
  SHOW(cublasSgemmStridedBatched(h, n, n, 2, 3, 4, &one, a, 2, 0, b, 4, 0, &one, c, 2, 8, -1));
  SHOW(cublasGemmEx(h, n, n, 2, 3, 4, &one, a, f32, 2, b, f32, 3, &one, c, f32, 2,
                    CUBLAS_COMPUTE_32F, algorithm));
  SHOW(cublasGemmEx(h, n, n, 2, 3, 4, &one, a, f32, 2, b, CUDA_R_16F, 4, &one, c, f32, 2,
                    CUBLAS_COMPUTE_32F, algorithm));
  SHOW(cublasGemmEx(h, n, n, 2, 3, 4, &one, a, f32, 2, b, f32, 4, &one, c, f32, 2,
                    CUBLAS_COMPUTE_16F, algorithm));
  SHOW(cublasSgemv(h, t, 4, 2, &one, a, 2, b, 1, &one, c, 1));
  SHOW(cublasSgemv(h, n, 4, 2, &one, a, 4, b, 0, &one, c, 1));
  SHOW(cublasSger(h, 4, 2, &one, a, 1, b, 1, c, 3));
  SHOW(cublasSgeam(h, t, n, 2, 4, &one, a, 2, &one, b, 2, c, 2));
  SHOW(cublasSgeam(h, n, n, 2, 4, &one, a, 2, &one, b, 2, c, 1));
  SHOW(cublasSgeam(h, t, n, 4, 4, &one, a, 4, &one, b, 4, a, 4));
  SHOW(cublasSaxpy(h, -1, &one, a, 1, b, 1));
  SHOW(cublasSdot(h, 0, a, 1, b, 1, &sum));
  SHOW(cublasSetVector(4, 4, host, 0, a, 1));
  SHOW(cublasSetVector(512, 4, host, 1, a, 1));
  SHOW(cublasDestroy(h));
}

void fault() {
  void* address;
  int value;
  cudaGetLastError();
  store<<<1, 1>>>(nullptr);
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaMalloc(&address, 4));
  SHOW(cudaMemcpy(host, device, 4, out));
  SHOW_LAUNCH(idle<<<1, 1>>>());
  SHOW(cudaFree(device));
  SHOW(cudaGetDevice(&value));
  SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 0));
  SHOW(cudaDeviceReset());
  SHOW(cudaMalloc(&address, 4));
}

int main() {
  setvbuf(stdout, nullptr, _IONBF, 0);
  host = static_cast<float*>(calloc(4096, 1));
  cudaMalloc(&device, 1024);
  cudaMallocHost(&pinned, 1024);
  cudaMallocManaged(&managed, 1024);
  launches();
  allocations();
  copies();
  streams();
  blas();
  fault();
}
