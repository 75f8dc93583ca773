// Ranges of NVTX, ITT and ROCTX. The argument chooses the case.
#include <ridgeline.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "stand_ins.h"

int roctxRangePushA(const char* name) __attribute__((weak));  // NOLINT(readability-identifier-naming)
int roctxRangePop(void) __attribute__((weak));                // NOLINT(readability-identifier-naming)

static volatile double sum;

static void add(int flops) {
  for (int i = 0; i < flops; i++) sum += 1;
}

static void* worker(void* unused) {
  nvtx.push("worker");
  add(50);
  nvtx.pop();
  return unused;
}

static void kinds(void) {
  void* domain = nvtx.createDomain("solver");
  const NvtxAttributes registered = {
      .size = sizeof registered, .messageType = 3, .message = nvtx.registerString(domain, "registered")};
  nvtx.push("step");  // step
  for (int call = 0; call < 3; call++) {
    nvtx.pushWide(L"Δt→𝛑");
    add(100);
    nvtx.pop();
  }
  nvtx.pushInDomain(domain, &registered);
  add(7);
  nvtx.popInDomain(domain);
  const uint64_t range = nvtx.start("threads");
  pthread_t thread;
  pthread_create(&thread, NULL, worker, NULL);
  pthread_join(thread, NULL);
  nvtx.end(range);
  nvtx.pop();
  nvtx.pop();

  const IttId none = {{0}};
  const int* own = itt.createDomain("solver");
  itt.begin(own, none, none, itt.createString("task"));
  add(20);
  itt.end(own);
  printf("own %d, oneDNN %d, locks %d\n", *own, *itt.createDomain("dnnl::primitive::execute"), itt.acquired != NULL);

  roctxRangePushA("roctx");
  add(30);
  roctxRangePop();
}

static void marked(void) {
  RIDGELINE_START("step");
  nvtx.push("step");
  add(100);
  nvtx.pop();
  RIDGELINE_STOP("step");
}

static void numbered(void) {
  char name[32];
  for (int step = 0; step < 900; step++) {
    snprintf(name, sizeof name, "step %d", step);
    nvtx.push(name);
    add(1);
    nvtx.pop();
  }
}

static void endless(void) {
  for (int each = 0; each < 26 * 26 * 26 * 2; each++) {
    const char name[] = {(char)('a' + (each % 26)), (char)('a' + (each / 26 % 26)), (char)('a' + (each / 676 % 26)),
                         (char)('a' + (each / 17576)), 0};
    nvtx.push(name);
    nvtx.pop();
  }
}

static void tiny(void) {
  nvtx.push("outer");
  for (int call = 0; call < 3000000; call++) {
    nvtx.push("tiny");
    add(1);
    nvtx.pop();
  }
  nvtx.pop();
  nvtx.push("never ended");
}

static void hot(void) {
  nvtx.push("kernel");
  while (clock() < CLOCKS_PER_SEC / 2) add(1000000);
  nvtx.pop();
}

int main(int argc, char** argv) {
  if (argc < 2 || !attachNvtx() || !attachItt()) return puts("no tool") < 0;
  if (strcmp(argv[1], "kinds") == 0) kinds();
  if (strcmp(argv[1], "marked") == 0) marked();
  if (strcmp(argv[1], "numbered") == 0) numbered();
  if (strcmp(argv[1], "endless") == 0) endless();
  if (strcmp(argv[1], "tiny") == 0) tiny();
  if (strcmp(argv[1], "hot") == 0) hot();
}
