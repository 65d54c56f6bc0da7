// Tries things for the sandbox's tests: sandbox_probe ACTION OPERAND [ACTION OPERAND]...
// It exits with k_refused at the first action that the system refuses.

#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>

#include "tests/sandbox/probe/status.hpp"

namespace {

using Operand = const std::string&;

bool copy_bytes(int from, int to) {
  std::array<char, 4096> chunk;
  ssize_t count = 0;
  while ((count = read(from, chunk.data(), chunk.size())) > 0 &&
         write(to, chunk.data(), count) == count) {
  }
  return count == 0;
}

bool put(int descriptor, Operand bytes) {
  return write(descriptor, bytes.data(), bytes.size()) == static_cast<ssize_t>(bytes.size());
}

bool read_file(Operand path) {
  const int file = open(path.c_str(), O_RDONLY);
  return file >= 0 && copy_bytes(file, STDOUT_FILENO);
}

bool write_file(Operand path, Operand bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0644);
  return put(file, bytes) && close(file) == 0;
}

bool list_folder(Operand path) {
  DIR* folder = opendir(path.c_str());
  while (const dirent* entry = folder == nullptr ? nullptr : readdir(folder)) {
    put(STDOUT_FILENO, entry->d_name[0] == '.' ? "" : std::string(entry->d_name) + "\n");
  }
  return folder != nullptr;
}

bool list_descriptors(Operand end) {
  for (int descriptor = 0; descriptor < std::stoi(end); ++descriptor) {
    if (fcntl(descriptor, F_GETFD) >= 0) {
      put(STDOUT_FILENO, std::to_string(descriptor) + " ");
    }
  }
  return true;
}

template <class Address>
bool reach(int family, int type, const Address& address) {
  const int socket = ::socket(family, type, 0);
  const auto* target = reinterpret_cast<const sockaddr*>(&address);
  return type == SOCK_DGRAM ? sendto(socket, "x", 1, 0, target, sizeof address) == 1
                            : connect(socket, target, sizeof address) == 0;
}

bool reach_port(int type, Operand port) {
  return reach(AF_INET, type,
               sockaddr_in{AF_INET, htons(std::stoi(port)), {htonl(INADDR_LOOPBACK)}});
}

// An abstract name starts with '@'.
bool reach_name(int type, Operand name) {
  sockaddr_un address{AF_UNIX};
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  address.sun_path[0] = name[0] == '@' ? '\0' : name[0];
  return reach(AF_UNIX, type, address);
}

// Parent and child both go on to the next action.
bool start_by_fork(Operand /*unused*/) {
  return fork() >= 0;
}

bool start_by_spawn(Operand program) {
  std::array<char*, 2> arguments = {const_cast<char*>(program.c_str()), nullptr};
  return posix_spawn(nullptr, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0;
}

bool start_threads(Operand count) {
  const auto idle = [](void* /*unused*/) -> void* {
    sleep(grade::test::k_probe_seconds);
    return nullptr;
  };
  bool is_started = true;
  for (int index = 0; index < std::stoi(count) && is_started; ++index) {
    pthread_t thread{};
    is_started = pthread_create(&thread, nullptr, idle, nullptr) == 0;
  }
  return is_started;
}

bool spin(Operand milliseconds) {
  const auto end = std::stol(milliseconds) * (CLOCKS_PER_SEC / 1000);
  while (clock() < end) {
  }
  return true;
}

bool map_memory(Operand mebibytes, int protection, int flags) {
  const std::size_t size = std::stoull(mebibytes) << 20;
  void* memory = mmap(nullptr, size, protection, flags | MAP_ANONYMOUS, -1, 0);
  if (memory != MAP_FAILED && protection != PROT_NONE) {
    std::memset(memory, 1, size);
  }
  return memory != MAP_FAILED;
}

bool write_files(Operand count) {
  bool is_written = true;
  for (int index = 0; index < std::stoi(count) && is_written; ++index) {
    is_written = write_file(std::to_string(index), "");
  }
  return is_written;
}

std::string kibibytes(Operand count) {
  std::string bytes(std::stoull(count) << 10, 'x');
  return bytes;
}

const std::map<std::string, bool (*)(Operand)>& actions() {
  static const std::map<std::string, bool (*)(Operand)> table = {
      {"read", read_file},
      {"list", list_folder},
      {"write",
       [](Operand path) {
         return write_file(path, "x");
       }},
      {"empty",
       [](Operand path) {
         return open(path.c_str(), O_RDONLY | O_TRUNC) >= 0;
       }},
      {"truncate",
       [](Operand path) {
         return truncate(path.c_str(), 0) == 0;
       }},
      {"remove",
       [](Operand path) {
         return unlink(path.c_str()) == 0;
       }},
      {"rename",
       [](Operand path) {
         return rename(path.c_str(), (path + "2").c_str()) == 0;
       }},
      {"chmod",
       [](Operand path) {
         return chmod(path.c_str(), 0) == 0;
       }},
      {"mkdir",
       [](Operand path) {
         return mkdir(path.c_str(), 0755) == 0;
       }},
      {"symlink",
       [](Operand path) {
         return symlink("target", path.c_str()) == 0;
       }},
      {"descriptors", list_descriptors},
      {"tcp",
       [](Operand port) {
         return reach_port(SOCK_STREAM, port);
       }},
      {"udp",
       [](Operand port) {
         return reach_port(SOCK_DGRAM, port);
       }},
      {"unix_stream",
       [](Operand name) {
         return reach_name(SOCK_STREAM, name);
       }},
      {"unix_datagram",
       [](Operand name) {
         return reach_name(SOCK_DGRAM, name);
       }},
      {"signal",
       [](Operand id) {
         return kill(std::stoi(id), SIGURG) == 0;
       }},
      {"trace",
       [](Operand id) {
         return ptrace(PTRACE_SEIZE, std::stoi(id), 0, 0) == 0;
       }},
      {"fork", start_by_fork},
      {"spawn", start_by_spawn},
      {"threads", start_threads},
      {"sleep",
       [](Operand milliseconds) {
         return usleep(std::stoi(milliseconds) * 1000) == 0;
       }},
      {"spin", spin},
      {"allocate",
       [](Operand size) {
         return map_memory(size, PROT_WRITE, MAP_PRIVATE);
       }},
      {"share",
       [](Operand size) {
         return map_memory(size, PROT_WRITE, MAP_SHARED);
       }},
      {"reserve",
       [](Operand size) {
         return map_memory(size, PROT_NONE, MAP_PRIVATE);
       }},
      {"print",
       [](Operand size) {
         return put(STDOUT_FILENO, kibibytes(size));
       }},
      {"complain",
       [](Operand text) {
         return put(STDERR_FILENO, text);
       }},
      {"fill",
       [](Operand size) {
         return write_file("file" + size, kibibytes(size));
       }},
      {"files", write_files},
      {"tell",
       [](Operand descriptor) {
         return put(std::stoi(descriptor), "x");
       }},
      {"echo",
       [](Operand number) {
         return copy_bytes(std::stoi(number), std::stoi(number));
       }},
      {"ignore",
       [](Operand number) {
         return signal(std::stoi(number), SIG_IGN) != SIG_ERR;
       }},
      {"raise",
       [](Operand number) {
         return raise(std::stoi(number)) == 0;
       }},
      {"not_root",
       [](Operand /*unused*/) {
         return geteuid() != 0 && getegid() != 0;
       }},
  };
  return table;
}

}  // namespace

int main(int argc, char** argv) {
  alarm(grade::test::k_probe_seconds);
  for (int index = 1; index + 1 < argc; index += 2) {
    if (!actions().at(argv[index])(argv[index + 1])) {
      std::perror(argv[index]);
      return grade::test::k_refused;
    }
  }
  return 0;
}
