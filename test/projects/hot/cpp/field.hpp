#pragma once

#include <likwid-marker.h>

#include <cstddef>
#include <vector>

template <typename Real>
class Field {
 public:
  Field(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), values_(rows * columns, 1) {}

  Real& operator()(std::size_t row, std::size_t column) { return values_[(row * columns_) + column]; }
  std::vector<Real>& values() { return values_; }

  /// One loop in the source, which serves every caller's lambda.
  template <typename Update>
  void forEachInner(Update update) {
    for (std::size_t row = 1; row + 1 < rows_; ++row) {
      for (std::size_t column = 1; column + 1 < columns_; ++column) update(row, column);
    }
  }

 private:
  std::size_t rows_;
  std::size_t columns_;
  std::vector<Real> values_;
};

template <typename Real>
Real energyOf(const std::vector<Real>& values) {
  Real sum = 0;
  LIKWID_MARKER_START("energy");
  for (const Real value : values) sum += value * value;
  LIKWID_MARKER_STOP("energy");
  return sum;
}

struct Particle {
  double x, y, z, force;
};

void attract(std::vector<Particle>& particles);
