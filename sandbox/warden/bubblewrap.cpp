#include "sandbox/warden/bubblewrap.hpp"

#include "sandbox/warden/user.hpp"

namespace sandbox {

namespace fs = std::filesystem;

std::vector<std::string> bubblewrap_arguments(const Request& request, const fs::path& scratch,
                                              const std::vector<std::string>& init_arguments) {
  std::vector<std::string> line = {request.bubblewrap};
  const auto add = [&line](std::initializer_list<std::string> words) {
    line.insert(line.end(), words);
  };
  add({"--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"});
  add({"--die-with-parent", "--as-pid-1"});
  // Root makes the mounts as itself, and changes user inside.
  if (!can_leave_root()) {
    add({"--unshare-user"});
  }
  add({"--proc", "/proc"});
  for (const auto& path : request.command.readable) {
    // bwrap would make missing parents private to root.
    add({"--dir", path.parent_path(), "--ro-bind-try", path, path});
  }
  for (const auto& device : request.command.devices) {
    add({"--dir", device.parent_path(), "--dev-bind-try", device, device});
  }
  add({"--bind", scratch, "/scratch", "--chdir", "/scratch"});
  add({"--ro-bind", fs::read_symlink("/proc/self/exe"), "/init"});
  add({"--remount-ro", "/", "/init"});
  line.insert(line.end(), init_arguments.begin(), init_arguments.end());
  return line;
}

}  // namespace sandbox
