// Prints what PAPI's high-level calls return, which depends on the counters that the machine has.
#include <papi.h>
#include <stdio.h>

static volatile double sum;

int main(void) {
  for (int call = 0; call < 3; call++) {
    const int begun = PAPI_hl_region_begin("sum");  // sum
    for (int i = 0; i < 1000; i++) sum += 1;
    printf("%d %d\n", begun, PAPI_hl_region_end("sum"));
  }
  printf("%d\n", PAPI_hl_region_end("never begun"));
}
