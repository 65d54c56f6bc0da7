#include "grader/base/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <stdexcept>

namespace grade {

namespace {

void* found(void* pointer) {
  if (pointer == nullptr) {
    throw std::runtime_error(dlerror());
  }
  return pointer;
}

}  // namespace

SharedLibrary::SharedLibrary(const std::filesystem::path& path)
    : m_handle(found(dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL))) {}

SharedLibrary SharedLibrary::from_descriptor(int descriptor) {
  return SharedLibrary("/proc/self/fd/" + std::to_string(descriptor));
}

void* SharedLibrary::address_of(const char* name) const {
  return found(dlsym(m_handle, name));
}

std::filesystem::path SharedLibrary::path() const {
  link_map* map = nullptr;
  dlinfo(m_handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
  return map->l_name;
}

}  // namespace grade
