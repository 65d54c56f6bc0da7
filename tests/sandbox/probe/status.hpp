#pragma once

namespace grade::test {

// The probe's exit status when the system refuses an action.
constexpr int k_refused = 40;
// The probe ends itself after this long, should a broken sandbox let it run.
constexpr int k_probe_seconds = 60;

}  // namespace grade::test
