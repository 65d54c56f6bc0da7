void oracle(const float* in, float* out, int n) {
  double sum = 0.0;
  for (int i = 0; i < n; ++i) {
    sum += in[i];
  }
  out[0] = static_cast<float>(sum);
}
