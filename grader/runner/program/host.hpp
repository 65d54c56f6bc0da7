#pragma once

#include <optional>

#include "grader/base/channel.hpp"
#include "grader/base/mapping.hpp"
#include "grader/base/shared_library.hpp"
#include "grader/gpu/device_memory.hpp"
#include "grader/runner/protocol.hpp"

namespace grade {

// Hosts a module, and meets the judge's requests until the judge kills the process.
class Host {
 public:
  Host();
  [[noreturn]] void serve();

 private:
  static Reply meet(const StartRequest& request);
  Reply meet(const AttachRequest& request);
  Reply meet(const LoadRequest& request);
  Reply meet(const CallRequest& request);
  Reply meet(const FinishRequest& request);
  Reply call_main(std::vector<std::string> words);
  void send(const Reply& reply);

  Channel m_channel;
  Mapping m_signals;
  // The one that came with the request.
  sandbox::Descriptor m_descriptor;
  std::vector<DeviceMemory> m_device_arenas;
  std::vector<Mapping> m_host_arenas;
  std::vector<std::uint64_t> m_arena_addresses;
  sandbox::Descriptor m_module_file;
  std::optional<SharedLibrary> m_module;
};

}  // namespace grade
