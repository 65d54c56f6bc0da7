#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "grader/judge/result.hpp"

namespace grade {

// How far a learner has come with one exercise.
struct Standing {
  double best_score = 0;
  double max_score = 0;
  // Some verdict was `accepted` or `correct`.
  bool is_solved = false;
  int attempts = 0;
  int hints_shown = 0;

  // A grader_error is no attempt.
  void add(const Result& result);
};

// By exercise.
using Progress = std::map<std::string, Standing>;

// ~/.local/share/grade/progress.json, unless XDG_DATA_HOME says otherwise.
std::filesystem::path progress_file();

// Empty if there is no file yet. Throws InputError if it is damaged or of a later format.
Progress read_progress(const std::filesystem::path& file);

// Safe against other processes and against a crash. A file that cannot be read is left as it is.
void update_progress(const std::filesystem::path& file,
                     const std::function<void(Progress&)>& change);

}  // namespace grade
