#include "grader/base/settings.hpp"

#include <gmock/gmock.h>

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"
#include "grader/base/text.hpp"
#include "tests/support/folder.hpp"

namespace grade::test {

namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Settings settings_from(const std::string& text) {
  const TemporaryFolder folder;
  return load_settings(folder.write("config.yaml", text));
}

TEST(SettingsFile, MayBeEmpty) {
  for (const char* text : {"", "# nothing yet\n", "---\n"}) {
    const Settings settings = settings_from(text);
    EXPECT_EQ(settings.run_limits.memory_bytes, 4096 * k_mebibyte);
    EXPECT_EQ(settings.run_limits.output_bytes, k_mebibyte);
    EXPECT_EQ(settings.run_limits.threads, 256U);
    EXPECT_FALSE(settings.run_limits.may_start_processes);
    EXPECT_TRUE(settings.compile_limits.may_start_processes);
    EXPECT_EQ(settings.sandbox, std::nullopt);
    EXPECT_EQ(settings.log_level, LogLevel::off);
  }
}

TEST(SettingsFile, OverridesOnlyWhatItNames) {
  const Settings settings =
      settings_from("language: zh\nsandbox: landlock\nlog_level: off\nrun: {seconds: 010}\n");
  EXPECT_EQ(settings.language, Language::zh);
  EXPECT_EQ(settings.sandbox, sandbox::Mechanism::landlock);
  EXPECT_EQ(settings.run_limits.wall_time, 10s);
  EXPECT_EQ(settings.run_limits.threads, 256U);
  EXPECT_EQ(settings.compile_limits.cpu_time, 60s);
}

TEST(SettingsFile, NamesFoldersFromItselfOrFromHome) {
  const TemporaryFolder folder;
  const Settings settings =
      load_settings(folder.write("config.yaml", "cache_folder: my cache\ntoolkit: /opt/cuda\n"));
  EXPECT_EQ(settings.cache_folder, folder.path() / "my cache");
  EXPECT_EQ(settings.toolkit, "/opt/cuda");
  if (const auto home = environment_variable("HOME")) {
    EXPECT_EQ(settings_from("toolkit: ~/cuda").toolkit, std::filesystem::path(*home) / "cuda");
  }
}

TEST(SettingsFile, ShowsAllItsFaults) {
  try {
    settings_from("langauge: zh\nsandbox: none\nrun:\n  seconds: 1.5\n  threads: 0\ndevice: [0]\n");
    FAIL() << "it was accepted";
  } catch (const InputError& error) {
    EXPECT_THAT(lines_of(error.message().values.at("faults")),
                testing::ElementsAre(HasSubstr("config.yaml:1: langauge: unknown key"),
                                     HasSubstr(":2: sandbox: 'none' is not one of"),
                                     HasSubstr(":4: run.seconds: must be a whole number"),
                                     HasSubstr(":5: run.threads: must be a number from 1"),
                                     HasSubstr(":6: device: must be a number")));
  }
}

}  // namespace

}  // namespace grade::test
