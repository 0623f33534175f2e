// The reasons that reachable() gives. all_pairs_test.cpp checks its answers.
#include "knightwalk/paths/reachable.h"

#include <gtest/gtest.h>

#include <vector>

#include "knightwalk/paths/reach_report.h"

namespace knightwalk {
namespace {

std::vector<Square> wallRound(Square square) {
  const Board open = Board::infinite();
  std::vector<Square> wall;
  for (const Square step : open.steps()) wall.push_back(square + step);
  return wall;
}

TEST(Reachable, AWalledOffTargetHasNoRouteWhateverTheMoves) {
  constexpr Square kTarget{20, 20};
  constexpr const char* kReason = "There is no route at all: no move lands on the target.";
  const std::vector<Square> wall = wallRound(kTarget);
  for (const Board& board :
       {Board(30, 30, wall), Board(kMaxSide, kMaxSide, wall), Board::infinite(wall)}) {
    // Too few, of the wrong parity, and enough.
    for (const MoveCount moves : {2, 3, 100}) {
      EXPECT_EQ(reachable(board, {0, 0}, kTarget, moves).reason, kReason);
      EXPECT_EQ(detail::reach(board, {0, 0}, kTarget, moves).answer.reason, kReason);
    }
  }
}

TEST(Reachable, ATargetAmongHolesIsTooFarByItsTrueDistance) {
  EXPECT_EQ(reachable(Board::infinite({{-5, -5}}), {0, 0}, {20, 20}, 2).reason,
            "The target is too far: the shortest route takes 14 moves.");
}

TEST(Reachable, ASearchThatGivesUpPromisesNoRoute) {
  const Reachable answer = reachable(Board::infinite({{-5, -5}}), {0, 0}, {0, 1'000'000}, 2);
  EXPECT_FALSE(answer.reachable);
  EXPECT_EQ(answer.reason,
            "The target is too far: any route takes at least 500,000 moves. The search could not "
            "tell whether there is a route at all.");
}

}  // namespace
}  // namespace knightwalk
