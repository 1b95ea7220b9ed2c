// The workloads of processes.mjs, each solved by a plain program written for it alone, in doubles. This is the
// yardstick for rounds: what a programmer would get natively in place of writing a rule.
// Its arguments are a workload's name and sizes, as in `duel 300 300`. It prints the answer and its best time as JSON.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

// Hit points and squares are ints, and serve as indices.
#pragma GCC diagnostic ignored "-Wsign-conversion"

using Chances = std::vector<double>;  // by outcome, from 0
using Grid = std::vector<Chances>;

Chances plus(const Chances& a, const Chances& b) {
  Chances sum(a.size() + b.size() - 1);
  for (size_t i = 0; i < a.size(); ++i)
    for (size_t j = 0; j < b.size(); ++j) sum[i + j] += a[i] * b[j];
  return sum;
}

Chances times(int count, const Chances& one) {
  Chances sum{1};
  while (count-- > 0) sum = plus(sum, one);
  return sum;
}

Chances dice(int count, int sides, int bonus) {
  Chances die(sides + 1, 1.0 / sides);
  die[0] = 0;
  Chances sum = times(count, die);
  sum.insert(sum.begin(), bonus, 0.0);
  return sum;
}

// A d20 hits from `need`, and a 20 rolls the harm twice.
Chances attack(int need, const Chances& harm) {
  Chances all = times(2, harm);
  for (double& chance : all) chance /= 20;
  for (size_t i = 0; i < harm.size(); ++i) all[i] += harm[i] * (20 - need) / 20;
  all[0] += (need - 1) / 20.0;
  return all;
}

// The chance that the side that strikes first wins.
double duel(int first_hp, int second_hp, const Chances& first, const Chances& second) {
  Grid to_strike(first_hp + 1, Chances(second_hp + 1)), to_be_struck = to_strike;
  for (int x = 1; x <= first_hp; ++x) {
    for (int y = 1; y <= second_hp; ++y) {
      double dealt = 0, taken = 0;
      for (int h = 1; h < int(first.size()); ++h) dealt += first[h] * (h >= y ? 1 : to_be_struck[x][y - h]);
      for (int h = 1; h < int(second.size()) && h < x; ++h) taken += second[h] * to_strike[x - h][y];
      to_strike[x][y] = (dealt + first[0] * taken) / (1 - first[0] * second[0]);
      to_be_struck[x][y] = taken + second[0] * to_strike[x][y];
    }
  }
  return to_strike[first_hp][second_hp];
}

// Three heroes strike, and the boss then strikes one of the three places at random, whether or not that hero stands.
double heroes(int hp, int boss_hp) {
  const Chances one = attack(11, dice(1, 6, 2)), blow = attack(8, dice(2, 6, 3));
  const Grid volleys{{1}, one, times(2, one), times(3, one)};
  const int side = hp + 1;
  Grid to_strike(side * side * side, Chances(boss_hp + 1));
  Chances to_be_struck(boss_hp + 1);
  for (int party = 1; party < side * side * side; ++party) {
    int standing = 0;
    for (const int unit : {1, side, side * side}) standing += party / unit % side > 0;
    const Chances& volley = volleys[standing];
    const double unharmed = 1 - standing / 3.0 * (1 - blow[0]);
    for (int boss = 1; boss <= boss_hp; ++boss) {
      double dealt = 0, taken = 0;
      for (int h = 1; h < int(volley.size()); ++h) dealt += volley[h] * (h >= boss ? 1 : to_be_struck[boss - h]);
      for (const int unit : {1, side, side * side}) {
        const int left = party / unit % side;
        for (int h = 1; left > 0 && h < int(blow.size()); ++h)
          taken += blow[h] / 3 * to_strike[party - unit * std::min(h, left)][boss];
      }
      to_strike[party][boss] = (dealt + volley[0] * taken) / (1 - volley[0] * unharmed);
      to_be_struck[boss] = taken + unharmed * to_strike[party][boss];
    }
  }
  return to_strike.back()[boss_hp];
}

// Each unit hits on a d6 at or under its number. Both sides fire at once, and lose their last units first.
double battle(const std::vector<int>& attackers, const std::vector<int>& defenders) {
  const auto fire = [](const std::vector<int>& units) {
    Grid hits{{1}};
    for (const int number : units) hits.push_back(plus(hits.back(), {1 - number / 6.0, number / 6.0}));
    return hits;
  };
  const Grid ours = fire(attackers), theirs = fire(defenders);
  Grid wins(ours.size(), Chances(theirs.size()));
  for (int a = 1; a < int(ours.size()); ++a) {
    wins[a][0] = 1;
    for (int b = 1; b < int(theirs.size()); ++b) {
      double sum = 0;
      for (int lost = 0; lost <= b && lost < a; ++lost)
        for (int hits = 0; hits <= a; ++hits)
          sum += theirs[b][lost] * ours[a][hits] * wins[a - lost][std::max(0, b - hits)];
      wins[a][b] = sum / (1 - ours[a][0] * theirs[b][0]);
    }
  }
  return wins.back().back();
}

std::vector<int> army(std::initializer_list<std::pair<int, int>> counts_and_numbers) {
  std::vector<int> units;
  for (const auto& [count, number] : counts_and_numbers) units.insert(units.end(), count, number);
  return units;
}

// The mean number of featured prizes in so many pulls, from the whole table.
double gacha(int pulls) {
  const int most = 40 + pulls / 70;  // more prizes than this are too rare to count
  const Grid empty(most + 2, Chances(180));
  Grid now = empty;  // by prizes, then by pity + 90 * (the next is sure)
  now[0][0] = 1;
  for (int pull = 0; pull < pulls; ++pull) {
    Grid next = empty;
    for (int prizes = 0; prizes <= most; ++prizes) {
      for (int state = 0; state < 180; ++state) {
        const double here = now[prizes][state], rate = std::min(1.0, 0.006 + 0.06 * std::max(0, state % 90 - 72));
        if (here < 1e-30) continue;
        if (rate < 1) next[prizes][state + 1] += here * (1 - rate);
        next[prizes + 1][0] += here * rate * (state >= 90 ? 1 : 0.5);
        if (state < 90) next[prizes][90] += here * rate * 0.5;
      }
    }
    now = next;
  }
  double mean = 0;
  for (int prizes = 0; prizes <= most; ++prizes)
    for (const double chance : now[prizes]) mean += prizes * chance;
  return mean;
}

// The mean number of stickers that fill an album, from the table up to a tail of 10^-14.
double album(int size) {
  Chances have(size + 1);
  have[0] = 1;
  double mean = 0;
  for (double going = 1; going > 1e-14;) {
    mean += going;
    going = 0;
    for (int n = size - 1; n >= 0; --n) {
      have[n] = (have[n] * n + (n > 0 ? have[n - 1] * (size - n + 1) : 0)) / size;
      if (have[n] < 1e-40) have[n] = 0;
      going += have[n];
    }
  }
  return mean;
}

// The first of two players' chance at Snakes and Ladders, with both places in one state. A longer board repeats
// the jumps of the first hundred squares.
double snakes(int goal) {
  const std::map<int, int> jumps{{1, 38},   {4, 14},  {9, 31},  {16, 6},  {21, 42}, {28, 84}, {36, 44},
                                 {47, 26},  {49, 11}, {51, 67}, {56, 53}, {62, 19}, {64, 60}, {71, 91},
                                 {80, 100}, {87, 24}, {93, 73}, {95, 75}, {98, 78}};
  std::vector<std::array<int, 6>> to(goal);
  for (int at = 0; at < goal; ++at) {
    for (int roll = 1; roll <= 6; ++roll) {
      const int square = (at + roll) % 100, next = at + roll + (jumps.contains(square) ? jumps.at(square) - square : 0);
      to[at][roll - 1] = next > goal ? at : next;
    }
  }
  Grid wins(goal, Chances(goal, 0.5));  // for the player to move
  for (double change = 1; change > 1e-13;) {
    change = 0;
    for (int a = goal - 1; a >= 0; --a) {
      for (int b = goal - 1; b >= 0; --b) {
        double sum = 0;
        for (const int next : to[a]) sum += next == goal ? 1 : 1 - wins[b][next];
        change = std::max(change, std::abs(sum / 6 - wins[a][b]));
        wins[a][b] = sum / 6;
      }
    }
  }
  return wins[0][0];
}

// Von Neumann's NAND multiplexing, as in the PRISM benchmark suite: the chance that under a tenth of the outputs are
// wrong.
double nand(int width, int restorations) {
  Chances ones = times(width, {1 - (0.02 * 0.81 + 0.98 * 0.19), 0.02 * 0.81 + 0.98 * 0.19});
  Grid stage;  // by the ones that go in
  for (int in = 0; in <= width; ++in) {
    Grid now(in + 1, Chances(width + 1));  // by the ones left in the shuffled bundle, then by the ones so far
    now[in][0] = 1;
    for (int gate = 0; gate < width; ++gate) {
      Grid next(in + 1, Chances(width + 1));
      for (int left = 0; left <= in && left <= width - gate; ++left) {
        for (int y = 0; y <= (left > 0); ++y) {
          const double share = double(y ? left : width - gate - left) / (width - gate),
                       one = gate < in && y ? 0.02 : 0.98;
          for (int out = 0; out <= gate; ++out) {
            next[left - y][out + 1] += now[left][out] * share * one;
            next[left - y][out] += now[left][out] * share * (1 - one);
          }
        }
      }
      now = next;
    }
    stage.push_back(now[0]);
  }
  for (int pass = 0; pass < 2 * restorations; ++pass) {
    Chances next(width + 1);
    for (int in = 0; in <= width; ++in)
      for (int out = 0; out <= width; ++out) next[out] += ones[in] * stage[in][out];
    ones = next;
  }
  double reliable = 0;
  for (int out = 0; out * 10 < width; ++out) reliable += ones[out];
  return reliable;
}

int main(int count, char** arguments) {
  std::vector<int> n;
  for (int at = 2; at < count; ++at) n.push_back(std::stoi(arguments[at]));
  const std::map<std::string, std::function<double()>> workloads{
      {"duel", [&] { return duel(n[0], n[1], attack(9, dice(1, 8, 4)), attack(11, dice(2, 6, 3))); }},
      {"party",
       [&] { return duel(n[0], n[1], times(4, attack(9, dice(1, 8, 4))), times(2, attack(8, dice(2, 6, 5)))); }},
      {"heroes", [&] { return heroes(n[0], n[1]); }},
      {"battle",
       [&] { return battle(army({{n[2], 3}, {n[1], 2}, {n[0], 1}}), army({{n[5], 4}, {n[4], 3}, {n[3], 2}})); }},
      {"gacha", [&] { return gacha(n[0]); }},
      {"album", [&] { return album(n[0]); }},
      {"snakes", [&] { return snakes(n[0]); }},
      {"nand", [&] { return nand(n[0], 2); }},
  };
  const auto& work = workloads.at(arguments[1]);
  double answer = 0, best = 1e18, spent = 0;
  // As many runs as timing.mjs gives the engine.
  for (int run = 0; spent < (run < 5 ? 2000 : 400); ++run) {
    const auto start = std::chrono::steady_clock::now();
    answer = work();
    const double ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    best = std::min(best, ms);
    spent += ms;
  }
  std::printf("{\"answer\": %.15g, \"ms\": %.4f}\n", answer, best);
}
