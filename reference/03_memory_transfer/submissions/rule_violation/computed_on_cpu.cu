// The arrays are in CPU memory, so this never uses the GPU at all.

extern "C" void solve(float alpha, const float* x, const float* y, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    out[i] = alpha * x[i] + y[i];
  }
}
