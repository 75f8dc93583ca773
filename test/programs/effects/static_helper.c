// It is linked statically, so no library of Ridgeline's is in it. It appends a line to the file that it is given.
#include <stdio.h>

int main(int argc, char** argv) {
  FILE* log = argc > 1 ? fopen(argv[1], "a") : stdout;
  return log == NULL || fputs("helped\n", log) < 0 || fclose(log) != 0;
}
