// The project's own macros. It is built without LIKWID_PERFMON.
#pragma once

int likwid_markerStartRegion(const char* tag);
int likwid_markerStopRegion(const char* tag);

#ifndef NO_PROFILE
#define LIKWID_MARKER_START(tag) likwid_markerStartRegion(tag)
#define LIKWID_MARKER_STOP(tag) likwid_markerStopRegion(tag)
#else
#define LIKWID_MARKER_START(tag)
#define LIKWID_MARKER_STOP(tag)
#endif

#define PROFILE(tag, call)                               \
  _Pragma("omp parallel") { LIKWID_MARKER_START(#tag); } \
  call;                                                  \
  _Pragma("omp parallel") { LIKWID_MARKER_STOP(#tag); }

#define SUM_REGION "sum"

enum { length = 1000 };

void copy(double* a, const double* b);
double sum(const double* a);
void variant(int which, double* a);
void timer_start(const char* name);
void timer_stop(const char* name);
