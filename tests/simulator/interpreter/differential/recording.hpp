#pragma once

#include <filesystem>
#include <map>

#include "tests/simulator/interpreter/differential/cases.hpp"

namespace grade::simulator::differential {

constexpr int k_recording_version = 1;

// A GPU's results, by the text of their form.
struct Recording {
  struct Record {
    // Empty in a condensed record.
    Results results;
    std::uint64_t digest = 0;
  };

  std::string device;
  std::map<std::string, Record> records;
};

// As CBOR. Both throw on failure, and on another version.
Recording read_recording(const std::filesystem::path& path);
void write_recording(const Recording& recording, const std::filesystem::path& path);

// Keeps only a digest of each form that must match exactly, and drops the forms that are gone.
Recording condensed(const Recording& recording);

// Empty if the results match the record, and else how they differ.
std::string compare(const Form& form, const Results& results, const Recording::Record& record);

}  // namespace grade::simulator::differential
