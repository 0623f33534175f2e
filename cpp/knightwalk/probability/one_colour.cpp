#include "knightwalk/probability/one_colour.h"

#include <algorithm>
#include <limits>

namespace knightwalk::detail {
namespace {

// Half of `count`, up to a whole number of pairs.
int pairsForHalf(int count) { return (count + 3) / 4 * 2; }

}  // namespace

OneColour::OneColour(const Lattice& lattice, int colour)
    : Operator(lattice),
      colour_(colour),
      rows_(static_cast<int>(lattice.rows().size())),
      width_(pairsForHalf(lattice.rows()[0].width)),
      margin_(std::min(width_, pairsForHalf(lattice.leap().b))) {
  const Grid ones = lattice.ones();
  const auto [a, b] = lattice.leap();
  for (int onto = 0; onto < 2; ++onto) {
    Target& target = targets_[onto];
    for (int r = 0; r < rows_; ++r) {
      const int first = (r + onto) % 2;
      // A move's bits choose its longer axis and its two signs.
      for (int move = 0; move < kMaxMoves; ++move) {
        const int row = r + (move < 4 ? a : b) * (move % 2 * 2 - 1);
        const int col = first + (move < 4 ? b : a) * ((move & 2) - 1);
        // Row −1 is all zeros, and a shift of a whole margin finds nothing but zeros.
        target.sources.push_back(startOf(row < 0 || row >= rows_ ? -1 : row) +
                                 std::clamp(col >> 1, -margin_, margin_));
      }
      const Lattice::Row& row = lattice.rows()[r];
      for (int cell = 0, col = first; cell < width_; ++cell, col += 2) {
        if (col >= row.width || ones[row.at + col] == 0) target.gaps.push_back(startOf(r) + cell);
      }
    }
    target.gaps.push_back(std::numeric_limits<int>::max());
  }
}

template <typename Visit>
void OneColour::eachSquare(Visit visit) const {
  for (int r = 0; r < rows_; ++r) {
    const Lattice::Row& row = lattice().rows()[r];
    for (int col = (r + colour_) % 2; col < row.width; col += 2) {
      visit(row.at + col, startOf(r) + col / 2);
    }
  }
}

Grid OneColour::packed(Grid grid) const {
  Grid half(startOf(rows_));
  eachSquare([&](int whole, int own) { half[own] = grid[whole]; });
  return half;
}

Grid OneColour::unpacked(Grid half) const {
  Grid grid = lattice().zeros();
  eachSquare([&](int whole, int own) { grid[whole] = half[own]; });
  return grid;
}

std::unique_ptr<Operator> operatorFor(const Lattice& lattice, const Grid& position) {
  // A fold saves as much, and may lay one colour on the other.
  if (!lattice.isFolded() && (lattice.leap().a + lattice.leap().b) % 2 == 1) {
    int r = 0;
    for (const Lattice::Row& row : lattice.rows()) {
      for (int col = 0; col < row.width; ++col) {
        if (position[row.at + col] > 0) return std::make_unique<OneColour>(lattice, (r + col) % 2);
      }
      ++r;
    }
  }
  return std::make_unique<Operator>(lattice);
}

}  // namespace knightwalk::detail
