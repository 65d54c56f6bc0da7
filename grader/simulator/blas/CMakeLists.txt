find_package(Eigen3 3.4 REQUIRED NO_MODULE)

add_library(grade_simulator_blas STATIC blas.cpp execution.cpp plan.cpp)
target_link_libraries(grade_simulator_blas PUBLIC grade_simulator_runtime PRIVATE Eigen3::Eigen)
# Eigen would fit its blocks to the machine's caches, and so sum in another order on each.
target_compile_definitions(grade_simulator_blas PRIVATE EIGEN_NO_CPUID EIGEN_DONT_PARALLELIZE)
