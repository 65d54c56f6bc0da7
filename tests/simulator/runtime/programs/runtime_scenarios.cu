#include <cooperative_groups.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <cassert>
#include <numeric>
#include <thread>

#include "scenario.cuh"

using Ints = std::vector<int>;

__constant__ int factors[2] = {2, 3};
__device__ int counter = 5;
__managed__ int shared_total = 7;

__global__ void fill(int* values, int value) {
  values[threadIdx.x] = value;
}

__global__ void add(int* values, int amount) {
  values[threadIdx.x] += amount;
}

__global__ void use_variables() {
  counter = counter * factors[0] + factors[1];
  shared_total += counter;
}

__global__ void greet(int number) {
  printf("kernel %d\n", number);
}

__global__ void insist(int value) {
  assert(value == 1);
}

__global__ void spin(volatile int* flag) {
  for (int turns = 0; *flag == 0; ++turns) {
    flag[1] = turns;
  }
}

__global__ void pass_on(int* values) {
  values[blockIdx.x] = blockIdx.x + 1;
  cooperative_groups::this_grid().sync();
  values[gridDim.x + blockIdx.x] = values[gridDim.x - 1 - blockIdx.x];
}

int* pinned_int(int value) {
  int* place;
  OK(cudaMallocHost(&place, sizeof(int)));
  *place = value;
  return place;
}

cudaStream_t new_stream(unsigned flags = 0) {
  cudaStream_t stream;
  OK(cudaStreamCreateWithFlags(&stream, flags));
  return stream;
}

SCENARIO(copies_larger_than_the_window) {
  Ints values(700'001);
  std::iota(values.begin(), values.end(), 0);
  EXPECT(OnDevice(values).values() == values);
}

SCENARIO(pitched_memory) {
  Ints box(5 * 4 * 3);
  std::iota(box.begin(), box.end(), 0);
  const cudaExtent extent{5 * sizeof(int), 4, 3};
  cudaMemcpy3DParms copy{};
  OK(cudaMalloc3D(&copy.dstPtr, extent));
  copy.srcPtr = {box.data(), extent.width, extent.width, 4};
  copy.extent = extent;
  copy.kind = k_in;
  OK(cudaMemcpy3D(&copy));
  const size_t pitch = copy.dstPtr.pitch;
  char* last_slice = static_cast<char*>(copy.dstPtr.ptr) + 8 * pitch;
  OK(cudaMemset2D(last_slice, pitch, 0, sizeof(int), 2));
  Ints corner(6);
  OK(cudaMemcpy2D(corner.data(), 8, last_slice, pitch, 8, 3, k_out));
  EXPECT(corner == (Ints{0, 41, 0, 46, 50, 51}));
  OK(cudaFree(copy.dstPtr.ptr));
}

SCENARIO(variables) {
  const int ten = 10;
  int result = 0;
  OK(cudaMemcpyToSymbol(factors, &ten, sizeof ten, sizeof ten));
  ++shared_total;
  use_variables<<<1, 1>>>();
  OK(cudaMemcpyFromSymbol(&result, counter, sizeof result));
  EXPECT(result == 20 && shared_total == 28);
  OK(cudaDeviceReset());
  OK(cudaMemcpyFromSymbol(&result, counter, sizeof result));
  EXPECT(result == 5);
}

SCENARIO(managed_and_registered_memory) {
  int* managed;
  OK(cudaMallocManaged(&managed, 8));
  managed[1] = 4;
  Ints own{1, 2};
  OK(cudaHostRegister(own.data(), 8, cudaHostRegisterMapped));
  add<<<1, 2>>>(managed, 1);
  add<<<1, 2>>>(own.data(), 10);
  OK(cudaMemcpyAsync(managed, own.data(), 4, k_in));
  add<<<1, 2>>>(own.data(), 10);
  OK(cudaDeviceSynchronize());
  EXPECT(managed[0] == 11 && managed[1] == 5 && own == (Ints{21, 22}));
  OK(cudaHostUnregister(own.data()));
  OK(cudaFree(managed));
}

SCENARIO(memory_runs_out_and_comes_back) {
  constexpr size_t k_most = size_t{3} << 30;
  for (int round = 0; round < 12; ++round) {
    void *first, *second;
    OK(cudaMallocAsync(&first, k_most, nullptr));
    EXPECT(cudaMalloc(&second, k_most) == cudaErrorMemoryAllocation);
    OK(cudaFreeAsync(first, nullptr));
  }
}

SCENARIO(results_are_stale_until_awaited) {
  OnDevice value(Ints{0});
  int* result = pinned_int(-1);
  const cudaStream_t stream = new_stream(), other = new_stream();
  fill<<<1, 1, 0, stream>>>(value, 9);
  OK(cudaMemcpyAsync(result, value, 4, k_out, stream));
  OK(cudaStreamSynchronize(other));
  EXPECT(*result == -1);
  EXPECT(cudaStreamQuery(stream) == cudaErrorNotReady);
  OK(cudaStreamQuery(stream));
  EXPECT(*result == 9);
  OK(cudaFreeHost(result));
}

SCENARIO(ordered_streams) {
  OnDevice value(Ints{0});
  const cudaStream_t first = new_stream(), second = new_stream(cudaStreamNonBlocking);
  cudaEvent_t start, stop;
  OK(cudaEventCreate(&start));
  OK(cudaEventCreate(&stop));
  OK(cudaEventRecord(start));
  add<<<1, 1, 0, first>>>(value, 1);
  add<<<1, 1>>>(value, 2);
  add<<<1, 1, 0, cudaStreamPerThread>>>(value, 4);
  OK(cudaEventRecord(stop));
  OK(cudaStreamWaitEvent(second, stop));
  add<<<1, 1, 0, second>>>(value, 8);
  bool was_called = false;
  OK(cudaLaunchHostFunc(
      second, [](void* flag) { *static_cast<bool*>(flag) = true; }, &was_called));
  OK(cudaStreamSynchronize(second));
  float time = 0;
  OK(cudaEventElapsedTime(&time, start, stop));
  EXPECT(was_called && time > 0 && value.values()[0] == 15);
}

SCENARIO(many_streams_and_threads) {
  std::vector<std::thread> threads;
  for (int number = 0; number < 4; ++number) {
    threads.emplace_back([number] {
      OnDevice value(Ints{0});
      for (int round = 0; round < 600; ++round) {
        const cudaStream_t stream = new_stream();
        add<<<1, 1, 0, stream>>>(value, number);
        OK(cudaStreamSynchronize(stream));
        OK(cudaStreamDestroy(stream));
      }
      EXPECT(value.values()[0] == 600 * number);
    });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
}

SCENARIO(more_launches_than_the_queue_holds) {
  OnDevice value(Ints{0});
  for (int round = 0; round < 5000; ++round) {
    add<<<1, 1>>>(value, 1);
  }
  EXPECT(value.values()[0] == 5000);
}

SCENARIO(cooperative_launch) {
  OnDevice values(Ints(6));
  void* arguments[] = {&values.data};
  OK(cudaLaunchCooperativeKernel(pass_on, 3, 1, arguments));
  EXPECT(values.values() == (Ints{1, 2, 3, 3, 2, 1}));
}

SCENARIO(printing) {
  greet<<<1, 1>>>(1);
  puts("before");
  cudaDeviceSynchronize();
  puts("after");
  greet<<<1, 1>>>(2);
}

SCENARIO(traced_work) {
  OnDevice values(Ints(4));
  cudaMemset(values, 0, 16);
  add<<<1, 4>>>(values, 1);
  add<<<1, 4>>>(values, 1);
  add<<<4, 2048>>>(values, 1);
  cudaMemcpy(values, values + 1, 16, cudaMemcpyDeviceToDevice);
  values.values();
}

SCENARIO(unordered_streams) {
  OnDevice value(Ints{0});
  add<<<1, 1>>>(value, 1);
  add<<<1, 1, 0, new_stream(cudaStreamNonBlocking)>>>(value, 2);
}

SCENARIO(host_reads_device_memory) {
  OnDevice value(Ints{0});
  printf("%d\n", *value.data);
}

SCENARIO(failed_assertion) {
  const OnDevice never_freed(Ints{0});
  insist<<<1, 1>>>(2);
  OK(cudaGetLastError());
  EXPECT(cudaDeviceSynchronize() == cudaErrorAssert);
}

SCENARIO(endless_kernel) {
  OnDevice flag(Ints{0, 0});
  spin<<<1, 1>>>(flag);
  while (cudaDeviceSynchronize() != cudaSuccess) {
  }
}

SCENARIO(endless_calls) {
  while (cudaDeviceSynchronize() == cudaSuccess) {
  }
}

SCENARIO(touch_much_memory) {
  void* memory;
  OK(cudaMalloc(&memory, 256 << 20));
  for (int round = 0; round < 1000; ++round) {
    cudaMemset(memory, round, 256 << 20);
    cudaDeviceSynchronize();
  }
}

SCENARIO(graph) {
  cudaGraph_t made;
  cudaGraphCreate(&made, 0);
}

// The number is the byte to expect.
SCENARIO(fresh_memory) {
  for (const size_t bytes : {100, 1'000'000}) {
    unsigned char *memory, last;
    OK(cudaMalloc(&memory, bytes));
    OK(cudaMemcpy(&last, memory + bytes - 1, 1, k_out));
    EXPECT(last == g_number);
  }
}

SCENARIO(leak) {
  pinned_int(0);
}

SCENARIO(garbage_on_the_socket) {
  send(atoi(getenv("GRADE_SIMULATOR")), "hello", 5, 0);
  cudaDeviceSynchronize();
}

// The number is the address of a buffer of four ints.
SCENARIO(fill_buffer) {
  fill<<<1, 4>>>(reinterpret_cast<int*>(g_number), 6);
}

SCENARIO(overrun_buffer) {
  OK(cudaMemset(reinterpret_cast<int*>(g_number), 0, 20));
}

// As the runner does. The number is the arena's address, and its one buffer is in the middle.
SCENARIO(use_pinned_arena) {
  constexpr size_t k_bytes = 256 << 10;
  auto* arena = reinterpret_cast<int*>(g_number);
  EXPECT(mmap(arena, k_bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, 5, 0) == arena);
  OK(cudaHostRegister(arena, k_bytes, cudaHostRegisterMapped));
  int* buffer = arena + k_bytes / 2 / sizeof(int);
  *buffer = 3;
  add<<<1, 1>>>(buffer, 4);
  OK(cudaDeviceSynchronize());
  EXPECT(*buffer == 7);
}
