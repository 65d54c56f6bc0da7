#include "grader/judge/oracle.hpp"

#include <map>
#include <mutex>

#include "grader/base/shared_library.hpp"
#include "grader/runner/protocol.hpp"
#include "sandbox/descriptor.hpp"

namespace grade {

namespace {

// A library cannot be unloaded safely, so each is loaded only once.
SharedLibrary load_once(const std::string& library) {
  static std::mutex mutex;
  static std::map<std::string, sandbox::Descriptor> files;
  const std::scoped_lock lock(mutex);
  if (!files.contains(library)) {
    files.emplace(library, sandbox::make_sealed_file(library));
  }
  return SharedLibrary::from_descriptor(files.at(library).get());
}

}  // namespace

Oracle::Oracle(const std::string& library)
    : m_entry(load_once(library).find<void(void**)>("grade_solve")) {}

void Oracle::compute_outputs(const Case& shapes, std::span<std::byte> image) const {
  BoundArguments arguments(call_arguments(shapes), reinterpret_cast<std::uint64_t>(image.data()));
  m_entry(arguments.pointers());
}

}  // namespace grade
