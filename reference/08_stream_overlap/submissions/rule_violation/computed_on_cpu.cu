// The buffers are host memory, so this never uses the GPU.
extern "C" void solve(const float* in, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    out[i] = 3.0f * in[i] * in[i] + 2.0f * in[i] + 1.0f;
  }
}
