#include "notation/syntax/amount_uses.hpp"

#include <algorithm>

namespace pipwise::detail::notation {
namespace {

bool divides_by_hundred(const Chain& chain) {
  return std::ranges::any_of(chain.links, [](const Chain::Link& link) {
    return link.operation == Operator::divide && link.operand->literal() == 100;
  });
}

class AmountFinder {
 public:
  /// A name from `let` or a parameter may hold any number, so where one counts percent, all that are passed do.
  std::set<const Definition*> find(std::span<const Node* const> formulas) {
    for (const Node* formula : formulas) visit(*formula, false);
    if (has_named_percent_) waiting_.insert(waiting_.end(), passed_.begin(), passed_.end());
    while (!waiting_.empty()) {
      const Node* next = waiting_.back();
      waiting_.pop_back();
      visit(*next, true);
    }
    return std::move(found_);
  }

 private:
  void visit(const Node& node, bool is_amount) {
    const auto* use = node.as<Use>();
    if (use && is_amount && found_.insert(use->definition).second && use->definition->body)
      waiting_.push_back(use->definition->body.get());
    const auto* chain = node.as<Chain>();
    const bool counts_percent =
        (node.as<Percent>() && !node.as<Percent>()->out_of) || (chain && divides_by_hundred(*chain));
    has_named_percent_ = has_named_percent_ || (counts_percent && node.mentions.any());
    const bool is_arithmetic = node.as<Comparison>() || (chain && !plan::is_logic(chain->links[0].operation));
    const bool hands_on = is_arithmetic || node.as<Bracket>() || node.as<Negation>() || node.as<Call>() ||
                          node.as<If>() || node.as<Lookup>();
    each_child(node, [&](const Node& child) {
      if (use || (node.as<Let>() && &child == node.as<Let>()->value.get())) passed_.push_back(&child);
      const bool is_tested = node.as<If>() && &child == node.as<If>()->condition.get();
      visit(child, counts_percent || (is_arithmetic && node.has_dice) || (is_amount && hands_on && !is_tested));
    });
  }

  std::set<const Definition*> found_;
  /// Formulas that are yet to be visited as amounts.
  std::vector<const Node*> waiting_;
  /// The arguments, and the values of `let`s.
  std::vector<const Node*> passed_;
  bool has_named_percent_ = false;
};

}  // namespace

std::set<const Definition*> amounts_in(std::span<const Node* const> formulas) { return AmountFinder().find(formulas); }

}  // namespace pipwise::detail::notation
