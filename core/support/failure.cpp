#include "support/failure.hpp"

#include <utility>

namespace pipwise::detail {

Failure::Failure(ErrorKind kind, Text message, std::optional<Span> span, Text hint, std::vector<Edit> fixes)
    : kind(kind), message(std::move(message)), span(span), hint(std::move(hint)), fixes(std::move(fixes)) {}
Failure::Failure(const Failure& other) = default;
Failure::~Failure() = default;

void fail(ErrorKind kind, Text message, std::optional<Span> span) { fail(kind, std::move(message), span, {}); }

void fail(ErrorKind kind, Text message, std::optional<Span> span, Text hint) {
  fail(kind, std::move(message), span, std::move(hint), {});
}

void fail(ErrorKind kind, Text message, std::optional<Span> span, Text hint, std::vector<Edit> fixes) {
  throw Failure(kind, std::move(message), span, std::move(hint), std::move(fixes));
}

}  // namespace pipwise::detail
