/* Ridgeline measures no GPUs. These macros are always empty, so that a program with GPU markers still builds, and its
 * CPU regions are measured. */
#ifndef RIDGELINE_LIKWID_GPU_MARKER_H
#define RIDGELINE_LIKWID_GPU_MARKER_H

#define NVMON_MARKER_INIT
#define NVMON_MARKER_THREADINIT
#define NVMON_MARKER_SWITCH
#define NVMON_MARKER_CLOSE
#define NVMON_MARKER_REGISTER(regionTag)
#define NVMON_MARKER_START(regionTag)
#define NVMON_MARKER_STOP(regionTag)
#define NVMON_MARKER_RESET(regionTag)
#define NVMON_MARKER_GET(...)

#define LIKWID_NVMARKER_INIT
#define LIKWID_NVMARKER_THREADINIT
#define LIKWID_NVMARKER_SWITCH
#define LIKWID_NVMARKER_CLOSE
#define LIKWID_NVMARKER_REGISTER(regionTag)
#define LIKWID_NVMARKER_START(regionTag)
#define LIKWID_NVMARKER_STOP(regionTag)
#define LIKWID_NVMARKER_RESET(regionTag)
#define LIKWID_NVMARKER_GET(...)

#define ROCMON_MARKER_INIT
#define ROCMON_MARKER_THREADINIT
#define ROCMON_MARKER_SWITCH
#define ROCMON_MARKER_CLOSE
#define ROCMON_MARKER_REGISTER(regionTag)
#define ROCMON_MARKER_START(regionTag)
#define ROCMON_MARKER_STOP(regionTag)
#define ROCMON_MARKER_RESET(regionTag)
#define ROCMON_MARKER_GET(...)

#endif
