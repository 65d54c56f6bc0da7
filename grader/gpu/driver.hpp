#pragma once

#include <cuda.h>

#include "grader/base/shared_library.hpp"

namespace grade {

// The driver's functions, loaded at run time so that grade starts on any machine.
struct Driver {
  SharedLibrary library{"libcuda.so.1"};
  GRADE_IMPORT(cuCtxResetPersistingL2Cache);
  GRADE_IMPORT(cuCtxSetCurrent);
  GRADE_IMPORT(cuDeviceGet);
  GRADE_IMPORT(cuDeviceGetAttribute);
  GRADE_IMPORT(cuDeviceGetCount);
  GRADE_IMPORT(cuDeviceGetName);
  GRADE_IMPORT(cuDeviceGetPCIBusId);
  GRADE_IMPORT(cuDeviceGetUuid);
  GRADE_IMPORT(cuDevicePrimaryCtxRelease);
  GRADE_IMPORT(cuDevicePrimaryCtxRetain);
  GRADE_IMPORT(cuDeviceTotalMem);
  GRADE_IMPORT(cuDriverGetVersion);
  GRADE_IMPORT(cuGetErrorName);
  GRADE_IMPORT(cuInit);
  GRADE_IMPORT(cuLaunchKernel);
  GRADE_IMPORT(cuMemAddressFree);
  GRADE_IMPORT(cuMemAddressReserve);
  GRADE_IMPORT(cuMemCreate);
  GRADE_IMPORT(cuMemExportToShareableHandle);
  GRADE_IMPORT(cuMemGetAllocationGranularity);
  GRADE_IMPORT(cuMemHostGetDevicePointer);
  GRADE_IMPORT(cuMemHostRegister);
  GRADE_IMPORT(cuMemHostUnregister);
  GRADE_IMPORT(cuMemImportFromShareableHandle);
  GRADE_IMPORT(cuMemMap);
  GRADE_IMPORT(cuMemRelease);
  GRADE_IMPORT(cuMemSetAccess);
  GRADE_IMPORT(cuMemUnmap);
  GRADE_IMPORT(cuMemcpyDtoH);
  GRADE_IMPORT(cuMemcpyHtoD);
  GRADE_IMPORT(cuModuleGetFunction);
  GRADE_IMPORT(cuModuleLoadData);
  GRADE_IMPORT(cuModuleUnload);
  GRADE_IMPORT(cuStreamSynchronize);
};

// Throws if there is no driver.
const Driver& driver();

std::string error_name(CUresult result);
void require_success(CUresult result, const char* function);

}  // namespace grade

// Calls the driver, and throws if it fails.
#define GRADE_CUDA(function, ...) \
  ::grade::require_success(::grade::driver().function(__VA_ARGS__), #function)
