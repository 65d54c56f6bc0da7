#pragma once

// One function for each call of the program. They throw Failure or Halt, and trust no argument.

#include "grader/simulator/runtime/context.hpp"

namespace grade::simulator::runtime {

// device_calls.cpp
Values meet(Context& context, const call::Resume& request);
Values meet(Context& context, const call::HostFault& request);
Values meet(Context& context, const call::Unsupported& request);
Values meet(Context& context, const call::Refuse& request);
Values meet(Context& context, const call::Properties& request);
Values meet(Context& context, const call::Attribute& request);
Values meet(Context& context, const call::Limit& request);
Values meet(Context& context, const call::Synchronize& request);
Values meet(Context& context, const call::Exit& request);
Values meet(Context& context, const call::Reset& request);

// memory_calls.cpp
Values meet(Context& context, const call::Allocate& request);
Values meet(Context& context, const call::Free& request);
Values meet(Context& context, const call::FreeAsync& request);
Values meet(Context& context, const call::Register& request);
Values meet(Context& context, const call::Unregister& request);
Values meet(Context& context, const call::Classify& request);
Values meet(Context& context, const call::MemoryInfo& request);
Values meet(Context& context, const call::Advise& request);

// copy_calls.cpp
Values meet(Context& context, const call::Copy& request);
Values meet(Context& context, const call::Set& request);

// kernel_calls.cpp
Values meet(Context& context, const call::FindVariable& request);
Values meet(Context& context, const call::FindKernel& request);
Values meet(Context& context, const call::Launch& request);
Values meet(Context& context, const call::KernelAttributes& request);
Values meet(Context& context, const call::SetKernelAttribute& request);
Values meet(Context& context, const call::Occupancy& request);

// stream_calls.cpp
Values meet(Context& context, const call::CreateStream& request);
Values meet(Context& context, const call::DescribeStream& request);
Values meet(Context& context, const call::DestroyStream& request);
Values meet(Context& context, const call::AwaitStream& request);
Values meet(Context& context, const call::CreateEvent& request);
Values meet(Context& context, const call::DestroyEvent& request);
Values meet(Context& context, const call::RecordEvent& request);
Values meet(Context& context, const call::AwaitEvent& request);
Values meet(Context& context, const call::FollowEvent& request);
Values meet(Context& context, const call::TimeBetween& request);

}  // namespace grade::simulator::runtime
