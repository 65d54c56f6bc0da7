#include "grader/simulator/interpreter/interpreter.hpp"
