#include "profile.h"

static int depth;

void timer_start(const char* name) {
  likwid_markerStartRegion(name);
  depth++;
}

void timer_stop(const char* name) {
  depth--;
  likwid_markerStopRegion(name);
}
