#include "grader/simulator/observers/race/race_report.hpp"

#include <utility>

#include "grader/simulator/observers/common/phrases.hpp"

namespace grade::simulator {

namespace {

// Enough for all that the log takes, of errors and of warnings.
constexpr std::size_t k_most_races = 4 * FindingLog::k_most_of_a_kind;

// A read before an atomic is the start of an atomicCAS loop, or a test that spares the atomic. One
// further down the file more likely wants the final sum.
bool reads_unfinished_sum(const Stamp& read, const Stamp& update) {
  return read.use() == Use::read && update.use() == Use::update && !read.is_in_header() &&
         update.line() != 0 && read.line() > update.line();
}

bool is_harmless_value(const Stamp& earlier, const Stamp& later) {
  // A second write of the same value, or any read beside a write that changes nothing.
  return later.is_idle() || (earlier.is_idle() && !later.is_write() && later.use() != Use::update);
}

// For two accesses of which one at least is atomic or volatile.
std::optional<Severity> severity_with_strong(const Stamp& strong, const Stamp& other) {
  const bool is_lockstep = distance_between(strong, other) == Distance::lanes;
  if (!other.is_plain()) {
    const bool are_volatile = strong.is_volatile() && other.is_volatile();
    return are_volatile && is_lockstep ? std::optional(Severity::warning) : std::nullopt;
  }
  if (other.use() == Use::signalling_write) {
    return std::nullopt;
  }
  if (strong.is_volatile() || other.is_idle()) {
    return Severity::warning;
  }
  return other.is_write() ? std::optional(Severity::error) : std::nullopt;
}

// None if the clash is no race.
std::optional<Severity> severity_of(const Clash& clash) {
  const Stamp& earlier = clash.earlier;
  const Stamp& later = clash.later;
  if (!earlier.is_write() && !later.is_write()) {
    const bool is_early =
        reads_unfinished_sum(earlier, later) || reads_unfinished_sum(later, earlier);
    return is_early ? std::optional(Severity::warning) : std::nullopt;
  }
  if (is_harmless_value(earlier, later)) {
    return std::nullopt;
  }
  std::optional<Severity> severity = Severity::error;
  if (!earlier.is_plain()) {
    severity = severity_with_strong(earlier, later);
  } else if (!later.is_plain()) {
    severity = severity_with_strong(later, earlier);
  }
  // The lane that missed the __syncwarp may have returned, and then nobody waits for it.
  return severity && clash.is_half_joined ? Severity::warning : severity;
}

bool relies_on_lockstep(const Stamp& earlier, const Stamp& later) {
  return distance_between(earlier, later) == Distance::lanes &&
         (earlier.is_volatile() || later.is_volatile());
}

const char* remedy_for(const Stamp& earlier, const Stamp& later) {
  const Distance distance = distance_between(earlier, later);
  if (relies_on_lockstep(earlier, later)) {
    return "observer.remedy_volatile";
  }
  if ((earlier.use() == Use::update && later.is_write()) ||
      (later.use() == Use::update && earlier.is_write())) {
    return "observer.remedy_set_first";
  }
  if (earlier.is_write() && later.is_write() && earlier.line() == later.line()) {
    return "observer.remedy_one_writer";
  }
  if (distance == Distance::blocks) {
    return "observer.remedy_two_kernels";
  }
  // Atomics from one warp are as likely to come from another.
  const bool has_update = earlier.use() == Use::update || later.use() == Use::update;
  return distance == Distance::warps || has_update ? "observer.remedy_syncthreads"
                                                   : "observer.remedy_syncwarp";
}

Deed deed_of(const Stamp& stamp) {
  const Action other = stamp.use() == Use::update ? Action::atomic : Action::load;
  return {stamp.is_write() ? Action::store : other, stamp.line(), stamp.block(), stamp.thread()};
}

}  // namespace

void RaceReport::add(const Clash& clash) {
  if (clash.earlier.is_write() && clash.later.is_write() &&
      clash.earlier.line() == clash.later.line() && note_rival_writers(clash.later.line())) {
    return;
  }
  const std::optional<Severity> severity = severity_of(clash);
  Race* race = severity ? race_for(clash, *severity) : nullptr;
  if (race == nullptr || race->message == nullptr) {
    return;
  }
  // __syncwarp is no remedy where the same lines also clash between warps.
  if (distance_between(clash.earlier, clash.later) > distance_between(race->earlier, race->later) ||
      race->message->key.empty()) {
    describe(*race, clash);
  }
}

RaceReport::Race* RaceReport::race_for(const Clash& clash, Severity severity) {
  const auto lines = std::minmax({clash.earlier.line(), clash.later.line()});
  for (Race& race : m_races) {
    if (race.severity == severity &&
        std::minmax({race.earlier.line(), race.later.line()}) == lines) {
      return &race;
    }
    // An unrolled warp is one habit, however many lines it has.
    if (relies_on_lockstep(race.earlier, race.later) &&
        relies_on_lockstep(clash.earlier, clash.later)) {
      return nullptr;
    }
  }
  Message* message = m_scene.log.add({"race", severity, lines.second, lines.first});
  if (message == nullptr && m_races.size() >= k_most_races) {
    return nullptr;
  }
  return &m_races.emplace_back(Race{severity, clash.earlier, clash.later, message});
}

// In a tree or a stencil each cell has one writer. Where it has several, and they have just read
// it, they are adding to it.
bool RaceReport::note_rival_writers(std::uint32_t line) {
  bool is_covered = false;
  for (Race& race : m_races) {
    const Stamp& write = race.later.is_write() ? race.later : race.earlier;
    const Stamp& read = race.later.is_write() ? race.earlier : race.later;
    if (race.message == nullptr || write.line() != line || read.is_write() ||
        read.use() == Use::update || read.line() > line) {
      continue;
    }
    if (!std::exchange(race.is_shared_counter, true)) {
      race.message->parts.back() = {"observer.remedy_atomic"};
    }
    is_covered = is_covered || race.severity == Severity::error;
  }
  return is_covered;
}

void RaceReport::describe(Race& race, const Clash& clash) const {
  race.earlier = clash.earlier;
  race.later = clash.later;
  const char* remedy =
      race.is_shared_counter ? "observer.remedy_atomic" : remedy_for(clash.earlier, clash.later);
  *race.message = {"observer.race",
                   {{"kernel", plain_name(m_scene.launch.kernel)}},
                   {deed_phrase(m_scene.launch, deed_of(clash.earlier)),
                    element_phrase(*clash.access->region, clash.offset, clash.access->bytes),
                    deed_phrase(m_scene.launch, deed_of(clash.later)), Message{remedy}}};
}

}  // namespace grade::simulator
