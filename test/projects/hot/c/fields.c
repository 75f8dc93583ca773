#include <likwid-marker.h>
#include <math.h>

#include "solver.h"

void smooth(long n, const double* from, double* to) {
#pragma omp parallel
  {
    LIKWID_MARKER_START("smooth");
#pragma omp for
    for (long i = 1; i < n - 1; i++) {
      for (long j = 1; j < n - 1; j++) {
        const long x = (i * n) + j;
        to[x] = 0.25 * (from[x - n] + from[x + n] + from[x - 1] + from[x + 1]);
      }
    }
    LIKWID_MARKER_STOP("smooth");
  }
}

// These two loops are hot through one function of a library, which they share.
void react(long n, const double* energy, double* rate) {
  LIKWID_MARKER_START("react");
  for (long i = 0; i < n; i++) rate[i] = 3 * exp(-energy[i]);
  LIKWID_MARKER_STOP("react");
}

void decay(long n, const double* age, double* amount) {
  LIKWID_MARKER_START("decay");
#pragma omp parallel for
  for (long i = 0; i < n; i++) amount[i] *= exp(-0.001 * age[i]);
  LIKWID_MARKER_STOP("decay");
}
