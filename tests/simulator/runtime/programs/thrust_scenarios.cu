// Compiled with a default stream for each thread.

#include <thrust/device_vector.h>
#include <thrust/scan.h>

#include "scenario.cuh"

SCENARIO(scan) {
  thrust::device_vector<int> values(5000, 2);
  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  EXPECT(values[0] == 2 && values[4999] == 10'000);
}

SCENARIO(own_default_stream) {
  OnDevice value(std::vector{1});
  OK(cudaMemsetAsync(value, 0, sizeof(int)));
}
