/// The kinds of slip. pattern.hpp has the syntax and the parts. A list is applied from top to bottom.
#pragma once

#include "evaluate/advice/pattern.hpp"

namespace pipwise::detail::advice::slips {

// clang-format off
/// A roll in plain words, or as other rollers spell it, becomes notation.
inline constexpr Slip words[] = {
    // Numbers and dice.
    {"one(s|)", "1", {"reroll ones", "reroll 1"}},
    {"two(s|)", "2", {"two d6", "2 d6"}},
    {"three(s|)", "3", {"best three", "best 3"}},
    {"four(s|)", "4", {"four d6", "4 d6"}},
    {"five(s|)", "5", {"explode on fives", "explode on 5"}},
    {"six(es|)", "6", {"count sixes", "count 6"}},
    {"eight(s|)", "8", {"eight d6", "8 d6"}},
    {"ten(s|)", "10", {"ten d10", "10 d10"}},
    {"twenty", "20", {"twenty-sided", "20-sided"}},
    {"(<count>|a|an) <sides> (-|) sided (dice|die|)", "<count>d<sides>", {"3 6-sided dice", "3d6"}},
    {"<count> (dice|die) (with|of) <sides> (sides|faces)", "<count>d<sides>", {"2 dice with 8 sides", "2d8"}},
    {"<dice>('|)s", "<dice>", {"3d6's", "3d6"}},
    {"<n>('|)s", "<n>", {"reroll 1s", "reroll 1"}},
    {"(<count>|)d (\\(|[) <n> ,<text>(\\)|]|})", "<count>d{<n>,<text>}", {"2d(1,2,3)", "2d{1,2,3}"}},
    {"(the )", "", {"drop the lowest", "drop lowest"}},
    {"(what is|(average|mean|sum|total|probability|chance|odds) (of|that|)|roll(ing|)|throw|掷|投|骰) (an|a|) <pool>",
     "<pool>", {"what is 3d6", "3d6"}},
    {"^(=|roll) ", "", {"=3d6", "3d6"}},
    {"(;|.|?|=) $", "", {"3d6?", "3d6"}},
    {"<pool> (\\(|[) <before_rule><text>(\\)|])", "<pool> <text>", {"4d6 (drop lowest)", "4d6 drop lowest"}},

    // Picking among rolls.
    {"of <count> d<sides>", "of <count>d<sides>", {"best of 2 d20", "best of 2d20"}},
    {"of \\( <pool> \\)", "of <pool>", {"best of (4d6)", "best of 4d6"}},
    {"of <pool1> (and|or|,) <pool2> (,|) (and|or|,) <pool>", "of {<pool1> + <pool2> + <pool>}",
     {"best 2 of d6, d8 and d10", "best 2 of {d6 + d8 + d10}"}},
    {"of {<text>} (,|) (and|or|,) <pool2>", "of {<text> + <pool2>}",
     {"best 2 of {d4 + d6 + d8} and d10", "best 2 of {d4 + d6 + d8 + d10}"}},
    {"<highest> (1|) <among> <term> (and|or|,) <term2>", "max(<term>, <term2>)",
     {"higher of d6 and d8", "max(d6, d8)"}},
    {"<lowest> (1|) <among> <term> (and|or|,) <term2>", "min(<term>, <term2>)",
     {"lower of d6+1 or d8", "min(d6+1, d8)"}},
    {"<n> (of|from) <pool1> (and|,) <pool2>", "<n> of {<pool1> + <pool2>}",
     {"best 2 of 2d6 and d8", "best 2 of {2d6 + d8}"}},
    {"<n> (of|from) <pool1> + <pool2>", "<n> of {<pool1> + <pool2>}", {"best 2 of 2d6 + d8", "best 2 of {2d6 + d8}"},
     "<n> of <pool1> + <pool2>", "best 2 of 2d6 + d8"},

    // Dropping and keeping.
    {"<pool> <joiner> <drop> (<lowest> and <highest>|<highest> and <lowest>) <noun>", "<pool>dl1dh1",
     {"5d6 drop lowest and highest", "5d6dl1dh1"}},
    {"<pool> <joiner> <drop> (<n>|) (<lowest>|l) (<n>|) <noun>", "<pool>dl<n>", {"4d6 drop lowest", "4d6dl1"}},
    {"<pool> <joiner> <drop> (<n>|) (<highest>|h) (<n>|) <noun>", "<pool>dh<n>",
     {"4d6, discard 2 highest dice", "4d6dh2"}},
    {"<drop> (<n>|) <lowest> (<n>|) <noun> <among> <pool>", "<pool>dl<n>", {"drop lowest of 4d6", "4d6dl1"}},
    {"<drop> (<n>|) <highest> (<n>|) <noun> <among> <pool>", "<pool>dh<n>", {"remove highest 2 from 5d6", "5d6dh2"}},
    {"<pool> <joiner> (<keep>|) (<n>|) <highest> (<n>|) <noun>", "<pool>kh<n>", {"4d6 keep best 3", "4d6kh3"}},
    {"<pool> <joiner> (<keep>|) (<n>|) <lowest> (<n>|) <noun>", "<pool>kl<n>", {"2d20 take lower", "2d20kl1"}},
    {"(<keep> |)(<n> |)<highest> (<n>|) <noun> <among> <pool>", "<pool>kh<n>", {"best 3 of 4d6", "4d6kh3"}},
    {"(<keep> |)(<n> |)<lowest> (<n>|) <noun> <among> <pool>", "<pool>kl<n>", {"worst of 2d20", "2d20kl1"}},
    {"<pool> <joiner> (drop|discard|remove) <n> <noun>", "<pool>dl<n>", {"4d6 drop 1", "4d6dl1"}},
    {"<pool> <joiner> (keep|take|pick|choose|取) <n> <noun>", "<pool>kh<n>", {"4d6 keep 3", "4d6kh3"}},
    {"<pool> (h|b)<n>", "<pool>kh<n>", {"4d6b3", "4d6kh3"}},
    {"<pool>h", "<pool>kh1", {"2d20h", "2d20kh1"}},
    {"<pool> w<n>", "<pool>kl<n>", {"4d6w2", "4d6kl2"}},
    {"<pool> l<n>", "<pool>kl<n>", {"4d6l1", "4d6kl1"}, "<pool>dl<n>", "4d6dl1"},
    {"<pool>l", "<pool>kl1", {"2d20l", "2d20kl1"}},
    {"middle (<n>|) <among> <pool>", "middle(<pool>, <n>)", {"middle of 3d20", "middle(3d20, 1)"}},
    {"({ 1 , 2 , 3 }|{ 1 .. 3 }) @ <pool>", "<pool>kh3", {"{1,2,3}@4d6", "4d6kh3"}},
    {"{ 1 (, 2|.. 2) } @ <pool>", "<pool>kh2", {"{1..2}@3d6", "3d6kh2"}},
    {"{ 1 .. <n> } @ <pool>", "<pool>kh<n>", {"{1..4}@6d6", "6d6kh4"}},
    {"{ <n> , <m> } @ <pool>", "(let p = <pool> in nth(p, <n>) + nth(p, <m>))",
     {"{1,3}@4d6", "(let p = 4d6 in nth(p, 1) + nth(p, 3))"}},
    {"<n> @ <pool>", "nth(<pool>, <n>)", {"2@3d6", "nth(3d6, 2)"}},
    {"(with |)(advantage|adv|优势) (on|) <dice>", "<dice> adv", {"advantage on d20", "d20 adv"}},
    {"(with |)(disadvantage|dis|劣势) (on|) <dice>", "<dice> dis", {"with disadvantage d20", "d20 dis"}},
    {"2d<sides> (with|) (advantage|adv)", "2d<sides>kh1", {"2d20 with advantage", "2d20kh1"}},
    {"2d<sides> (with|) (disadvantage|dis)", "2d<sides>kl1", {"2d20 dis", "2d20kl1"}},

    // Comparisons and arithmetic.
    {"on <n>+", "on >= <n>", {"5d6 count on 5+", "5d6 count on >= 5"}},
    {"<n> (or|and) (more|higher|better|above|greater|up)", ">= <n>", {"2d6 7 or more", "2d6 >= 7"}},
    {"<n> (or|and) (less|lower|fewer|below|under)", "<= <n>", {"2d6 4 or less", "2d6 <= 4"}},
    {"(is |)(at least|(vs(.|) |against |)(dc|ac)|大于等于) <n>", ">= <n>", {"d20 vs dc 15", "d20 >= 15"}},
    {"(is |)(at most|小于等于) <n>", "<= <n>", {"2d6 at most 4", "2d6 <= 4"}},
    {"(is |)((greater|more|higher) than|above|beats|大于) <n>", "> <n>", {"d20 beats 10", "d20 > 10"}},
    {"(is |)((less|lower|fewer) than|below|under|小于) <n>", "< <n>", {"d100 under 45", "d100 < 45"}},
    {"(equals|(is |)equal to|等于)", "=", {"2d6 equals 7", "2d6 = 7"}},
    {"(plus|加)", "+", {"d6 plus 2", "d6 + 2"}},
    {"(minus|减)", "-", {"d6 minus 2", "d6 - 2"}},
    {"(multiplied by|乘以)", "*", {"d6 multiplied by 2", "d6 * 2"}},
    {"(divided by|除以)", "/", {"d6 divided by 2", "d6 / 2"}},
    {"<pool> times <n>", "<pool> * <n>", {"2d6 times 10", "2d6 * 10"}},
    {"half (of|) <pool>", "<pool>/2", {"half of 8d6", "8d6/2"}},
    {"<pool> (half|halved)", "<pool>/2", {"8d6 halved", "8d6/2"}},
    {"^<n> (x|times) <kept_pool>$", "<kept_pool>", {"6x4d6kh3", "4d6kh3"}, "<n>d(<kept_pool>)", "6d(4d6kh3)"},
    {"^<pool> <n> times$", "<pool>", {"2d6 3 times", "2d6"}, "<n>d(<pool>)", "3d(2d6)"},
    {"^<kept_pool> (x|times) <n>$", "<kept_pool>", {"4d6kh3 x 6", "4d6kh3"}, "<n>d(<kept_pool>)", "6d(4d6kh3)"},

    // Rules and chances.
    {"if \\( <text> (,|;) <text2> (,|;) <text3> \\)", "(if <text> then <text2> else <text3>)",
     {"IF(d20>10, 2d6, 0)", "(if d20>10 then 2d6 else 0)"}},
    {"then '<text>'", "then \"<text>\"", {"then 'hit'", "then \"hit\""}},
    {"else '<text>'", "else \"<text>\"", {"else 'miss'", "else \"miss\""}},
    {"<n> (out |)of <m>", "<n> in <m>", {"1 out of 128", "1 in 128"}},
    {"<n> <chance>", "<n> (<chance>)", {"100 1/128", "100 (1/128)"}},
    {"(, forever|until forever|for ever) give", " forever give", {"x = d6, forever give x", "x = d6 forever give x"}},
    {"% chance", "%", {"5% chance", "5%"}},
    {"pow\\( <text> , <text2> \\)", "((<text>)^(<text2>))", {"pow(2, d6)", "((2)^(d6))"}},
    {"(sum|total)\\( <pool> \\)", "(<pool>)", {"sum(3d6)", "(3d6)"}},
    {"(is |)between <n> and <m>", "is <n>..<m>", {"d20 between 5 and 10", "d20 is 5..10"}},
    {"^<pool> in <n>..", "<pool> is <n>..", {"d20 in 5..10", "d20 is 5..10"}},
    {"^<pool> in {", "<pool> is {", {"d20 in {1, 2}", "d20 is {1, 2}"}},

    // Rerolling, exploding and counting.
    {"<pool> <joiner> <reroll> (<n>|) <lowest> (<n>|) <noun> (once|)", "reroll(<pool>, <n>)",
     {"4d6 reroll lowest once", "reroll(4d6, 1)"}},
    {"<reroll> (on|all|any|) (an|a|) 1 (and|or|,|&) 2", "<reroll> <= 2", {"2d6 reroll 1 and 2", "2d6 reroll <= 2"}},
    {"<reroll> (on|) 1 (-|to) <n>", "<reroll> <= <n>", {"2d6 reroll 1-2", "2d6 reroll <= 2"}},
    {"^<reroll> (<relation>|) <m> (on|in|of|for) <pool>", "<pool> <reroll> <relation><m>",
     {"reroll 1 on 4d6", "4d6 reroll 1"}},
    {"<pool> <joiner> <reroll> (on|all|any|if|) (an|a|) (<relation>|) <m> once", "<pool>ro<relation><m>",
     {"2d6 reroll 1 once", "2d6ro1"}},
    {"<pool> <joiner> <reroll> (on|all|any|if|) (an|a|) (<relation>|) <m>", "<pool>ro<relation><m>",
     {"4d6 reroll 1", "4d6ro1"}, "<pool>rr<relation><m>", "4d6rr1"},
    {"<pool> <joiner> <explode> (dice|) (on|) (an|a|) (<relation>|) <m>", "<pool>!<relation><m>",
     {"3d6 explode on 5", "3d6!5"}},
    {"<pool> <joiner> <explode> (dice|on <highest>|)", "<pool>!", {"3d6 exploding", "3d6!"}},
    {"<explode> <pool> (on (<relation>|) <m>|)", "<pool>!<relation><m>", {"exploding d6", "d6!"}},
    {"<dice>cs<relation><m>(x|!)$", "<dice>!cs<relation><m>", {"5d10cs>=8!", "5d10!cs>=8"}},
    {"<dice>cs<relation><m>(x|!)<text>$", "<dice>!<text>cs<relation><m>", {"5d10cs>=8x>=9", "5d10!>=9cs>=8"}},
    {"(count|number of|how many) (<relation>|) <m> (in|of|on) <pool>", "<pool>cs<relation><m>",
     {"count 6 in 5d6", "5d6cs6"}},
    {"<pool> <joiner> (count(ing|)|success(es|) (on|)) (<relation>|) <m>", "<pool>cs<relation><m>",
     {"5d6 successes on >= 5", "5d6cs>=5"}},
    {"^count <pool> <relation> <m>$", "<pool>cs<relation><m>", {"count 5d6 >= 5", "5d6cs>=5"}},
    {"[ <pool1> , <pool2> ]", "{<pool1> + <pool2>}", {"[2d6, d8]", "{2d6 + d8}"}},
    {"{ <kept_pool> }$", "<kept_pool>", {"{4d6kh3}", "4d6kh3"}},
    {"[ <pool> ]", "<pool>", {"[3d6]", "3d6"}},
    {"[ max<text>]", "max<text>", {"[max(d6, d8)]", "max(d6, d8)"}},
    {"[ min<text>]", "min<text>", {"[min(d6, d8)]", "min(d6, d8)"}},
};

/// The notation's modifiers become AnyDice's calls.
inline constexpr Slip calls[] = {
    {"(1|)d<sides> (with|) adv(antage|)", "[highest 1 of 2d<sides>]", {"d20 advantage", "[highest 1 of 2d20]"}},
    {"(1|)d<sides> (with|) dis(advantage|)", "[lowest 1 of 2d<sides>]", {"d20 dis", "[lowest 1 of 2d20]"}},
    {"{<pool1> + <pool2>}k(h|)<n>", "[highest <n> of <pool1> and <pool2>]",
     {"{2d6 + d8}kh2", "[highest 2 of 2d6 and d8]"}},
    {"{<pool1> + <pool2>}kl<n>", "[lowest <n> of <pool1> and <pool2>]", {"{2d6 + d8}kl2", "[lowest 2 of 2d6 and d8]"}},
    {"max\\( <term> , <term2> \\)", "[highest of <term> and <term2>]", {"max(d6, d8)", "[highest of d6 and d8]"}},
    {"min\\( <term> , <term2> \\)", "[lowest of <term> and <term2>]", {"min(d6, d8)", "[lowest of d6 and d8]"}},
    {"<dice>kl(<n>|)", "[lowest <n> of <dice>]", {"2d20kl", "[lowest 1 of 2d20]"}},
    {"<dice>k(h|)(<n>|)", "[highest <n> of <dice>]", {"4d6kh3", "[highest 3 of 4d6]"}},
    {"<dice>dl(<n>|)", "[highest <count_less_n> of <dice>]", {"4d6dl1", "[highest 3 of 4d6]"}},
    {"<dice>dh(<n>|)", "[lowest <count_less_n> of <dice>]", {"4d6dh1", "[lowest 3 of 4d6]"}},
    {"<dice>!$", "<count>d[explode d<sides>]", {"3d6!", "3d[explode d6]"}},
    {"d[explode<text>]", "[explode<text>]", {"d[explode d6]", "[explode d6]"}},
    {"<dice>cs<relation><m>", "<count>d(d<sides> <relation> <m>)", {"5d6cs>=5", "5d(d6 >= 5)"}},
    {"<dice>cs<m>", "[count <m> in <dice>]", {"5d6cs6", "[count 6 in 5d6]"}},
    {"middle\\(<dice>, <n>\\)", "[middle <n> of <dice>]", {"middle(3d20, 1)", "[middle 1 of 3d20]"}},
    {"<dice>r(r|)1", "<count>d{2..<sides>}", {"4d6r1", "4d{2..6}"}},
};

/// What other languages have taught the fingers, in an AnyDice program.
inline constexpr Slip spelling[] = {
    {"(//|^#|^--) <text>$", "\\ <text> \\", {"// a note", "\\ a note \\"}},
    {"<keyword>", "<keyword>", {"OUTPUT 3d6", "output 3d6"}},
    {"(<count>|)(d|w)%", "<count>d100", {"2d%", "2d100"}},
    {"(<count>|)(d|w)<m>", "<count>d<m>", {"3W6", "3d6"}},
    {"<count>df", "<count>d{-1..1}", {"4df", "4d{-1..1}"}},
    {"^(print|out|input|output (:|;|=|output))", "output", {"print 3d6", "output 3d6"}},
    {"==", "=", {"d6 == 6", "d6 = 6"}},
    {"=>", ">=", {"d6 => 5", "d6 >= 5"}},
    {"=<", "<=", {"d6 =< 2", "d6 <= 2"}},
    {"&&", "&", {"A && B", "A & B"}},
    {"\\|\\|", "|", {"A || B", "A | B"}},
    {"(;|,|+) $", "", {"output 3d6,", "output 3d6"}},
    {"count <n> ,<text> in", "count {<n>,<text>} in", {"[count 5, 6 in 4d6]", "[count {5, 6} in 4d6]"}},
    {"^output count <text>$", "output [count <text>]", {"output count 6 in 4d6", "output [count 6 in 4d6]"}},
    {"^output absolute <text>$", "output [absolute <text>]", {"output absolute d6-d6", "output [absolute d6-d6]"}},
    {"<n> x <kept_pool>", "<kept_pool>", {"6 x 4d6k3", "4d6k3"}},
    {"<kept_pool> x <n>", "<kept_pool>", {"4d6k3 x 6", "4d6k3"}},
    {"<n> x [<keyword><text>]", "[<keyword><text>]", {"6 x [highest 3 of 4d6]", "[highest 3 of 4d6]"}},
    {"<term> x <term2>", "<term> * <term2>", {"2d6 x 10", "2d6 * 10"}},
    {"* (0|).5", "/ 2", {"8d6 * 0.5", "8d6 / 2"}},
    {"* 1.5", "* 3 / 2", {"2d6 * 1.5", "2d6 * 3 / 2"}},
    {"over <n> (..|to|-) <m>", "over {<n>..<m>}", {"loop N over 1 to 5", "loop N over {1..5}"}},
    {"named ('<text>'|<text>) $", "named \"<text>\"", {"output d6 named attack", "output d6 named \"attack\""}},
    {"^output <text>, <pool>", "output <text> output <pool>", {"output d6, d8", "output d6 output d8"}},
    {"[<text>$", "[<text>]", {"output [highest 3 of 4d6", "output [highest 3 of 4d6]"}},
};

/// Words that change nothing become a name or a label.
inline constexpr Slip notes[] = {
    {"^<note> (-|) <dice><text>$", "<note>: <dice><text>", {"attack d20+5", "attack: d20+5"}},
    {"^<note> (-|) <dice>$", "<note>: <dice>", {"damage - 2d6", "damage: 2d6"}},
    {"^<note>\\ \\(<text>\\)$", "<note>: (<text>)", {"fire (2d6+1)", "fire: (2d6+1)"}},
    {"^<note> <n> *<text>$", "<note>: <n>*<text>", {"gold 10*2d6", "gold: 10*2d6"}},
    {"<term> \\( <note> \\)", "<term> [<note>]", {"2d6 (fire)", "2d6 [fire]"}},
    {"<term> <note> +", "<term> [<note>] +", {"2d6 fire + d4", "2d6 [fire] + d4"}},
    {"<term> <note> $", "<term> [<note>]", {"2d6 fire", "2d6 [fire]"}},
};

/// Words alone on a line of an AnyDice program become a comment.
inline constexpr Slip program_notes[] = {
    {"^<note>$", "\\ <note> \\", {"my first program", "\\ my first program \\"}},
};

/// The lines of an AnyDice program take the shape of the notation's.
inline constexpr Slip as_notation[] = {
    {"^ \\\\<text>\\\\ $", "# <text>", {"\\a note\\", "# a note"}},
    {"^ <note> : <text>$", "<note> = <text>", {"STAT: 3d6", "STAT = 3d6"}},
    {"^ (output|ouput|outpt|ouptut) (:|) ", "", {"output 3d6", "3d6"}},
};

/// A rule comes out of the brackets that made it a label.
inline constexpr Slip label_as_rule[] = {
    {"<pool> [ <before_rule><text>]", "<pool> <text>", {"4d6 [drop lowest]", "4d6 drop lowest"}},
};
// clang-format on

}  // namespace pipwise::detail::advice::slips
