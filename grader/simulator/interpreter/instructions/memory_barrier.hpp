#pragma once

// `mbarrier`: a barrier in shared memory, which counts arrivals and copied bytes.

#include "grader/simulator/interpreter/instructions/access.hpp"

namespace grade::simulator {

void decode_memory_barrier(Decoder& decoder);
// cp.async.mbarrier.arrive
void decode_arrival_after_copies(Decoder& decoder);
// A copy of so many bytes has ended.
void emit_transaction_end(Emitter& code, const MemoryOperand& barrier, const Value& bytes);

}  // namespace grade::simulator
