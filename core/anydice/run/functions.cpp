#include "anydice/run/functions.hpp"

#include <algorithm>

namespace pipwise::detail::anydice {
namespace {

using Variables = std::vector<std::size_t>;

void insert(Variables& variables, std::size_t variable) {
  if (std::ranges::count(variables, variable) == 0) variables.push_back(variable);
}

void add_assigned(const Block& block, Variables& variables) {
  for (const Statement& statement : block) {
    if (statement.action == Action::assign || statement.action == Action::loop) insert(variables, statement.index);
    for (const Block& inner : statement.blocks) add_assigned(inner, variables);
  }
}

/// Collects the variables that a body may read where it has not surely assigned them.
struct ReadFinder {
  const std::vector<Variables>& inputs_of_calls;
  Budget& budget;
  Variables assigned;
  Variables found;

  void read(std::size_t variable) {
    budget.spend(row_overhead + real(assigned.size() + found.size()));
    if (std::ranges::count(assigned, variable) == 0) insert(found, variable);
  }

  void visit(const Expression& expression) {
    budget.spend(row_overhead);
    if (expression.form == Form::variable) read(expression.index);
    if (expression.form == Form::call) {
      for (const std::size_t variable : inputs_of_calls[expression.index]) read(variable);
    }
    for (const Expression& part : expression.parts) visit(part);
  }

  /// A block may not run, so what it assigns counts only inside it.
  void visit(const Block& block) {
    const std::size_t assigned_outside = assigned.size();
    for (const Statement& statement : block) {
      for (const Expression& value : statement.values) visit(value);
      if (statement.action == Action::assign || statement.action == Action::loop) assigned.push_back(statement.index);
      for (const Block& inner : statement.blocks) visit(inner);
      if (statement.action == Action::loop) assigned.pop_back();
    }
    assigned.resize(assigned_outside);
  }
};

}  // namespace

Functions::Functions(const Program& program, Budget& budget)
    : program_(program), budget_(budget), functions_(program.signatures.size()) {
  for (const Builtin& builtin : builtins()) {
    const auto found = std::ranges::find(program.signatures, builtin.signature);
    if (found == program.signatures.end()) continue;
    Function& function = functions_[static_cast<std::size_t>(found - program.signatures.begin())];
    function.builtin = &builtin;
    function.types.assign(builtin.types.data(), builtin.types.data() + std::ranges::count(builtin.signature, '?'));
  }
}

void Functions::define(const Statement& definition) {
  budget_.spend(row_overhead * real(definition.span.end - definition.span.start));
  Function function;
  function.definition = &definition;
  for (const auto& [variable, type] : definition.parameters) {
    function.types.push_back(type);
    insert(function.locals, variable);
  }
  add_assigned(definition.blocks[0], function.locals);
  functions_[definition.index] = std::move(function);
  inputs_.clear();
}

std::vector<std::string> Functions::known() const {
  std::vector<std::string> signatures;
  for (const Function& function : functions_) {
    if (function.definition) signatures.push_back(program_.signatures[function.definition->index]);
  }
  for (const Builtin& builtin : builtins()) signatures.emplace_back(builtin.signature);
  return signatures;
}

/// Functions may call one another in a ring, so this repeats until no set grows.
void Functions::find_inputs() {
  budget_.spend(row_overhead * real(functions_.size()));
  std::vector<Variables> inputs(functions_.size());
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Function& function : functions_) {
      if (!function.definition) continue;
      ReadFinder finder{inputs, budget_, {}, {}};
      for (const Parameter& parameter : function.definition->parameters) finder.assigned.push_back(parameter.variable);
      finder.visit(function.definition->blocks[0]);
      grew = grew || finder.found.size() > inputs[function.definition->index].size();
      inputs[function.definition->index] = std::move(finder.found);
    }
  }
  inputs_ = std::move(inputs);
}

const std::vector<std::size_t>& Functions::inputs(std::size_t signature) {
  if (inputs_.empty()) find_inputs();
  return inputs_[signature];
}

bool Functions::carries_over(const Function& function) {
  const Variables& read = inputs(function.definition->index);
  budget_.spend(real(read.size()) * real(function.locals.size()));
  return std::ranges::find_first_of(read, function.locals) != read.end();
}

}  // namespace pipwise::detail::anydice
