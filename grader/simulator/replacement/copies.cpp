// The runtime's functions that copy or set memory.

#include <optional>

#include "grader/simulator/protocol/rows.hpp"
#include "grader/simulator/replacement/registry.hpp"
#include "grader/simulator/replacement/streams.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

using call::Shape;
using call::Side;
// Empty for a function whose name lacks Async.
using Async = std::optional<cudaStream_t>;

cudaError_t copy(const char* function, const Side& to, const Side& from, const Shape& shape,
                 cudaMemcpyKind direction, Async stream = {}) {
  bool is_ours = false;
  const cudaError_t error = ask_for(
      function, &is_ours,
      call::Copy{to, from, shape, direction, grade_stream(stream.value_or(nullptr)), !!stream});
  for (Word slice = 0; is_ours && slice < shape.depth; ++slice) {
    copy_rows(std::bit_cast<std::byte*>(to.address + slice * to.slice_pitch), to.pitch,
              std::bit_cast<std::byte*>(from.address + slice * from.slice_pitch), from.pitch,
              shape.width, shape.height);
  }
  return error;
}

cudaError_t copy_line(const char* function, const void* to, const void* from, size_t bytes,
                      cudaMemcpyKind direction, Async stream = {}) {
  return copy(function, {word(to), bytes}, {word(from), bytes}, {bytes}, direction, stream);
}

Side side_of(const cudaPitchedPtr& pitched, const cudaPos& position = {}) {
  const Word slice = pitched.pitch * pitched.ysize;
  return {word(pitched.ptr) + position.z * slice + position.y * pitched.pitch + position.x,
          pitched.pitch, slice};
}

Shape shape_of(const cudaExtent& extent) {
  return {extent.width, extent.height, extent.depth};
}

cudaError_t copy_box(const char* function, const cudaMemcpy3DParms* box, Async stream = {}) {
  if (box == nullptr || box->srcArray != nullptr || box->dstArray != nullptr) {
    return refuse(function);
  }
  return copy(function, side_of(box->dstPtr, box->dstPos), side_of(box->srcPtr, box->srcPos),
              shape_of(box->extent), box->kind, stream);
}

// `usual` is the direction between the host and the symbol.
cudaError_t copy_symbol(const char* function, cudaMemcpyKind usual, const void* symbol,
                        const void* other, size_t bytes, size_t offset, cudaMemcpyKind direction,
                        Async stream = {}) {
  if (bytes == 0) {
    return cudaSuccess;
  }
  Variable variable;
  if (const cudaError_t error = find_variable(function, symbol, variable)) {
    return error;
  }
  if (offset > variable.bytes || bytes > variable.bytes - offset) {
    return refuse(function);
  }
  if (direction != usual && direction != cudaMemcpyDeviceToDevice &&
      direction != cudaMemcpyDefault) {
    return refuse(function, cudaErrorInvalidMemcpyDirection);
  }
  const auto* place = std::bit_cast<const void*>(variable.address + offset);
  return usual == cudaMemcpyHostToDevice
             ? copy_line(function, place, other, bytes, direction, stream)
             : copy_line(function, other, place, bytes, direction, stream);
}

cudaError_t set(const char* function, const Side& to, const Shape& shape, int value,
                Async stream = {}) {
  return ask(function, call::Set{to, shape, static_cast<unsigned char>(value),
                                 grade_stream(stream.value_or(nullptr)), !!stream});
}

}  // namespace

// NOLINTBEGIN(readability-*,bugprone-reserved-identifier): the names are CUDA's.
extern "C" {

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind direction) {
  return copy_line(__func__, to, from, bytes, direction);
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind direction,
                            cudaStream_t stream) {
  return copy_line(__func__, to, from, bytes, direction, stream);
}

cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device,
                           size_t bytes) {
  return (to_device | from_device) != 0
             ? refuse(__func__, cudaErrorInvalidDevice)
             : copy_line(__func__, to, from, bytes, cudaMemcpyDeviceToDevice);
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind direction) {
  return copy(__func__, {word(to), to_pitch}, {word(from), from_pitch}, {width, height}, direction);
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind direction,
                              cudaStream_t stream) {
  return copy(__func__, {word(to), to_pitch}, {word(from), from_pitch}, {width, height}, direction,
              stream);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* box) {
  return copy_box(__func__, box);
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* box, cudaStream_t stream) {
  return copy_box(__func__, box, stream);
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind direction) {
  return copy_symbol(__func__, cudaMemcpyHostToDevice, symbol, from, bytes, offset, direction);
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                    size_t offset, cudaMemcpyKind direction, cudaStream_t stream) {
  return copy_symbol(__func__, cudaMemcpyHostToDevice, symbol, from, bytes, offset, direction,
                     stream);
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind direction) {
  return copy_symbol(__func__, cudaMemcpyDeviceToHost, symbol, to, bytes, offset, direction);
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind direction, cudaStream_t stream) {
  return copy_symbol(__func__, cudaMemcpyDeviceToHost, symbol, to, bytes, offset, direction,
                     stream);
}

cudaError_t cudaGetSymbolAddress(void** address, const void* symbol) {
  Variable variable;
  const cudaError_t error = find_variable(__func__, symbol, variable);
  return error != cudaSuccess ? error
                              : give(__func__, address, std::bit_cast<void*>(variable.address));
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  Variable variable;
  const cudaError_t error = find_variable(__func__, symbol, variable);
  return error != cudaSuccess ? error : give(__func__, bytes, variable.bytes);
}

cudaError_t cudaMemset(void* to, int value, size_t bytes) {
  return set(__func__, {word(to), bytes}, {bytes}, value);
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream) {
  return set(__func__, {word(to), bytes}, {bytes}, value, stream);
}

cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return set(__func__, {word(to), pitch}, {width, height}, value);
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t stream) {
  return set(__func__, {word(to), pitch}, {width, height}, value, stream);
}

cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
  return set(__func__, side_of(to), shape_of(extent), value);
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent,
                              cudaStream_t stream) {
  return set(__func__, side_of(to), shape_of(extent), value, stream);
}

GRADE_PER_THREAD(cudaMemcpy, ptds);
GRADE_PER_THREAD(cudaMemcpyAsync, ptsz);
GRADE_PER_THREAD(cudaMemcpy2D, ptds);
GRADE_PER_THREAD(cudaMemcpy2DAsync, ptsz);
GRADE_PER_THREAD(cudaMemcpy3D, ptds);
GRADE_PER_THREAD(cudaMemcpy3DAsync, ptsz);
GRADE_PER_THREAD(cudaMemcpyToSymbol, ptds);
GRADE_PER_THREAD(cudaMemcpyToSymbolAsync, ptsz);
GRADE_PER_THREAD(cudaMemcpyFromSymbol, ptds);
GRADE_PER_THREAD(cudaMemcpyFromSymbolAsync, ptsz);
GRADE_PER_THREAD(cudaMemset, ptds);
GRADE_PER_THREAD(cudaMemsetAsync, ptsz);
GRADE_PER_THREAD(cudaMemset2D, ptds);
GRADE_PER_THREAD(cudaMemset2DAsync, ptsz);
GRADE_PER_THREAD(cudaMemset3D, ptds);
GRADE_PER_THREAD(cudaMemset3DAsync, ptsz);
}
// NOLINTEND(readability-*,bugprone-reserved-identifier)
