#pragma once

#include <array>
#include <memory>
#include <vector>

#include "knightwalk/probability/operator.h"

namespace knightwalk::detail {

// Where every move changes the colour of the square, a piece from one start is only ever on one
// colour at a time, and half of a lattice's cells are 0. This operator's grids hold the other half:
//
//   a . b . c          a b c 0 0 0
//   . d . e .    →     d e 0 0 0 0      the square in column c is cell c / 2 of its row
//   f . g . h          f g h 0 0 0
//
// A move is then the same shift for a whole row, and the zeros between the rows take those that
// leave the board. The loops are in one_colour_kernel.cpp.
class OneColour final : public Operator {
 public:
  // `colour` is (row + column) % 2 on the lattice, which must not be folded.
  OneColour(const Lattice& lattice, int colour);

  Grid packed(Grid grid) const override;
  Grid unpacked(Grid grid) const override;
  double dot(const Grid& a, const Grid& b) const override;
  double apply(const Grid& from, Grid& to) override {
    return sweep(1 - colour_, {from, 1}, {to, 0}, to, 0);
  }
  double applyAndMix(Lattice::Term moved, Lattice::Term added, Grid& to, double kept) override {
    return sweep(colour_, moved, added, to, kept);
  }

 private:
  // What a sweep onto one colour needs to know.
  struct Target {
    // For each row in turn, the cell that each of the eight moves leads to from its first.
    std::vector<int> sources;
    // The cells within width_ that are holes or beyond the edge, in order, and then a size that no
    // grid has.
    std::vector<int> gaps;
  };

  int startOf(int row) const { return margin_ + (row + 1) * (width_ + margin_); }
  // Calls visit(the lattice's cell, this layout's cell) for each square of colour_.
  template <typename Visit>
  void eachSquare(Visit visit) const;
  // Onto `colour`: to = A moved + added + kept × to. It returns to · to.
  double sweep(int colour, Lattice::Term moved, Lattice::Term added, Grid& to, double kept) const;

  int colour_;
  int rows_;
  // The cells that a sweep writes in each row, and the zeros after them.
  int width_;
  int margin_;
  std::array<Target, 2> targets_;
};

// The quickest operator for the double moves of a piece that is where `position` is positive. That
// must be what some moves have made of one start.
std::unique_ptr<Operator> operatorFor(const Lattice& lattice, const Grid& position);

}  // namespace knightwalk::detail
