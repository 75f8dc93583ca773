#include "profile.h"

void copy(double* a, const double* b) {
  for (int i = 0; i < length; i++) a[i] = b[i];
}

double sum(const double* a) {
  double total = 0;
#ifndef NO_PROFILE
  LIKWID_MARKER_START(SUM_REGION);  // ran
#endif
  for (int i = 0; i < length; i++) total += a[i];
  LIKWID_MARKER_STOP(SUM_REGION);
  return total;
}
