// The inner loops, which keep their own stencil for the reason given in lattice_kernel.cpp.
#include "knightwalk/probability/one_colour.h"

namespace knightwalk::detail {
namespace {

[[gnu::noinline]] double dotOfRow(const double* a, const double* b, int width) {
  // Two sums, so that an addition need not wait for the one before it. Where the last turn passes
  // the row's end, it reads the zeros that follow.
  Pair even{};
  Pair odd{};
#pragma GCC unroll 1
  for (int cell = 0; cell < width; cell += 4) {
    even += loadPair(a + cell) * loadPair(b + cell);
    odd += loadPair(a + cell + 2) * loadPair(b + cell + 2);
  }
  const Pair sum = even + odd;
  return sum[0] + sum[1];
}

}  // namespace

double OneColour::dot(const Grid& a, const Grid& b) const {
  double total = 0;
#pragma GCC unroll 1
  for (int r = 0; r < rows_; ++r) {
    total += dotOfRow(a.data() + startOf(r), b.data() + startOf(r), width_);
  }
  return total;
}

double OneColour::sweep(int colour, Lattice::Term moved, Lattice::Term added, Grid& to,
                        double kept) const {
  const int* source = targets_[colour].sources.data();
  const int* gap = targets_[colour].gaps.data();
  const double* from = moved.grid.data();
  const double* in = added.grid.data();
  double* out = to.data();
  const int width = width_;
  double squaredNorm = 0;
  for (int r = 0; r < rows_; ++r, source += kMaxMoves) {
    const int start = startOf(r);
    std::array<const double*, kMaxMoves> terms{};
    for (int move = 0; move < kMaxMoves; ++move) terms[move] = from + source[move];
#pragma GCC unroll 1
    for (int cell = 0; cell < width; cell += 2) {
      const auto two = [&](int move) {
        return loadPair(terms[move] + cell) + loadPair(terms[move + 1] + cell);
      };
      const Pair sum = (two(0) + two(2)) + (two(4) + two(6));
      storePair(out + start + cell, moved.factor * sum + added.factor * loadPair(in + start + cell) +
                                        kept * loadPair(out + start + cell));
    }
    for (; *gap < start + width; ++gap) out[*gap] = 0;
    // While the row is still in the cache.
    squaredNorm += dotOfRow(out + start, out + start, width);
  }
  return squaredNorm;
}

}  // namespace knightwalk::detail
