#pragma once

#include <filesystem>
#include <string>

// The name of a function after macros, which CUDA uses to pick a version: cuMemAlloc_v2.
#define GRADE_QUOTE(name) #name
#define GRADE_SYMBOL(name) GRADE_QUOTE(name)

// Declares a member that points to the function `name` of the member `library`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GRADE_IMPORT(name) \
  decltype(&::name) name = library.find<decltype(::name)>(GRADE_SYMBOL(name))
// NOLINTEND(bugprone-macro-parentheses)

namespace grade {

// A library loaded at run time. It is never unloaded.
class SharedLibrary {
 public:
  explicit SharedLibrary(const std::filesystem::path& path);
  // The descriptor must stay open, or the loader takes the next file of that number for this one.
  static SharedLibrary from_descriptor(int descriptor);

  template <class Function>
  [[nodiscard]] Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

  // Where the loader found it.
  [[nodiscard]] std::filesystem::path path() const;

 private:
  [[nodiscard]] void* address_of(const char* name) const;

  void* m_handle;
};

}  // namespace grade
