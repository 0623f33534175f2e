#include "knightwalk/paths/reach_report.h"

#include <new>
#include <span>

#include "knightwalk/paths/distance.h"
#include "knightwalk/paths/route_finder.h"
#include "knightwalk/paths/shortest_path.h"

namespace knightwalk::detail {
namespace {

// The answer itself seldom needs a whole map, so it goes without one if memory is short.
std::optional<ReachMap> reachMap(const Board& board, Square from) {
  if (!isGrid(board)) return std::nullopt;
  try {
    ReachMap map{distanceMap(board, from), std::vector<std::uint8_t>(board.area()),
                 !board.movesFrom(from).empty()};
    std::uint8_t* parity = map.parities.data();
    for (const int fewest : map.distances) {
      *parity++ = fewest == kNoRoute ? ReachMap::kNever : fewest & 1;
    }
    return map;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
}

void describeRoutes(const RouteFinder& finder, Square to, Reach& result) {
  const int length = finder.length();
  result.distance = length;
  if (length == kNoRoute) {
    result.count = 0;
    return;
  }
  if (length <= kMaxListedMoves) result.route = firstRoute(finder);
  if (const MoveList moves = finder.board().movesFrom(to); !moves.empty()) {
    result.shuttle = moves[0].to;
  }
  if (routeCountCost(finder.board(), length).work <= kQuickWork) result.count = countRoutes(finder);
  result.edges = routeEdges(finder);
}

}  // namespace

Reach reach(const Board& board, Square from, Square to, MoveCount moves) {
  const std::optional<Reachable> known = reachableWithoutSearch(board, from, to, moves);
  Reach result;
  result.map = reachMap(board, from);
  const RouteFinder finder(board, from, to,
                           result.map ? result.map->distances : std::span<const std::int32_t>());
  result.answer = known ? *known : reachableBySearch(finder, to, moves);
  if (!finder.gaveUp()) describeRoutes(finder, to, result);
  return result;
}

}  // namespace knightwalk::detail
