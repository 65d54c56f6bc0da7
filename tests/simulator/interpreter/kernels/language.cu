#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cassert>
#include <cstdio>

__device__ int primes[5] = {2, 3, 5, 7};
__device__ int* third_prime = &primes[2];
__constant__ float weights[2] = {0.5F, -4.0F};

extern "C" __global__ void read_variables(float* out) {
  out[threadIdx.x] = weights[threadIdx.x] * *third_prime + primes[3 + threadIdx.x];
}

__device__ __noinline__ int fibonacci(int n) {
  volatile int parts[2] = {n, 0};
  for (int i = 0; n >= 2 && i < 2; ++i) {
    parts[i] = fibonacci(n - 1 - i);
  }
  return parts[0] + parts[1];
}

extern "C" __global__ void recurse(int* out, int offset) {
  out[threadIdx.x] = fibonacci(threadIdx.x + offset);
}

struct Sides {
  char scale;
  double lengths[3];
};

struct Figure {
  __device__ virtual ~Figure() {}
  __device__ virtual Sides grown(Sides sides, int side) const = 0;
};

struct Doubler : Figure {
  __device__ Sides grown(Sides sides, int side) const override {
    sides.lengths[side] *= 2;
    return sides;
  }
};

struct Scaler : Figure {
  __device__ Sides grown(Sides sides, int side) const override {
    sides.lengths[side] *= sides.scale;
    return sides;
  }
};

extern "C" __global__ void make_figures(Figure** figures) {
  figures[threadIdx.x] = threadIdx.x % 2 == 0 ? static_cast<Figure*>(new Doubler) : new Scaler;
}

extern "C" __global__ void use_figures(Figure** figures, Sides sides, double* out) {
  const int side = threadIdx.x % 3;
  out[threadIdx.x] = figures[threadIdx.x]->grown(sides, side).lengths[side] + sides.lengths[side];
  delete figures[threadIdx.x];
}

extern "C" __global__ void call_pointer(void (*function)()) {
  function();
}

extern "C" __global__ void free_pointer(void* pointer) {
  free(pointer);
}

#pragma nv_diag_suppress 224  // %n has no argument.
extern "C" __global__ void print_values(const char* null) {
  printf("%d|%-4u|%05.1f|%lld|%s|%c|%#x|%*d|%hhd|%%|%s|%n\n", -1 - static_cast<int>(threadIdx.x),
         7U, 2.25, 1LL << 40, "text", 'z', 255, 3, 5, 257, null);
}

extern "C" __global__ void print_for_ever() {
  while (true) {
    printf("%4000d\n", 1);
  }
}

extern "C" __global__ void assert_below(int limit) {
  assert(threadIdx.x < limit);  // the assertion
}

extern "C" __global__ void compute_functions(const double* in, double* out) {
  const double x = in[threadIdx.x];
  const float y = x;
  double* own = out + 8 * threadIdx.x;
  own[0] = sin(x);
  own[1] = exp(-x);
  own[2] = pow(x, 1.5);
  own[3] = cosf(y);
  own[4] = logf(y);
  own[5] = erff(y);
  own[6] = __half2float(hsqrt(__float2half(y)));
  own[7] = __bfloat162float(__float2bfloat16(y) * __float2bfloat16(3));
}

extern "C" __global__ void use_scopes(int* out) {
  int value = threadIdx.x;
#pragma unroll
  for (int round = 0; round < 2; ++round) {
    asm("{ .reg .pred p; .reg .s32 t; setp.lt.s32 p, %0, 2; @p bra skip; { .reg .s32 t; mov.s32 t, "
        "(1 << 3) + 2; mul.lo.s32 %0, %0, t; }"
        "skip: mov.s32 t, 1; add.s32 %0, %0, t; }"
        : "+r"(value));
  }
  out[threadIdx.x] = value;
}

extern "C" __global__ void maybe_read_texture(cudaTextureObject_t texture, float* out,
                                              int is_read) {
  *out = is_read != 0 ? tex1Dfetch<float>(texture, 0) : 1;  // the texture
}

extern "C" __global__ void copy_element(const int* in, int* out, long long from) {
  out[threadIdx.x] = in[from + threadIdx.x];  // the copy
}

extern "C" __global__ void read_shifted(const char* in, int* out, int shift) {
  *out = *reinterpret_cast<const int*>(in + shift);
}

extern "C" __global__ void __launch_bounds__(64)
    write_shared(int* out, int index, int dynamic_index) {
  __shared__ volatile int front[32];
  __shared__ volatile int back[32];
  extern __shared__ volatile int rest[];
  back[threadIdx.x] = 1;
  front[index] = 2;
  rest[dynamic_index] = 3;
  out[threadIdx.x] = back[threadIdx.x];
  out[32] = front[1];
}

extern "C" __global__ void write_local(int* out, int index) {
  volatile int own[8] = {};
  own[index] = 5;
  *out = own[7];
}

__device__ __noinline__ void increment(int* place) {
  ++*place;
}

extern "C" __global__ void mix_spaces(int* out) {
  __shared__ int shared[3];
  int own = 10;
  shared[threadIdx.x] = 20;
  out[threadIdx.x] = 30;
  int* const places[] = {&own, &shared[1], &out[2]};
  increment(places[threadIdx.x]);
  out[threadIdx.x] += own + shared[threadIdx.x];
}
