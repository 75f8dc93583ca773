#include <cmath>

#include "field.hpp"

namespace {

[[gnu::noinline]] double pull(const Particle& a, const Particle& b) {
  const double squared = ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)) + ((a.z - b.z) * (a.z - b.z));
  return 1 / std::sqrt(squared + 1);
}

}  // namespace

void attract(std::vector<Particle>& particles) {
  LIKWID_MARKER_START("attract");
  for (Particle& particle : particles) {
    double force = 0;
    for (const Particle& other : particles) force += pull(particle, other);
    particle.force = force;
  }
  LIKWID_MARKER_STOP("attract");
}
