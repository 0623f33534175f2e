// A piece that can move can spend two moves by going out and back, and it can never spend just one
// (invariants.h). So the possible counts are the fewest, and that plus any even number.
#include "knightwalk/paths/reachable.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "knightwalk/error.h"
#include "knightwalk/paths/distance.h"
#include "knightwalk/paths/invariants.h"
#include "knightwalk/paths/route_finder.h"

namespace knightwalk {
namespace detail {
namespace {

std::string noRouteReason(const Board& board, Square from, Square to) {
  const Square offset = to - from;
  const int unit = std::gcd(board.leap().a, board.leap().b);
  std::string cause = "no sequence of this piece's moves joins the two squares on this board.";
  if (keepsColour(board.leap()) && changesColour(offset)) {
    cause = "this piece never leaves its colour, and the target has the other colour.";
  } else if (offset.row % unit != 0 || offset.col % unit != 0) {
    cause = "this piece's row and column only change by multiples of {,}.";
  } else if (board.movesFrom(to).empty()) {
    cause = "no move lands on the target.";
  }
  return sentence("There is no route at all: " + cause, {unit});
}

const char* howToPaint(Shading shading) {
  if (shading.block == 1) {
    return shading.striped ? "This piece keeps its colour, so paint the rows light and dark in "
                             "turn. Every move changes shade"
                           : "Every move changes colour";
  }
  return shading.striped ? "Colour cannot decide for this piece, so paint the rows in stripes {,} "
                           "high, light and dark in turn. Every move changes shade"
                         : "Colour cannot decide for this piece, so paint a chessboard of blocks "
                           "{,} squares wide. Every move changes shade";
}

std::string parityReason(const Board& board, MoveCount moves) {
  const Shading shading(board.leap());
  const char* verdict = moves % 2 == 0
                            ? ", and the target has the opposite one to the start. That takes an "
                              "odd number of moves, and {,} is even."
                            : ", and the target has the same one as the start. That takes an even "
                              "number of moves, and {,} is odd.";
  return sentence(howToPaint(shading), {shading.block}) + sentence(verdict, {moves});
}

std::string lengthReason(int fewest, MoveCount moves) {
  const std::string length = sentence(fewest == 1 ? "{,} move" : "{,} moves", {fewest});
  if (moves < fewest) return "The target is too far: the shortest route takes " + length + ".";
  const std::string route =
      fewest == 0 ? "The piece starts on the target" : "The shortest route takes " + length;
  const MoveCount spare = moves - fewest;
  if (spare == 0) return route + ", so there are none to spare.";
  return route + sentence(spare == 2
                              ? ". Spend the {,} spare moves by jumping away and back."
                              : ". Spend the {,} spare moves by jumping away and back {,} times.",
                          {spare, spare / 2});
}

bool hasWrongParity(const Board& board, Square offset, MoveCount moves) {
  return Shading(board.leap()).isOdd(offset) != (moves % 2 == 1);
}

// No move gains more along an axis than the leap's longer side.
MoveCount leastMoves(const Board& board, Square offset) {
  const int apart = std::max(std::abs(offset.row), std::abs(offset.col));
  return (apart + board.leap().b - 1) / board.leap().b;
}

// Why no route has this many moves, where the number alone shows it. These reasons suggest that
// another number will do, which is true only if there is a route.
std::optional<std::string> countReason(const Board& board, Square offset, MoveCount moves) {
  if (hasWrongParity(board, offset, moves)) return parityReason(board, moves);
  if (const MoveCount least = leastMoves(board, offset); moves < least && least > 1) {
    return sentence("The target is too far: any route takes at least {,} moves.", {least});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reachable> reachableWithoutSearch(const Board& board, Square from, Square to,
                                                MoveCount moves) {
  board.requireSquare(from, "from");
  board.requireSquare(to, "to");
  if (moves < 0) {
    fail(ErrorCode::kInvalid, "moves", "must be a whole number from 0, not {}", {moves});
  }
  if (from == to && moves == 0) {
    return Reachable{true, "The piece starts on the target and stays there."};
  }
  if (board.movesFrom(from).empty()) {
    return Reachable{false, "The piece has no move from its square."};
  }

  // With no edge or hole in the way, any sum of steps is a route. The distance would tell a learner
  // more, but only the knight's comes without a search that may give up.
  const bool isOpen = board.isInfinite() && board.holes().empty();
  if (isOpen && !isPlainKnight(board) && stepsCanSumTo(board, to - from)) {
    if (const auto reason = countReason(board, to - from, moves)) return Reachable{false, *reason};
  }
  return std::nullopt;
}

Reachable reachableBySearch(const RouteFinder& finder, Square to, MoveCount moves) {
  const Board& board = finder.board();
  const Square from = finder.from();
  if (finder.gaveUp()) {
    if (const auto reason = countReason(board, to - from, moves)) {
      return {false, *reason + " The search could not tell whether there is a route at all."};
    }
  }
  const int fewest = finder.length();
  if (fewest == kNoRoute) return {false, noRouteReason(board, from, to)};
  if (hasWrongParity(board, to - from, moves)) return {false, parityReason(board, moves)};
  return {fewest <= moves, lengthReason(fewest, moves)};
}

}  // namespace detail

Reachable reachable(const Board& board, Square from, Square to, MoveCount moves) {
  if (auto answer = detail::reachableWithoutSearch(board, from, to, moves)) {
    return std::move(*answer);
  }
  return detail::reachableBySearch(detail::RouteFinder(board, from, to), to, moves);
}

}  // namespace knightwalk
