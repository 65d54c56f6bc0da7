#pragma once

#include "grader/judge/result.hpp"

namespace grade {

// The share of the speed points: all at the threshold, then falling smoothly.
double speed_share(double ratio, double threshold);

// Fills in the verdict, findings and output.
Result unscored_result(const Observations& observations, std::vector<Finding> findings);

// Fills in the exercise, verdict, points, cases, speed, findings and output.
Result score(const Exercise& exercise, const Observations& observations,
             std::vector<Finding> findings);

}  // namespace grade
