#pragma once

#include <cerrno>
#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace sandbox {

// Passes on the result of a system call, or throws its errno.
template <class Result>
Result checked(Result result, std::string_view action) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), std::string(action));
  }
  return result;
}

// Owns a file descriptor. All that are made here close on exec.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : m_number(number) {}
  Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  [[nodiscard]] int get() const {
    return m_number;
  }

 private:
  int m_number = -1;
};

// The read end, then the write end.
std::pair<Descriptor, Descriptor> make_pipe();
std::pair<Descriptor, Descriptor> make_socket_pair();

// An empty file in memory, for a child to write.
Descriptor make_memory_file();
// A file in memory that nobody can change.
Descriptor make_sealed_file(std::string_view contents);
// Shared memory that nobody can shrink, which would crash the others that map it.
Descriptor make_shared_memory(std::size_t size);

void write_all(int descriptor, std::string_view bytes);
std::string read_to_end(int descriptor);
std::string read_from_start(int descriptor);

}  // namespace sandbox
