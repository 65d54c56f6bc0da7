// One float addition rounds the same way on a CPU and a GPU, so double would add nothing.
void oracle(const float* a, const float* b, float* c, int rows, int cols) {
  for (int i = 0; i < rows * cols; ++i) {
    c[i] = a[i] + b[i];
  }
}
