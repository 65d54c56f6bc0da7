void oracle(const int* in, int* hist, int n, int /*bins*/) {
  for (int i = 0; i < n; ++i) {
    ++hist[in[i]];
  }
}
