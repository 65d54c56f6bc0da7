#include "grader/base/messages.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <mutex>

#include "grader/base/files.hpp"
#include "grader/base/installation.hpp"
#include "grader/base/yaml.hpp"

namespace grade {

namespace {

Text find_text(const std::string& key) {
  static std::mutex mutex;
  static std::map<std::string, Text> texts;
  const std::scoped_lock lock(mutex);
  if (!texts.contains(key)) {
    const std::string topic = key.substr(0, key.find('.'));
    YamlFile file(installation::config_file("messages") / (topic + ".yaml"));
    for (const auto& [name, field] : file.root().entries()) {
      texts[fmt::format("{}.{}", topic, name)] = field.translations();
    }
    file.throw_if_faulty();
  }
  const auto text = texts.find(key);
  if (text == texts.end()) {
    throw std::logic_error("no text for the message " + key);
  }
  return text->second;
}

}  // namespace

std::string Catalogue::say(const Message& message) const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const Message& part : message.parts) {
    arguments.push_back(say(part));
  }
  for (const auto& [name, value] : message.values) {
    arguments.push_back(fmt::arg(name.c_str(), value));
  }
  return fmt::vformat(find_text(message.key).in(m_language), arguments);
}

std::string Catalogue::say(const std::string& key,
                           const std::map<std::string, std::string>& values) const {
  return say(Message{key, values});
}

Language language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const auto locale = environment_variable(name)) {
      return locale->starts_with("zh") ? Language::zh : Language::en;
    }
  }
  return Language::en;
}

}  // namespace grade
