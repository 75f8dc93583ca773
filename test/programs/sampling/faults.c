// One loop causes 40,000 page faults, and another as much work but none.
#include <sys/mman.h>
#include <unistd.h>

#include "burn.h"

APART void touching(void) {
  const long page = sysconf(_SC_PAGESIZE);
  for (int round = 0; round < 40; round++) {
    volatile char* memory = mmap(NULL, 1000 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise((void*)memory, 1000 * page, MADV_NOHUGEPAGE);
    for (long i = 0; i < 1000L * 2000; i++) memory[i / 2000 * page] = 1;
    munmap((void*)memory, 1000 * page);
  }
}

APART void computing(void) { BURN(0.15); }

int main(void) {
  touching();
  computing();
  return 0;
}
