#include <iostream>
#include <pipwise/pipwise.hpp>

int main() {
  const auto roll = std::get<pipwise::Distribution>(pipwise::evaluate("4d6").results.at(0));
  std::cout << roll.count(14) << " of " << roll.total() << '\n';
}
