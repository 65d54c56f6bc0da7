#include "grader/simulator/blas/execution.hpp"

#include <library_types.h>

#include <Eigen/Core>
#include <bit>

namespace grade::simulator::runtime {

namespace {

using Matrix = Eigen::MatrixXd;

constexpr Word k_element_cost = 8;
constexpr Word k_run_cost = 50;
constexpr Word k_batch_cost = 1000;
constexpr Word k_start_ns = 4000;
constexpr Word k_cost_per_ns = 1024;

// An operand misses its memory. A card would compute something, but the finding is all that counts.
struct Abandoned {};

template <class Function>
void with_element(Word type, Function function) {
  switch (type) {
    case CUDA_R_16F:
      return function(Eigen::half{});
    case CUDA_R_16BF:
      return function(Eigen::bfloat16{});
    case CUDA_R_32F:
      return function(float{});
    case CUDA_R_64F:
      return function(double{});
    case CUDA_R_8I:
      return function(std::int8_t{});
    case CUDA_R_32I:
      return function(std::int32_t{});
    default:
      return;
  }
}

template <class Element>
Element element_from(double value) {
  if constexpr (std::is_integral_v<Element>) {
    using Limits = std::numeric_limits<Element>;
    return static_cast<Element>(std::fmin(std::fmax(value, Limits::min()), Limits::max()));
  } else {
    return static_cast<Element>(value);
  }
}

double rounded(double value, Word rounding) {
  if (rounding == call::to_half) {
    return static_cast<double>(Eigen::half(value));
  }
  if (rounding == call::to_bfloat16) {
    return static_cast<double>(Eigen::bfloat16(value));
  }
  // TF32 drops 13 bits of a float's fraction.
  constexpr std::uint32_t k_unit = 1 << 13;
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return std::isfinite(value) ? std::bit_cast<float>((bits + k_unit / 2) / k_unit * k_unit) : value;
}

class Execution {
 public:
  Execution(Context& context, const std::string& function, const call::Blas& request)
      : m_context(context), m_function(function), m_request(request) {}

  void run(const Plan& plan) {
    const double alpha = plan.fixed_alpha ? *plan.fixed_alpha : scalar("alpha", m_request.alpha);
    const double beta = plan.fixed_beta ? *plan.fixed_beta : scalar("beta", m_request.beta);
    for (Signed batch = 0; batch < m_request.batches; ++batch) {
      charge(k_batch_cost);
      const View a = member(plan.a, batch);
      const View b = member(plan.b, batch);
      const View c = member(plan.c, batch);
      if (plan.form == Plan::Form::reduction) {
        reduce(a, b, c);
        continue;
      }
      // Before anything of its size is made.
      locate(c);
      const bool is_product = plan.form == Plan::Form::product;
      Matrix result = Matrix::Zero(c.rows, c.columns);
      if (alpha != 0) {
        result = is_product ? product(a, b) : read(a);
        result *= alpha;
      }
      if (beta != 0) {
        result += beta * read(is_product ? c : b);
      }
      write(c, result);
    }
  }

  [[nodiscard]] BlasOutcome outcome() const {
    return {k_start_ns + m_cost / k_cost_per_ns, m_result};
  }

 private:
  void charge(double cost) {
    const auto bounded = static_cast<Word>(std::min(cost, 0x1p63));
    m_context.journal.charge(bounded);
    m_cost += bounded;
  }

  static Word extent_of(const View& view) {
    const Word span = (view.rows - 1) * std::abs(view.row_step) +
                      (view.columns - 1) * std::abs(view.column_step) + 1;
    return std::min(span, k_range_bytes) * element_bytes(view.operand.type);
  }

  // The region that holds all of a view, which is not empty.
  const Region& locate(const View& view) {
    const Word address = view.operand.address;
    const Region* region = m_context.memory.find(address);
    Message message{"runtime.operand_not_on_device",
                    {{"function", m_function}, {"operand", view.name}}};
    if (region == nullptr) {
      m_context.journal.add_error("out_of_bounds", message);
      throw Failure{cudaErrorIllegalAddress};
    }
    if (!holds(*region, address, extent_of(view))) {
      message.key = "runtime.operand_out_of_bounds";
      message.values["bytes"] = std::to_string(extent_of(view));
      message.values["offset"] = std::to_string(static_cast<Signed>(address - region->address));
      message.parts = {describe(*region)};
      m_context.journal.add_error("out_of_bounds", message);
      throw Abandoned{};
    }
    require(address % element_bytes(view.operand.type) == 0, cudaErrorMisalignedAddress);
    charge(static_cast<double>(view.rows) * static_cast<double>(view.columns) * k_element_cost);
    return *region;
  }

  // Tells the observers of each run of adjacent elements.
  void announce(Action action, const Region& region, const View& view) {
    std::array axes{std::pair{std::abs(view.row_step), view.rows},
                    std::pair{std::abs(view.column_step), view.columns}};
    Signed run = 1;
    for (int pass = 0; pass < 2; ++pass) {
      for (auto& [step, count] : axes) {
        if (step == run) {
          run *= std::exchange(count, 1);
        }
      }
    }
    const Word size = element_bytes(view.operand.type);
    charge(static_cast<double>(axes[0].second * axes[1].second) * k_run_cost);
    for (Signed column = 0; column < axes[1].second; ++column) {
      for (Signed row = 0; row < axes[0].second; ++row) {
        const Word offset = (row * axes[0].first + column * axes[1].first) * size;
        m_context.announce(action, region, view.operand.address + offset, run * size);
      }
    }
  }

  // Moves a view's elements to or from a matrix, which is made as large for a load.
  void transfer(Action action, const View& view, Matrix& matrix) {
    const Region& region = locate(view);
    announce(action, region, view);
    matrix.resize(view.rows, view.columns);
    std::byte* start = region.data + (view.operand.address - region.address);
    const Signed first = (view.rows - 1) * std::max<Signed>(0, -view.row_step) +
                         (view.columns - 1) * std::max<Signed>(0, -view.column_step);
    with_element(view.operand.type, [&]<class Element>(Element element) {
      for (Signed column = 0; column < view.columns; ++column) {
        for (Signed row = 0; row < view.rows; ++row) {
          const Signed index = first + row * view.row_step + column * view.column_step;
          std::byte* place = start + index * sizeof element;
          if (action == Action::load) {
            std::memcpy(static_cast<void*>(&element), place, sizeof element);
            matrix(row, column) = static_cast<double>(element);
          } else {
            element = element_from<Element>(matrix(row, column));
            std::memcpy(place, &element, sizeof element);
          }
        }
      }
    });
  }

  Matrix read(const View& view) {
    if (view.rows == 0 || view.columns == 0) {
      return {view.rows, view.columns};
    }
    Matrix matrix;
    transfer(Action::load, view, matrix);
    return matrix;
  }

  void write(const View& view, Matrix& matrix) {
    transfer(Action::store, view, matrix);
  }

  double scalar(const char* name, Word bits) {
    if (m_request.scalars_on_device == 0) {
      return std::bit_cast<double>(bits);
    }
    return read({name, {bits, m_request.scalar_type}, 1})(0, 0);
  }

  View member(View view, Signed batch) {
    Word& address = view.operand.address;
    if (m_request.is_indirect == 0) {
      address += Word{element_bytes(view.operand.type)} * view.operand.batch_stride * batch;
      return view;
    }
    const Word entry = address + batch * sizeof address;
    const Region& region = locate({view.name, {entry, CUDA_R_64F}, 1});
    m_context.announce(Action::load, region, entry, sizeof address);
    std::memcpy(&address, region.data + (entry - region.address), sizeof address);
    return view;
  }

  Matrix product(const View& a, const View& b) {
    std::array factors{read(a), read(b)};
    charge(static_cast<double>(a.rows * a.columns) * static_cast<double>(b.columns) / 2);
    if (m_request.rounding != call::no_rounding) {
      for (Matrix& factor : factors) {
        factor = factor.unaryExpr([&](double value) { return rounded(value, m_request.rounding); });
      }
    }
    return factors[0] * factors[1];
  }

  void reduce(const View& a, const View& b, const View& c) {
    const Matrix x = read(a);
    if (m_request.routine == call::dot) {
      m_result = x.cwiseProduct(read(b)).sum();
    } else if (m_request.routine == call::nrm2) {
      m_result = x.col(0).blueNorm();
    } else if (m_request.routine == call::asum) {
      m_result = x.cwiseAbs().sum();
    } else if (x.size() > 0) {
      const double sign = m_request.routine == call::iamax ? 1 : -1;
      Eigen::Index index = 0;
      (sign * x.col(0).cwiseAbs()).maxCoeff(&index);
      m_result = static_cast<double>(index + 1);
    }
    if (m_request.scalars_on_device != 0) {
      Matrix result = Matrix::Constant(1, 1, m_result);
      write(c, result);
    }
  }

  Context& m_context;
  const std::string& m_function;
  const call::Blas& m_request;
  Word m_cost = 0;
  double m_result = 0;
};

}  // namespace

Word element_bytes(Word type) {
  Word bytes = 0;
  with_element(type, [&bytes](auto element) { bytes = sizeof element; });
  return bytes;
}

BlasOutcome execute(Context& context, const std::string& function, const call::Blas& request,
                    const Plan& plan) {
  Execution execution(context, function, request);
  try {
    execution.run(plan);
  } catch (const Abandoned&) {
    context.memory.write_back();
    return {};
  }
  context.memory.write_back();
  return execution.outcome();
}

}  // namespace grade::simulator::runtime
