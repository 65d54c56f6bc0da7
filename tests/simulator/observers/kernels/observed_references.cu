// The kernels of the reference solutions, in one module.

#include <cuda_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

// Their entry points have C linkage, which namespaces do not keep apart.
#define JOIN(name, number) name##number
#define NUMBERED(name, number) JOIN(name, number)
#define solve NUMBERED(solve, __COUNTER__)
#define setup NUMBERED(setup, __COUNTER__)

namespace exercise_01 {
#include "reference/01_index_mapping/solution.cu"
}

namespace exercise_02 {
#include "reference/02_vector_add/solution.cu"
}

namespace exercise_03 {
#include "reference/03_memory_transfer/solution.cu"
}

namespace exercise_04 {
#include "reference/04_matrix_add/solution.cu"
}

namespace exercise_05 {
#include "reference/05_transpose/solution.cu"
}

namespace exercise_06 {
#include "reference/06_reduction/solution.cu"
}

namespace exercise_07 {
#include "reference/07_atomics/solution.cu"
}

namespace exercise_08 {
#include "reference/08_stream_overlap/solution.cu"
}
