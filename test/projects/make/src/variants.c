#include "profile.h"

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one name at 13 sites is what it is for.
void variant(int which, double* a) {
  switch (which) {
    case 1:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 1) a[i] += 1;
      LIKWID_MARKER_STOP("variant");
      break;
    case 2:
      LIKWID_MARKER_START("variant");  // ran
      for (int i = 0; i < length; i += 2) a[i] += 2;
      LIKWID_MARKER_STOP("variant");
      break;
    case 3:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 3) a[i] += 3;
      LIKWID_MARKER_STOP("variant");
      break;
    case 4:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 4) a[i] += 4;
      LIKWID_MARKER_STOP("variant");
      break;
    case 5:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 5) a[i] += 5;
      LIKWID_MARKER_STOP("variant");
      break;
    case 6:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 6) a[i] += 6;
      LIKWID_MARKER_STOP("variant");
      break;
    case 7:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 7) a[i] += 7;
      LIKWID_MARKER_STOP("variant");
      break;
    case 8:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 8) a[i] += 8;
      LIKWID_MARKER_STOP("variant");
      break;
    case 9:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 9) a[i] += 9;
      LIKWID_MARKER_STOP("variant");
      break;
    case 10:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 10) a[i] += 10;
      LIKWID_MARKER_STOP("variant");
      break;
    case 11:
      LIKWID_MARKER_START("variant");  // ran
      for (int i = 0; i < length; i += 11) a[i] += 11;
      LIKWID_MARKER_STOP("variant");
      break;
    case 12:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 12) a[i] += 12;
      LIKWID_MARKER_STOP("variant");
      break;
    case 13:
      LIKWID_MARKER_START("variant");  // not reached
      for (int i = 0; i < length; i += 13) a[i] += 13;
      LIKWID_MARKER_STOP("variant");
      break;
    default: break;
  }
}
