// Takes the time from one library, closes it, and takes the time from a second one, which then does its work.
#include <dlfcn.h>
#include <stdio.h>

static long timeFrom(void* library) { return ((long (*)(void))dlsym(library, "nanoseconds"))(); }

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  void* library = dlopen(argv[1], RTLD_NOW);
  const long first = timeFrom(library);
  dlclose(library);
  library = dlopen(argv[2], RTLD_NOW);
  printf("now %ld %ld\n", first, timeFrom(library));
  ((void (*)(void))dlsym(library, "work"))();
  return 0;
}
