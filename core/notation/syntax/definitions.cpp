#include "notation/syntax/definitions.hpp"

#include <algorithm>
#include <map>

namespace pipwise::detail::notation {

const Definition* Definitions::find(const std::string& key) const {
  const auto found = by_key.find(key);
  if (found != by_key.end()) return found->second;
  return outer ? outer->find(key) : nullptr;
}

bool Definitions::has(std::vector<std::string> Words::* list, const std::string& key) const {
  return std::ranges::count(words.*list, key) > 0 || (outer && outer->has(list, key));
}

std::vector<const Definition*> Definitions::reached_from(const Mentioned& mentioned) const {
  if (mentioned.definitions.empty()) return {};
  std::vector<const Definition*> reached;
  std::map<std::size_t, const Definition*> by_line;
  const auto add = [&](const Mentioned& more) {
    for (const Definition* definition : more.definitions) {
      if (by_line.try_emplace(definition->line, definition).second) reached.push_back(definition);
    }
  };
  add(mentioned);
  for (std::size_t done = 0; done < reached.size();) add(reached[done++]->mentioned);
  std::ranges::transform(by_line, reached.begin(), [](const auto& placed) { return placed.second; });
  return reached;
}

}  // namespace pipwise::detail::notation
