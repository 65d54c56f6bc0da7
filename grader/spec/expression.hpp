#pragma once

#include <map>
#include <stdexcept>
#include <string>

namespace grade {

using Variables = std::map<std::string, double>;

class ExpressionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Numbers, variables, + - * /, parentheses and sqrt().
double evaluate(const std::string& expression, const Variables& variables);

}  // namespace grade
