// Repeats the marker macros and a declaration after the header, as programs with a marker header of their own do.
#include <likwid.h>

// NOLINTBEGIN(readability-redundant-declaration, readability-inconsistent-declaration-parameter-name)
#ifdef LIKWID_PERFMON
#define LIKWID_MARKER_INIT likwid_markerInit()
#define LIKWID_MARKER_REGISTER(regionTag) likwid_markerRegisterRegion(regionTag)
#define LIKWID_MARKER_START(regionTag) likwid_markerStartRegion(regionTag)
#define LIKWID_MARKER_STOP(regionTag) likwid_markerStopRegion(regionTag)
#define LIKWID_MARKER_RESET(regionTag) likwid_markerResetRegion(regionTag)
#define LIKWID_MARKER_GET(regionTag, nevents, events, time, count) \
  likwid_markerGetRegion(regionTag, nevents, events, time, count)
#else
#define LIKWID_MARKER_START(regionTag)
#define LIKWID_MARKER_STOP(regionTag)
#define LIKWID_MARKER_GET(regionTag, nevents, events, time, count)
#endif
#define LIKWID_NVMARKER_START(regionTag)

int likwid_markerStartRegion(const char* regionTag);
// NOLINTEND(readability-redundant-declaration, readability-inconsistent-declaration-parameter-name)

int main(void) {
  LIKWID_MARKER_START("macro");  // starts
  LIKWID_MARKER_STOP("macro");   // stops
  return 0;
}
