#pragma once

#include <filesystem>

#include "grader/device/device.hpp"
#include "sandbox/descriptor.hpp"

namespace grade {

// A readers-writer lock between the processes of all users, which ends with its holder. Everyone
// passes a turnstile first, and a writer waits in it, so readers cannot starve a writer.
class FairLock {
 public:
  explicit FairLock(const std::filesystem::path& stem);

  // Lets go before it waits, so two holders that both want more cannot deadlock.
  Use set(Use use) noexcept;

 private:
  sandbox::Descriptor m_turnstile;
  sandbox::Descriptor m_room;
  Use m_use = Use::none;
};

}  // namespace grade
