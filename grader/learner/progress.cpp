#include "grader/learner/progress.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"
#include "sandbox/descriptor.hpp"

namespace grade {

namespace fs = std::filesystem;
using sandbox::checked;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, best_score, max_score, is_solved, attempts,
                                   hints_shown)

namespace {

constexpr int k_format = 1;

}  // namespace

void Standing::add(const Result& result) {
  if (result.verdict != Verdict::grader_error) {
    ++attempts;
    best_score = std::max(best_score, result.score);
    max_score = result.max_score;
    is_solved |= exit_status_of(result.verdict) == 0;
  }
}

fs::path progress_file() {
  const fs::path folder = user_folder("XDG_DATA_HOME", ".local/share");
  if (folder.empty()) {
    throw InputError({"learner.no_home"});
  }
  return folder / "progress.json";
}

Progress read_progress(const fs::path& file) {
  if (!fs::exists(file)) {
    return {};
  }
  try {
    const auto stored = nlohmann::json::parse(read_text_file(file));
    if (stored.at("format") == k_format) {
      return stored.at("exercises").get<Progress>();
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError({"learner.damaged", {{"file", file}}});
  }
  throw InputError({"learner.later_format", {{"file", file}}});
}

void update_progress(const fs::path& file, const std::function<void(Progress&)>& change) {
  const fs::path folder = file.parent_path();
  fs::create_directories(folder);
  const sandbox::Descriptor lock(
      checked(open(folder.c_str(), O_RDONLY | O_CLOEXEC), folder.string()));
  checked(TEMP_FAILURE_RETRY(flock(lock.get(), LOCK_EX)), "flock");
  Progress progress = read_progress(file);
  change(progress);
  const std::string draft = file.string() + ".new";
  const sandbox::Descriptor written(
      checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), draft));
  const nlohmann::json stored = {{"format", k_format}, {"exercises", progress}};
  sandbox::write_all(written.get(), stored.dump(1) + "\n");
  checked(fdatasync(written.get()), "fdatasync");
  fs::rename(draft, file);
}

}  // namespace grade
