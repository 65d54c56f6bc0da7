#pragma once

#include "grader/simulator/observers/race/order.hpp"
#include "grader/simulator/observers/race/race_report.hpp"
#include "grader/simulator/observers/race/word_history.hpp"

namespace grade::simulator {

// Compares an access with the history of its words, and adds it to that.
void check_access(const Access& access, WordHistory& history, Order& order, RaceReport& report);

}  // namespace grade::simulator
