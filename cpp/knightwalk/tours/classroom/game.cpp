#include "knightwalk/tours/classroom/game.h"

#include <utility>

#include "knightwalk/tours/construction/construction.h"
#include "knightwalk/tours/existence/existence.h"
#include "knightwalk/tours/free_squares.h"
#include "knightwalk/tours/solver/decide.h"
#include "knightwalk/tours/solver/proof_wording.h"

namespace knightwalk::detail {
namespace {

// These decide which hints are certain, so they are the same on every machine. Above so many
// squares, the steps would not cover the solver's first few rounds.
constexpr int kHintSteps = 30'000'000;
constexpr int kMaxHintSquares = 400'000;

// A game so far. The piece has gone from `start` to `head`.
struct Game {
  const Board& board;
  bool closed;
  int start;
  int head;
  FreeSquares free;
};

// A square next to the head that has no exit must be visited now, and then ends the game.
std::optional<Sentence> trapWarning(const Game& game) {
  if (game.free.count() == 1) return std::nullopt;
  for (const auto [move, square] : game.free.exitEdges(game.head)) {
    if (game.free.exits(square) != 0) continue;
    return Sentence("This is the last chance to visit @, but no move would lead on from it.",
                    {game.board.squareAt(square)});
  }
  return std::nullopt;
}

// A narrow square must be visited next or last, and each of those places takes only one.
// `parities` is the flood from the head.
std::optional<Sentence> narrowSquareWarning(Game game, const std::vector<Parity>& parities) {
  FreeSquares& free = game.free;
  const Parity lastParity = free.count() % 2 == 0 ? Parity::kEven : Parity::kOdd;
  // The way back to the start is a way out too.
  if (game.closed) free.release(game.start);
  int narrow = 0;
  int mustBeNext = 0;
  int mustBeLast = 0;
  for (int square = 0; square < game.board.area(); ++square) {
    if (square == game.start || !free.isFree(square) || !free.isNarrow(square)) continue;
    const Square at = game.board.squareAt(square);
    const bool canBeNext = free.graph().joins(game.head, square);
    const bool canBeLast = !game.closed && parities[square] == lastParity;
    if (!canBeNext && !canBeLast) {
      return Sentence(
          game.closed
              ? "Square @ has a way in but no way out, so the tour cannot close."
              : "Square @ has a way in but no way out, and it has the wrong colour to be the last.",
          {at});
    }
    ++narrow;
    if (!canBeLast) ++mustBeNext;
    if (!canBeNext) ++mustBeLast;
    if (narrow > 2 || mustBeNext > 1 || mustBeLast > 1) {
      return Sentence(
          "Too many squares are about to be dead ends, @ among them: they cannot all be visited.",
          {at});
    }
  }
  return std::nullopt;
}

// The simplest proof that the game cannot be finished, if there is a quick one.
std::optional<Sentence> warningFor(Game game, const Advice& advice,
                                   const std::vector<Parity>& parities) {
  const Board& board = game.board;
  if (advice.complete) {
    if (!game.closed || advice.closes) return std::nullopt;
    return Sentence("Every square is visited, but no move leads back to the start.");
  }
  if (game.free.exits(game.head) == 0) {
    return Sentence("No move is left, and not every square is visited.");
  }
  if (const auto reason = whyNoTour(board, board.squareAt(game.start), game.closed)) {
    return Sentence("This game cannot be finished from its starting square. ") + *reason;
  }
  if (!advice.cutOff.empty()) {
    const std::int64_t others = std::ssize(advice.cutOff) - 1;
    return Sentence(others == 0 ? "Square @ can no longer be reached."
                                : "Square @ and {,} more can no longer be reached.",
                    {board.squareAt(advice.cutOff[0])}, {others});
  }
  if (game.closed && game.free.exits(game.start) == 0) {
    return Sentence("Every square one move from the start is used, so the tour cannot close.");
  }
  if (auto warning = trapWarning(game)) return warning;
  return narrowSquareWarning(std::move(game), parities);
}

int goalOf(const std::vector<std::int32_t>& route, bool closed) {
  return closed ? route[0] : kAnywhere;
}

// Extends `route`, of which advise() gives no warning, to a tour.
Decision tryToFinish(const Board& board, bool closed, std::vector<std::int32_t>& route) {
  if (route.size() == 1 && isPlainKnight(board)) {
    route = constructTour(board, board.squareAt(route[0]), {.closed = closed});
    return {TourStatus::kFound};
  }
  if (board.area() - std::ssize(board.holes()) - std::ssize(route) >= kMaxHintSquares) return {};
  return decide(board, route, goalOf(route, closed), kHintSteps, 0);
}

// If a game can be finished, so can every earlier position, so a bisection finds the last that can.
Hint lostGame(const Board& board, bool closed, const std::vector<std::int32_t>& path,
              Sentence reason) {
  const int length = static_cast<int>(path.size());
  int alive = 0;
  for (int lost = length; lost - alive > 1;) {
    const int middle = (alive + lost) / 2;
    std::vector<std::int32_t> route(path.begin(), path.begin() + middle);
    const bool finishes = !advise(board, closed, route).warning &&
                          tryToFinish(board, closed, route).status == TourStatus::kFound;
    (finishes ? alive : lost) = middle;
  }
  return {kNoSquare, true, std::move(reason), alive == 0 ? 0 : length - alive};
}

// Warnsdorff's choice: the first of the moves that leave the fewest onward moves.
Square fewestOnward(const Board& board, Square head, const Advice& advice) {
  Square best = head;
  int fewest = kMaxMoves;
  for (const auto [move, to] : edgesOnBoard(board, head)) {
    const int onward = advice.onward[move];
    if (onward == Advice::kUnplayable || onward >= fewest) continue;
    fewest = onward;
    best = to;
  }
  return best;
}

}  // namespace

Advice advise(const Board& board, bool closed, const std::vector<std::int32_t>& path) {
  board.requireGrid();
  FreeSquares free(board);
  takePath(free, board, path, "path");
  const int start = path.front();
  const int head = path.back();

  Advice advice;
  advice.complete = free.count() == 0;
  advice.closes = advice.complete && free.graph().joins(head, start);
  advice.onward.assign(board.steps().size(), Advice::kUnplayable);
  for (const auto [move, to] : free.exitEdges(head)) advice.onward[move] = free.onward(to);
  const std::vector<Parity> parities = free.flood(head);
  for (int square = 0; square < board.area(); ++square) {
    if (free.isFree(square) && parities[square] == Parity::kNoRoute)
      advice.cutOff.push_back(square);
  }
  advice.warning = warningFor({board, closed, start, head, std::move(free)}, advice, parities);
  return advice;
}

Hint hint(const Board& board, bool closed, const std::vector<std::int32_t>& path) {
  const Advice advice = advise(board, closed, path);
  if (advice.warning) return lostGame(board, closed, path, *advice.warning);
  if (advice.complete) return {kNoSquare, true, Sentence("The tour is complete.")};

  std::vector<std::int32_t> route = path;
  auto [status, proof, bySearch] = tryToFinish(board, closed, route);
  if (status == TourStatus::kFound) {
    return {route[path.size()], true, Sentence("The tour can be finished after this move.")};
  }
  if (status == TourStatus::kImpossible) {
    Hint lost =
        lostGame(board, closed, path, explain(proof, board, path.back(), goalOf(path, closed)));
    lost.proof = std::move(proof);
    return lost;
  }
  return {board.index(fewestOnward(board, board.squareAt(path.back()), advice)), false,
          Sentence("This move leaves the fewest onward moves. That is Warnsdorff's rule, which is "
                   "only a heuristic: a short search could not tell whether the tour can be "
                   "finished.")};
}

}  // namespace knightwalk::detail
