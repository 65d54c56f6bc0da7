#include "sandbox/child.hpp"

#include <fcntl.h>

#include <algorithm>
#include <utility>

#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
namespace process = boost::process;
#endif

namespace sandbox {

struct Child::Handle {
  process::child child;
};

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
             const std::vector<int>& inherited) {
  const auto keep_open = [&inherited](auto& /*executor*/) {
    for (const int descriptor : inherited) {
      fcntl(descriptor, F_SETFD, 0);
    }
  };
  process::child child(process::exe = program.string(), process::args = arguments,
                       process::environment(), process::std_in = process::null,
                       process::std_out = process::null, process::std_err = process::null,
                       process::extend::on_exec_setup = keep_open);
  m_handle = std::make_unique<Handle>(Handle{std::move(child)});
}

Child::~Child() {
  std::error_code ignored;
  m_handle->child.wait(ignored);
}

std::filesystem::path find_program(const std::string& name) {
  return process::search_path(name).string();
}

}  // namespace sandbox
