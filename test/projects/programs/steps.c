#include <likwid-marker.h>

void steps(void) {
  LIKWID_MARKER_START("steps");  // ran
  LIKWID_MARKER_STOP("steps");
}
