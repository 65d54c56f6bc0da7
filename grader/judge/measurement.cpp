#include "grader/judge/measurement.hpp"

#include <algorithm>
#include <cmath>

namespace grade {

namespace {

constexpr std::size_t k_usual_rounds = 9;
constexpr std::size_t k_most_rounds = 45;
constexpr double k_hopeless_ratio = 50;
// A time slice of another process is 1 to 2 ms; an undisturbed handover is a fraction of that.
constexpr double k_contended_handover = 1e-3;
constexpr double k_noticeable_slowdown = 1.03;
constexpr double k_disturbing_slowdown = 1.25;
// Of the reference's middle half, over its median.
constexpr double k_steady_spread = 0.05;
constexpr double k_tick = 1e-6;

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  const std::size_t above = std::min(below + 1, values.size() - 1);
  return std::lerp(values[below], values[above], position - static_cast<double>(below));
}

double median(const std::vector<double>& values) {
  return quantile(values, 0.5);
}

bool straddles(const Ratio& ratio, double threshold) {
  return ratio.low <= threshold && threshold < ratio.high;
}

bool is_steady(const TrustedRounds& rounds) {
  const double spread = quantile(rounds.reference, 0.75) - quantile(rounds.reference, 0.25);
  return spread <= k_steady_spread * rounds.net_seconds();
}

// In units of the reference's own time. A slower empty round counts too: it is taken off both
// sides.
double slowdown(const TrustedRounds& during, const TrustedRounds& calm) {
  const double added = std::max(median(during.reference) - median(calm.reference),
                                median(during.empty) - median(calm.empty));
  return 1 + added / calm.net_seconds();
}

// No noise explains this: whole rounds are compared, with nothing taken off.
bool is_hopeless(const Measurement& measurement) {
  const double slowest_reference = std::ranges::max(measurement.trusted.reference);
  const double least = measurement.is_cut_short ? measurement.submission.back()
                                                : std::ranges::min(measurement.submission);
  return least > k_hopeless_ratio / 2 * slowest_reference;
}

}  // namespace

double TrustedRounds::net_seconds() const {
  return std::max(median(reference) - median(empty), k_tick);
}

bool TrustedRounds::is_contended() const {
  return median(handover) > k_contended_handover;
}

// The interval is that of the sign test at 95%, which assumes nothing about the noise's shape.
Ratio Measurement::ratio() const {
  const double empty = median(trusted.empty);
  if (is_cut_short) {
    const double least = (submission.back() - empty) / trusted.net_seconds();
    return {least, least, least};
  }
  std::vector<double> ratios;
  ratios.reserve(submission.size());
  for (std::size_t round = 0; round < submission.size(); ++round) {
    ratios.push_back(std::max(submission[round] - empty, k_tick) /
                     std::max(trusted.reference[round] - empty, k_tick));
  }
  std::ranges::sort(ratios);
  const auto count = static_cast<double>(ratios.size());
  const auto skipped = static_cast<std::size_t>(std::max(0.0, count - 1.96 * std::sqrt(count)) / 2);
  return {median(ratios), ratios[skipped], ratios[ratios.size() - 1 - skipped]};
}

bool Measurement::is_enough(double threshold) const {
  const std::size_t rounds = submission.size();
  if (is_cut_short || (rounds >= 2 && is_hopeless(*this))) {
    return true;
  }
  if (rounds == 0 || rounds % k_usual_rounds != 0) {
    return false;
  }
  return rounds >= k_most_rounds || trusted.is_contended() || !straddles(ratio(), threshold);
}

bool is_slowed(const TrustedRounds& during, const TrustedRounds& before) {
  return slowdown(during, before) > k_noticeable_slowdown;
}

Timing decide(const Measurement& measurement, const TrustedRounds& before,
              const std::optional<TrustedRounds>& after, double threshold) {
  const TrustedRounds& during = measurement.trusted;
  Timing timing;
  timing.ratio = measurement.ratio();
  timing.reference_seconds = during.net_seconds();
  timing.rounds = measurement.submission.size();
  if (after) {
    // Only what came and went with the submission is its doing.
    const double caused = std::min(slowdown(during, before), slowdown(during, *after));
    if (caused > k_disturbing_slowdown) {
      timing.outcome = Timing::Outcome::disturbed;
      return timing;
    }
    if (caused > k_noticeable_slowdown) {
      Measurement calm = measurement;
      const TrustedRounds& slower =
          median(before.reference) > median(after->reference) ? before : *after;
      calm.trusted.reference.assign(timing.rounds, median(slower.reference));
      calm.trusted.empty = slower.empty;
      // The submission's rounds may have been slowed too, so the truth lies between the two.
      timing.ratio.high = std::max(timing.ratio.high, calm.ratio().high);
      if (timing.ratio.low > threshold) {
        timing.ratio.median = std::max(timing.ratio.median, calm.ratio().median);
      }
      if (straddles(timing.ratio, threshold)) {
        timing.outcome = Timing::Outcome::undecided;
        return timing;
      }
    }
  }
  if (is_hopeless(measurement)) {
    timing.outcome = measurement.is_cut_short ? Timing::Outcome::cut_short : timing.outcome;
  } else if (measurement.is_cut_short || during.is_contended() ||
             (straddles(timing.ratio, threshold) && !is_steady(during))) {
    timing.outcome = Timing::Outcome::undecided;
  }
  return timing;
}

}  // namespace grade
