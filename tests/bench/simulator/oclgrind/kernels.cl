// The kernels of ../benchmark.cu. Each .sim file launches one at the benchmark's usual size.

#define TILE 16
#define BLOCK 256

kernel void vector_add(global const float* a, global const float* b, global float* out, int n) {
  const int i = get_global_id(0);
  if (i < n) {
    out[i] = a[i] + b[i];
  }
}

kernel void transpose(global const float* in, global float* out, int n) {
  local float tile[TILE][TILE + 1];
  const int x = get_local_id(0);
  const int y = get_local_id(1);
  tile[y][x] = in[get_global_id(1) * n + get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[(get_group_id(0) * TILE + y) * n + get_group_id(1) * TILE + x] = tile[x][y];
}

kernel void matmul(global const float* a, global const float* b, global float* out, int n) {
  local float left[TILE][TILE];
  local float right[TILE][TILE];
  const int x = get_local_id(0);
  const int y = get_local_id(1);
  const int row = get_global_id(1);
  const int column = get_global_id(0);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k) {
      sum += left[y][k] * right[k][x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[row * n + column] = sum;
}

kernel void reduction(global const float* in, global float* out, int n) {
  local float partial[BLOCK];
  const int thread = get_local_id(0);
  const int i = get_global_id(0);
  partial[thread] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
    if (thread < stride) {
      partial[thread] += partial[thread + stride];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (thread == 0) {
    out[get_group_id(0)] = partial[0];
  }
}

kernel void histogram(global const uint* in, global uint* out, int n) {
  local uint bins[BLOCK];
  const int thread = get_local_id(0);
  bins[thread] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    atomic_add(&bins[in[i] % BLOCK], 1);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&out[thread], bins[thread]);
}
