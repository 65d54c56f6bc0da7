void oracle(const float* in, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    const double x = in[i];
    out[i] = static_cast<float>(3.0 * x * x + 2.0 * x + 1.0);
  }
}
