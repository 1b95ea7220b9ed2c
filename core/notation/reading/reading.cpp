#include "notation/reading/reading.hpp"

#include "messages/en/common.hpp"
#include "messages/en/reading.hpp"
#include "notation/reading/reading_phrases.hpp"
#include "notation/syntax/amounts.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {
namespace {

/// In bytes of English: a longer reading goes in steps, in which a longer bracket gets a line of its own.
constexpr std::size_t longest_sentence = 200;
constexpr std::size_t longest_bracket = 60;

Text signed_number(Outcome number) { return (number < 0 ? "−" : "") + std::to_string(std::abs(number)); }

/// Faces one by one, but a run of four or more by its ends. Nothing if that would still be a long list.
std::vector<Text> face_list(std::span<const Outcome> faces) {
  constexpr std::size_t longest = 6;
  std::vector<Text> items;
  for (std::size_t at = 0; at < faces.size(); ++at) {
    std::size_t end = at;
    while (end + 1 < faces.size() && faces[end + 1] == faces[end] + 1) ++end;
    items.push_back(signed_number(faces[at]));
    if (end - at < 3) continue;
    items.back() = say(phrases::range, {items.back(), signed_number(faces[end])});
    at = end;
  }
  if (items.size() > longest) items.clear();
  return items;
}

bool is_logic(const Node& node) { return node.as<Chain>() && plan::is_logic(node.as<Chain>()->links[0].operation); }
bool is_claim(const Node& node) {
  return node.as<Comparison>() || node.as<Membership>() || node.as<Not>() || is_logic(node);
}

/// Whether a pool is a single die, so that its total needs no "sum of".
bool is_one_die(const Node& pool) {
  if (const auto* dice = pool.as<Dice>())
    return dice->kind != DieKind::sure && (!dice->count || dice->count->literal() == 1);
  if (const auto* group = pool.as<Group>()) return group->members.size() == 1 && is_one_die(*group->members[0]);
  if (const auto* field = pool.as<FieldOf>()) return is_one_die(*field->base);
  const auto* modified = pool.as<Modified>();
  if (!modified) return !pool.is_pool() || !(pool.as<Call>() || pool.as<Over>());
  const Modifier& last = modified->modifiers.back();
  const bool keeps_one = last.change == Change::keep && last.keeps && (!last.amount || last.amount->literal() == 1);
  return keeps_one || (is_one_die(*modified->base) && !modified->base->as<Name>() && !modified->base->as<Use>());
}

/// Whether a formula hands on several dice, also through a few names and definitions.
bool gives_several(const Node& node, int steps = 8) {
  const auto through = [&](const Node* inner) { return inner && steps > 0 && gives_several(*inner, steps - 1); };
  if (const auto* name = node.as<Name>())
    return name->value && name->value->wanted != Wanted::total && through(name->value);
  if (const auto* use = node.as<Use>()) return through(use->definition->body.get());
  if (const auto* let = node.as<Let>()) return through(let->body.get());
  if (const auto* choice = node.as<If>()) return through(choice->yes.get()) && through(choice->no.get());
  return node.is_pool() && !is_one_die(node);
}

bool reads_as_chances(const std::vector<Range>& faces) {
  const auto is_below_one = [](const Range& face) {
    const std::optional<Amount> weight = face.repeats ? amount_behind(*face.repeats) : std::nullopt;
    return weight && weight->parts.numerator < weight->parts.denominator;
  };
  return names_chances(faces) || std::ranges::all_of(faces, is_below_one);
}

class Reader {
 public:
  Reader(const Checked& line, const plan::NotedFaces& noted)
      : source_(line.program.source()), types_(line.types), noted_(noted) {}

  Text read(const Node& bracketed) {
    if (is_rolled(bracketed)) return say(phrases::whether, {claim(bracketed)});
    const Node& node = without_brackets(bracketed);
    const Instance* callee = types_[node].callee;
    const Turn turn = turn_of(bracketed);
    const bool rounds = turn == Turn::rounded || turn == Turn::rounded_unless_chance ||
                        (callee && (*callee)[without_brackets(*callee->definition->body)].rounds);
    return rounds ? say(phrases::was_rounded, {before_turn(node)}) : before_turn(node);
  }

  Text before_turn(const Node& node) {
    if (const auto* percent = node.as<Percent>()) {
      const Text amount = operand(*percent->amount);
      return percent->out_of ? say(phrases::one_in, {amount, operand(*percent->out_of)})
                             : say(phrases::percentage, {amount});
    }
    if (is_spelt_out(node)) return source_.text(node.span);
    if (const auto* comparison = node.as<Comparison>()) return compared(phrases::comparison, *comparison);
    if (is_claim(node)) return say(phrases::whether, {claim(node)});
    if (node.says_fresh) return node.as<Use>() ? used(node) : say(phrases::a_new, {named(node.word)});
    if (node.as<Name>() && node.wanted == Wanted::total && gives_several(node))
      return say(phrases::sum_of, {named(node.span)});
    if (const auto* whole = node.as<Conditioned>())
      return say(phrases::again_until, {read(*whole->formula), claim(*whole->condition)});
    if (const auto* use = node.as<Use>()) return use->reaches_dice ? say(phrases::a_roll_of, {used(node)}) : used(node);
    if (const auto* lookup = node.as<Lookup>())
      return say(phrases::with_bands,
                 {say(phrases::look_up, {operand(*lookup->subject)}), join(bands(*lookup), phrases::bands)});
    if (const auto* dice = node.as<Dice>(); dice && dice->sides && is_rolled(*dice->sides))
      return say(phrases::successes_in, {pool(node)});
    if (node.is_pool()) return is_one_die(node) || node.as<FieldOf>() ? pool(node) : say(phrases::sum_of, {pool(node)});
    if (const auto* call = node.as<Call>()) return function(*call);
    if (const auto* chain = node.as<Chain>()) return arithmetic(*chain);
    if (const auto* choice = node.as<If>()) {
      return say(phrases::condition, {claim(*choice->condition), branch(*choice->yes), read(*choice->no)});
    }
    if (const auto* let = node.as<Let>())
      return let->role == Let::Role::counter ? read(*let->body)
                                             : naming(*let) += say(phrases::then, {read(*let->body)});
    if (const auto* from = node.as<From>())
      return repeated(*from, phrases::clauses, false) +=
             say(phrases::then,
                 {say(from->is_forever ? phrases::in_the_long_run : phrases::the_result, {read(*from->give)})});
    if (const auto* record = node.as<Record>()) return fields(*record);
    if (const auto* field = node.as<FieldOf>())
      return say(phrases::field_of, {operand(*field->base), named(field->field.span)});
    if (const auto* over = node.as<Over>()) return each(*over);
    if (const auto* negation = node.as<Negation>()) {
      const Node& operand = *negation->operand;
      return operand.as<Number>() ? Text(std::string("−")) += read(operand)
                                  : say(phrases::negative, {this->operand(operand)});
    }
    if (node.as<Name>() && node.as<Name>()->is_looked_up) return phrases::looked_up;
    if (node.as<Name>()) return node.as<Name>()->is_counter ? phrases::the_rounds : named(node.span);
    if (node.literal()) return signed_number(*node.literal());
    return node.as<Quoted>() ? say(phrases::quoted, {source_.text({node.span.start + 1, node.span.end - 1})})
                             : source_.text(node.span);
  }

  /// A chance that is written as one stays so.
  Text spelt(const Node& node) {
    const std::optional<Amount> amount = written_amount(node);
    return amount && amount->spelling != Spelling::decimal ? source_.text(without_brackets(node).span) : operand(node);
  }

  Text ranges(const std::vector<Range>& ranges) {
    const bool has_chances = reads_as_chances(ranges);
    std::vector<Text> items;
    for (const Range& range : ranges) {
      Text item = spelt(*range.first);
      if (range.last) item = say(phrases::range, {item, spelt(*range.last)});
      if (range.step) item = say(phrases::steps, {item, spelt(*range.step)});
      if (range.repeats && has_chances)
        item = say(phrases::with_chance, {item, spelt(*range.repeats), Outcome{range.last != nullptr}});
      if (range.repeats && !has_chances) item = say(phrases::repeats, {item, spelt(*range.repeats)});
      items.push_back(range.is_rest ? say(phrases::the_rest, {item}) : item);
    }
    return list(items);
  }

  /// One line for each opening name, branch and band, and then for each long part.
  Text steps(const Node& whole) {
    parts_.emplace();
    std::vector<Text> lines;
    const Node* node = &without_brackets(whole);
    for (; node->as<Let>(); node = &without_brackets(*node->as<Let>()->body)) {
      if (node->as<Let>()->role != Let::Role::counter) lines.push_back(naming(*node->as<Let>()));
    }
    Phrase result = phrases::the_result;
    if (const auto* from = node->as<From>()) {
      lines.push_back(repeated(*from, new_line, true));
      node = &without_brackets(*from->give);
      if (from->is_forever) result = phrases::in_the_long_run;
    }
    const std::size_t names = lines.size();
    for (; node->as<If>(); node = &without_brackets(*node->as<If>()->no)) {
      const If& choice = *node->as<If>();
      lines.push_back(say(lines.size() == names ? phrases::first_branch : phrases::later_branch,
                          {claim(*choice.condition), branch(*choice.yes)}));
    }
    if (lines.size() > names) {
      lines.push_back(say(phrases::last_branch, {branch(*node)}));
    } else if (const auto* lookup = node->as<Lookup>()) {
      lines.push_back(say(phrases::look_up, {operand(*lookup->subject)}));
      std::ranges::move(bands(*lookup), std::back_inserter(lines));
    } else {
      lines.push_back(names > 0 ? say(result, {read(*node)}) : read(*node));
    }
    lines.insert(lines.end(), parts_->begin(), parts_->end());
    for (Text& line : std::span(lines).subspan(1)) line = line.capitalized();
    return join(lines, new_line);
  }

  /// A formula as something that is so or not.
  Text claim(const Node& bracketed) {
    const Node& node = without_brackets(bracketed);
    const auto part = [&](const Node& inner) {
      return is_logic(without_brackets(inner)) ? in_brackets(claim(inner)) : claim(inner);
    };
    if (is_rolled(bracketed)) return say(phrases::comes_up, {chance(node)});
    if (const auto* opposite = node.as<Not>()) return say(phrases::opposite, {part(*opposite->operand)});
    if (const auto* comparison = node.as<Comparison>()) return compared(phrases::statement, *comparison);
    if (const auto* membership = node.as<Membership>())
      return say(phrases::is_among, {operand(*membership->left), choices(passing(membership->tests))});
    if (!is_logic(node)) return say(phrases::not_zero, {operand(node)});
    Text text = part(*node.as<Chain>()->first);
    for (const auto& link : node.as<Chain>()->links) text += say(phrases::of(link.operation), {part(*link.operand)});
    return text;
  }

  /// In brackets if it has parts of its own.
  Text operand(const Node& bracketed) {
    const Node& node = without_brackets(bracketed);
    const auto* call = node.as<Call>();
    const bool has_clause =
        call && (!call->failures.empty() || node.is_figure() || call->function->takes.first == Takes::trial);
    const bool has_parts =
        (node.as<Chain>() && !is_spelt_out(node)) || is_claim(node) || has_clause || is_rolled(bracketed);
    return has_parts ? in_brackets(read(bracketed)) : branch(bracketed);
  }

 private:
  Turn turn_of(const Node& node) const {
    return types_[node].turn == Turn::none && node.as<Bracket>() ? turn_of(*node.as<Bracket>()->inner)
                                                                 : types_[node].turn;
  }

  bool is_rolled(const Node& node) const { return turn_of(node) >= Turn::counted; }

  /// `1/128` reads best as it is.
  bool is_spelt_out(const Node& node) const {
    return node.is_written_quotient() && node.as<Chain>()->links[0].operand->as<Number>();
  }

  Text chance(const Node& node) {
    const bool has_parts =
        (node.as<Chain>() && !is_spelt_out(node)) || node.as<If>() || node.as<Let>() || node.as<Lookup>();
    return has_parts ? in_brackets(before_turn(node)) : before_turn(node);
  }

  Text in_brackets(const Text& text) {
    if (!parts_ || text.length() <= longest_bracket) return say(phrases::bracketed, {text});
    const Text mark = "[" + std::to_string(parts_->size() + 1) + "]";
    parts_->push_back(say(phrases::part_is, {mark, text}));
    return mark;
  }

  /// Whether a name that is given these dice keeps only their total.
  static bool is_added_up(const Node& value) {
    return value.is_pool() && value.wanted == Wanted::total && gives_several(value);
  }

  /// Dice that a name, a parameter or the state is given.
  Text held(const Node& dice) { return is_added_up(dice) ? say(phrases::sum_of, {pool(dice)}) : pool(dice); }

  Text naming(const Let& let) {
    const Node& value = *let.value;
    const bool is_dice = value.is_pool() && !is_rolled(value);
    if (let.role != Let::Role::plain) {
      return say(let.role == Let::Role::start ? phrases::start_as : phrases::becomes,
                 {named(let.name), is_dice ? held(value) : branch(value)});
    }
    if (is_dice && value.has_dice && !is_added_up(value)) return say(phrases::let_roll, {named(let.name), pool(value)});
    return say(types_[value].luck == Luck::rolls ? phrases::let_rolled_value : phrases::let_value,
               {named(let.name), is_added_up(value) ? held(value) : branch(value)});
  }

  Text repeated(const From& from, Phrase separator, bool is_in_steps) {
    std::vector<Text> changes;
    for (const Let* let : opening_lets(*from.round)) changes.push_back(naming(*let));
    for (Text& change : changes) change = is_in_steps ? change.capitalized() : change;
    return say(is_in_steps ? phrases::with_steps : phrases::with_bands,
               {from.is_forever ? phrases::each_round_forever : say(phrases::each_round, {claim(*from.until)}),
                join(changes, separator)});
  }

  Text fields(const Record& record) {
    std::vector<Text> items;
    for (const NodePtr& value : record.values) {
      const Text name = source_.text(record.fields[items.size()].span);
      if (record.is_symbol) return value->literal() == 1 ? name : say(phrases::so_many, {amount(*value), name});
      items.push_back(say(phrases::field_is, {name, branch(*value)}));
    }
    return say(phrases::together, {join(items, phrases::bands)});
  }

  Text each(const Over& over) {
    return say(over.function->reading,
               {over.pool ? pool(*over.pool) : ranges(over.ranges), operand(*over.body), named(over.name)});
  }

  Text used(const Node& node) {
    const Use& use = *node.as<Use>();
    std::vector<Text> arguments;
    for (const NodePtr& argument : use.arguments) {
      const Parameter& parameter = use.definition->parameters[arguments.size()];
      const Text text =
          say(phrases::argument, {named(parameter.name), argument->is_pool() ? held(*argument) : operand(*argument)});
      arguments.push_back(
          argument->has_dice ? say(parameter.is_fresh ? phrases::rolled_anew : phrases::rolled_once, {text}) : text);
    }
    const Text name =
        node.says_fresh ? say(phrases::a_new, {named(use.definition->name)}) : named(use.definition->name);
    return arguments.empty() ? name : say(phrases::with_arguments, {name, join(arguments, phrases::bands)});
  }

  std::vector<Text> passing(const std::vector<Test>& tests) {
    std::vector<Text> items;
    for (const Test& test : tests) {
      if (test.takes_pool && gives_several(*test.value)) {
        items.push_back(say(phrases::face_among, {pool(*test.value)}));
        continue;
      }
      items.push_back(test.last ? say(phrases::range, {amount(*test.value), amount(*test.last)})
                                : say(phrases::of(test.relation).as_test, {amount(*test.value)}));
    }
    return items;
  }

  std::vector<Text> bands(const Lookup& lookup) {
    std::vector<Text> items;
    for (const auto& [tests, value] : lookup.bands)
      items.push_back(
          say(phrases::band, {tests.empty() ? phrases::any_other : choices(passing(tests)), branch(*value)}));
    return items;
  }

  /// In English, a name of one letter could be taken for a word: "a dice".
  Text named(Span name) const {
    const std::string text = source_.text(name);
    return text == "a" || text == "i" ? say(phrases::letter_name, {text}) : Text(text);
  }

  /// In brackets if it has clauses of its own.
  Text branch(const Node& bracketed) {
    const Node& node = without_brackets(bracketed);
    return node.as<If>() || node.as<Let>() || node.as<Lookup>() || node.as<Over>() || node.as<Conditioned>() ||
                   (node.as<Record>() && !node.as<Record>()->is_symbol)
               ? in_brackets(read(bracketed))
               : read(bracketed);
  }

  /// A number inside a phrase about dice, where a roll needs brackets too, unless it has a name.
  Text amount(const Node& node) {
    if (without_brackets(node).as<Use>()) return used(without_brackets(node));
    const auto* call = without_brackets(node).as<Call>();
    return node.has_dice || (call && !call->function->takes.takes_dice()) ? in_brackets(read(node)) : operand(node);
  }

  Text compared(Phrase phrase, const Comparison& comparison) {
    const Node& left = without_brackets(*comparison.left);
    const Text subject = left.as<Chain>() && !is_logic(left) && !is_spelt_out(left)
                             ? say(phrases::after_sum, {read(*comparison.left)})
                             : operand(*comparison.left);
    return say(phrase, {subject, phrases::of(comparison.test.relation).between, operand(*comparison.test.value)});
  }

  Text arithmetic(const Chain& chain) {
    Text text = operand(*chain.first);
    for (const auto& [operation, right] : chain.links) {
      text += say(phrases::of(operation), {operand(*right)});
      if (operation == Operator::floor_divide || types_[*right].link >= Link::rounded) text += phrases::rounded_down;
    }
    return text;
  }

  Text counted_faces(const std::vector<Test>& tests) { return faces(tests[0].value->span, tests, choices); }

  Text faces(Span place, const std::vector<Test>& tests, Text (*joined)(std::span<const Text>)) {
    const auto known = noted_.find(place.start);
    std::vector<Text> items = known == noted_.end() ? std::vector<Text>() : face_list(known->second);
    if (!items.empty()) return joined(items);
    items = passing(tests);
    const Text text = tests.empty() ? phrases::top_face : joined(items);
    return known != noted_.end() && known->second.empty() ? say(phrases::no_face, {text}) : text;
  }

  Text modifier(const Modifier& modifier) {
    const Text number = modifier.amount ? amount(*modifier.amount) : Text(1);
    switch (modifier.change) {
      case Change::keep:
        return say(phrases::keep(modifier.keeps, modifier.highest), {number});
      case Change::advantage:
        return modifier.highest ? phrases::advantage : phrases::disadvantage;
      case Change::reroll:
        return say(modifier.once ? phrases::reroll_once : phrases::reroll_until,
                   {faces(modifier.span, modifier.tests, list)});
      case Change::raise:
      case Change::lower:
        return say(modifier.change == Change::raise ? phrases::raise : phrases::lower, {number});
      case Change::explode:
        break;
    }
    Text text =
        say(modifier.compounds ? phrases::compound : phrases::explode, {faces(modifier.span, modifier.tests, choices)});
    if (modifier.once) text += phrases::only_once;
    if (modifier.penetrates) text += phrases::one_less;
    return text;
  }

  Text pool(const Node& node) {
    std::vector<Text> parts;
    if (const auto* dice = node.as<Dice>()) {
      const Text count = dice->count ? amount(*dice->count) : Text(1);
      if (dice->sides && is_rolled(*dice->sides))
        return say(phrases::tries_at, {count, chance(without_brackets(*dice->sides))});
      const bool rolls = dice->sides && types_[*dice->sides].luck == Luck::rolls;
      if (dice->sides && !rolls && types_[*dice->sides].kind == Kind::quotient)
        return say(phrases::sides_or_tries, {count, amount(*dice->sides)});
      return say(phrases::of(rolls ? DieKind::formula : dice->kind),
                 {count, dice->sides ? amount(*dice->sides) : ranges(dice->faces)});
    }
    if (const auto* group = node.as<Group>()) {
      for (const NodePtr& member : group->members)
        parts.push_back(group->of_totals && !member->is_pool() ? operand(*member) : pool(*member));
      return group->of_totals ? say(phrases::totals, {list(parts)}) : list(parts);
    }
    if (const auto* modified = node.as<Modified>()) {
      for (const Modifier& each : modified->modifiers) parts.push_back(modifier(each));
      const Text base = pool(*modified->base);
      const bool several = modified->base->as<Group>() != nullptr;
      return say(phrases::with_note, {several ? in_brackets(base) : base, join(parts, phrases::clauses)});
    }
    if (node.as<Use>() || node.says_fresh) return node.says_fresh ? read(node) : used(node);
    if (const auto* field = node.as<FieldOf>())
      return say(phrases::field_of, {pool(*field->base), named(field->field.span)});
    if (node.is_pool() && node.as<Call>()) return function(*node.as<Call>());
    if (node.is_pool() && node.as<Over>()) return in_brackets(each(*node.as<Over>()));
    if (node.may_be_pool() && !node.as<Name>()) return branch(node);
    return node.as<Name>() ? named(node.span) : say(phrases::as_one_die, {read(node)});
  }

  Text function(const Call& call) {
    const Signature& takes = call.function->takes;
    const bool are_numbers = !takes.takes_dice() && takes.first != Takes::trial;
    std::vector<Text> arguments;
    for (const NodePtr& each : call.arguments) {
      const Takes kind = takes.at(arguments.size());
      arguments.push_back(kind >= Takes::dice    ? pool(*each)
                          : kind == Takes::trial ? claim(*each)
                          : are_numbers          ? operand(*each)
                                                 : amount(*each));
    }
    if (are_numbers) return say(call.function->reading, {list(arguments)});
    const bool is_short = takes.usual ? arguments.size() == 1 : call.tests.empty();
    if (arguments.size() == 1) arguments.emplace_back(takes.usual.value_or(0));
    Text test = call.tests.empty() ? phrases::any_face : counted_faces(call.tests);
    if (takes.tested == Tested::against) test = phrases::of(call.relation).between;
    if (call.denies) test = say(phrases::all_but, {test});
    const Text text = say(call.function->reading, {arguments[0], arguments[1], test, Outcome{is_short}});
    return call.failures.empty() ? text : say(phrases::less_failures, {text, counted_faces(call.failures)});
  }

  const Source& source_;
  const Instance& types_;
  const plan::NotedFaces& noted_;
  /// In a reading that goes in steps, the lines of its long parts.
  std::optional<std::vector<Text>> parts_;
};

}  // namespace

Text reading_of(const Node& node, const Checked& line, const plan::NotedFaces& noted) {
  Text sentence = Reader(line, noted).read(node);
  return sentence.length() > longest_sentence ? Reader(line, noted).steps(node) : sentence;
}

Text with_clauses(Text reading, const Checked& line) {
  const Statement& statement = line.statement;
  const plan::NotedFaces none;
  Reader reader(line, none);
  const auto add = [&](const Text& clause) {
    const bool has_steps = reading.in(Locale::en).find('\n') != std::string::npos;
    reading += has_steps ? Text(new_line) += clause.capitalized() : say(phrases::then, {clause});
  };
  if (statement.given) add(say(phrases::given, {reader.claim(*statement.given)}));
  std::vector<Text> names;
  for (const Sweep& sweep : statement.sweeps)
    names.push_back(
        say(sweep.sets ? phrases::swept_everywhere : phrases::swept, {sweep.name, reader.ranges(sweep.values)}));
  if (!names.empty()) add(say(phrases::for_each, {list(names)}));
  if (const std::optional<Until>& until = statement.until)
    add(say(phrases::until, {phrases::of(until->relation).between, reader.spelt(*until->target)}));
  return reading;
}

}  // namespace pipwise::detail::notation
