// What the programs of this folder share, in any language: a region of known work, whose amount it also prints.
#include <likwid-marker.h>
#include <stdio.h>

void work(long flops) {
  printf("did %ld\n", flops);
  fflush(stdout);
  LIKWID_MARKER_START("work");
  volatile double sum = 0.0;
  for (long step = 0; step < flops; step++) sum = sum + 1.0;
  LIKWID_MARKER_STOP("work");
}
