#include <stdio.h>

#include "profile.h"

static double a[length], b[length];

int main(int argc, char** argv) {
  PROFILE(COPY, copy(a, b));  // ran
  if (argc > 1) {
    PROFILE(BACK, copy(b, a));  // not reached
  }
  // LIKWID_MARKER_START("comment");
  puts("LIKWID_MARKER_START(\"string\");");
#if 0
  LIKWID_MARKER_START("never");
#endif
  timer_start("variants");  // ran
  variant(2, a);
  variant(11, a);
  timer_stop("variants");
  printf("%s %g\n", argv[0], sum(a));
}
