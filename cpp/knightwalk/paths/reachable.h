// Whether the piece can reach a square in exactly a given number of moves.
#pragma once

#include <optional>
#include <string>

#include "knightwalk/board.h"

namespace knightwalk {

struct Reachable {
  bool reachable = false;
  // Why, in words for a learner.
  std::string reason;
};

// Whether the piece can stand on `to` after exactly `moves` moves. It costs one distance().
Reachable reachable(const Board& board, Square from, Square to, MoveCount moves);

namespace detail {

class RouteFinder;

// reachable()'s answer, where it does not need the distance. Throws Error for a bad question.
std::optional<Reachable> reachableWithoutSearch(const Board& board, Square from, Square to,
                                                MoveCount moves);

// Its answer otherwise. Throws Error if the search gave up, and the answer needs the distance.
Reachable reachableBySearch(const RouteFinder& finder, Square to, MoveCount moves);

}  // namespace detail
}  // namespace knightwalk
