#include "tests/simulator/interpreter/differential/recording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "grader/simulator/interpreter/code/bits.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator::differential {

namespace {

using std::uint64_t;

constexpr std::size_t k_most_examples = 4;

// All take as many bytes as the largest needs.
std::vector<std::uint8_t> packed(const Results& results) {
  const std::size_t bytes = (std::bit_width(std::ranges::max(results) | 1) + 7) / 8;
  std::vector<std::uint8_t> data;
  for (const uint64_t result : results) {
    for (std::size_t index = 0; index < bytes; ++index) {
      data.push_back(result >> (8 * index));
    }
  }
  return data;
}

Results unpacked(const std::vector<std::uint8_t>& data) {
  const std::size_t bytes = std::min(data.size() / k_case_count, sizeof(uint64_t));
  Results results(bytes == 0 ? 0 : k_case_count);
  for (std::size_t index = 0; index < results.size(); ++index) {
    std::memcpy(&results[index], &data[index * bytes], bytes);
  }
  return results;
}

double value_of(ptx::Type type, uint64_t bits) {
  if (type == ptx::k_f64) {
    return std::bit_cast<double>(bits);
  }
  return type == ptx::k_f32 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                            : small_to_double({type}, bits);
}

uint64_t element_of(ptx::Type type, uint64_t bits, unsigned index) {
  return bits >> (index * type.bits) & low_bits(type.bits);
}

// Where any NaN will do, each becomes all ones.
uint64_t normalised(const Form& form, uint64_t bits) {
  const ptx::Type type = ptx::find_type(form.result).value();
  for (unsigned index = 0; index < type.count; ++index) {
    if ((form.tolerance.is_any_nan || form.tolerance.is_approximate()) &&
        std::isnan(value_of(type.element(), element_of(type, bits, index)))) {
      bits |= low_bits(type.bits) << (index * type.bits);
    }
  }
  return bits;
}

uint64_t digest_of(const Form& form, Results results) {
  for (uint64_t& result : results) {
    result = normalised(form, result);
  }
  return hash_of(std::as_bytes(std::span(results)));
}

bool is_close(const Form& form, uint64_t simulated, uint64_t recorded) {
  const ptx::Type type = ptx::find_type(form.result).value();
  bool are_all_close = form.tolerance.is_approximate();
  for (unsigned index = 0; are_all_close && index < type.count; ++index) {
    const uint64_t left = element_of(type, simulated, index);
    const uint64_t right = element_of(type, recorded, index);
    const double error =
        std::fabs(value_of(type.element(), left) - value_of(type.element(), right));
    const auto units = static_cast<double>(std::max(left, right) - std::min(left, right));
    are_all_close = units <= form.tolerance.units_in_last_place || error <= form.tolerance.absolute;
  }
  return simulated == recorded || are_all_close;
}

}  // namespace

Recording read_recording(const std::filesystem::path& path) {
  const nlohmann::json file = nlohmann::json::from_cbor(std::ifstream(path, std::ios::binary));
  if (file.at("version") != k_recording_version) {
    throw std::runtime_error("the recording has another version");
  }
  Recording recording{file.at("device")};
  for (const auto& [text, record] : file.at("records").items()) {
    recording.records[text] = record.is_binary() ? Recording::Record{unpacked(record.get_binary())}
                                                 : Recording::Record{{}, record};
  }
  return recording;
}

void write_recording(const Recording& recording, const std::filesystem::path& path) {
  nlohmann::json file{{"version", k_recording_version}, {"device", recording.device}};
  for (const auto& [text, record] : recording.records) {
    file["records"][text] = record.results.empty() ? nlohmann::json(record.digest)
                                                   : nlohmann::json::binary(packed(record.results));
  }
  std::ofstream stream;
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  stream.open(path, std::ios::binary);
  nlohmann::json::to_cbor(file, stream);
  stream.close();
}

Recording condensed(const Recording& recording) {
  Recording small{recording.device};
  for (const Form& form : all_forms()) {
    Recording::Record& record = small.records[form.text] = recording.records.at(form.text);
    if (!form.tolerance.is_approximate() && !record.results.empty()) {
      record = {{}, digest_of(form, record.results)};
    }
  }
  return small;
}

std::string compare(const Form& form, const Results& results, const Recording::Record& record) {
  if (record.results.empty()) {
    return digest_of(form, results) == record.digest
               ? ""
               : "the digests differ; a full recording shows where";
  }
  std::string examples;
  std::size_t count = 0;
  const std::vector<Operands> cases = cases_for(form);
  for (std::size_t index = 0; index < k_case_count; ++index) {
    const bool is_right =
        is_close(form, normalised(form, results[index]), normalised(form, record.results[index]));
    if (!is_right && ++count <= k_most_examples) {
      examples += fmt::format("\n  {:x} gives {:x}, but {:x} on the GPU",
                              fmt::join(std::span(cases[index]).first(form.operands.size()), ", "),
                              results[index], record.results[index]);
    }
  }
  return count == 0 ? "" : fmt::format("{} cases differ:{}", count, examples);
}

}  // namespace grade::simulator::differential
