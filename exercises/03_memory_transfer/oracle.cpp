// In double the product is exact, so only the sum is rounded.
void oracle(float alpha, const float* x, const float* y, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    out[i] = static_cast<float>(static_cast<double>(alpha) * x[i] + y[i]);
  }
}
