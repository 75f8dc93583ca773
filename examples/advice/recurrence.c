// A filter whose every output needs the one before it, run on one channel after another.
// The fix runs the channels side by side, so that the core has several chains to work on.
#include <ridgeline.h>
#include <stdio.h>

enum { channels = 8, n = 400, repeats = 30000 };
static double input[n][channels], before[n][channels], after[n][channels];

static void filterInTurn(double decay) {
  for (int channel = 0; channel < channels; channel++) {
    double state = 0;
    for (int i = 0; i < n; i++) before[i][channel] = state = (state + input[i][channel]) * decay;
  }
}

static void filterTogether(double decay) {
  double state[channels] = {0};
  for (int i = 0; i < n; i++) {
#pragma omp simd
    for (int channel = 0; channel < channels; channel++) {
      after[i][channel] = state[channel] = (state[channel] + input[i][channel]) * decay;
    }
  }
}

// Through these, the compiler cannot merge the repeats.
static void (*volatile original)(double) = filterInTurn;
static void (*volatile fixed)(double) = filterTogether;

int main(void) {
  for (int i = 0; i < n; i++) {
    for (int channel = 0; channel < channels; channel++) input[i][channel] = (i + channel) % 7;
  }
  RIDGELINE_START("original");
  for (int repeat = 0; repeat < repeats; repeat++) original(0.9);
  RIDGELINE_STOP("original");

  RIDGELINE_START("fixed");
  for (int repeat = 0; repeat < repeats; repeat++) fixed(0.9);
  RIDGELINE_STOP("fixed");

  int differ = 0;
  for (int channel = 0; channel < channels; channel++) differ |= before[n - 1][channel] != after[n - 1][channel];
  puts(differ ? "WRONG result" : "result correct");
  return differ;
}
