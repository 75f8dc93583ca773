// A program of several files with templates and lambdas. Its argument is the number of time steps.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "field.hpp"

int main(int argc, char** argv) {
  const long steps = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 10;
  Field<double> u(2000, 2000);
  Field<double> v(2000, 2000);
  std::vector<Particle> particles(1200, {1, 2, 3, 0});
  double energy = 0;
  LIKWID_MARKER_INIT;
  for (long step = 0; step < steps; ++step) {
    LIKWID_MARKER_START("diffuse");
    v.forEachInner([&](std::size_t i, std::size_t j) {
      const double around = u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1);
      v(i, j) = 0.25 * around;
    });
    LIKWID_MARKER_STOP("diffuse");
    LIKWID_MARKER_START("mix");
    std::transform(u.values().begin(), u.values().end(), v.values().begin(), u.values().begin(),
                   [](double old, double next) { return (0.1 * old) + (0.9 * next); });
    LIKWID_MARKER_STOP("mix");
    LIKWID_MARKER_START("damp");
    v.forEachInner([&](std::size_t i, std::size_t j) { v(i, j) = (0.5 * v(i, j)) / (1 + u(i, j)); });
    LIKWID_MARKER_STOP("damp");
    energy += energyOf(v.values());
    attract(particles);
  }
  LIKWID_MARKER_CLOSE;
  std::printf("%g %g\n", energy, particles[0].force);
}
