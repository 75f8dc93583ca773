// Programs for the tests of hosts.
import { markedProgram } from "./samples/marked-source";

/** Its region, in line 4, does `flops` operations. It then prints its folder, $GREETING and its arguments. */
export const flops = 2_000_000;
export const tellingProgram = `#include <likwid-marker.h>
#include <stdio.h>
int main(int count, char** words) { char* getenv(const char*), *getcwd(char*, unsigned long); volatile double x = 0;
LIKWID_MARKER_START("sum");
for (int i = 0; i < ${flops}; i++) x += 1;
LIKWID_MARKER_STOP("sum"); LIKWID_MARKER_CLOSE;
printf("in %s\\ngreeting %s\\n", getcwd(0, 0), getenv("GREETING"));
for (int i = 1; i < count; i++) printf("argument <%s>\\n", words[i]);
}
`;

/** It ends the first time. In the counting pass it prints `waiting`, and waits for ever. */
export const stallingProgram = markedProgram(
  'char* getenv(const char*); LIKWID_MARKER_START("a"); LIKWID_MARKER_STOP("a");',
  'if (getenv("RIDGELINE_PROFILE_DIRECTORY")) { printf("waiting\\n"); fflush(0); pause(); }',
);

/** Text that a shell, ssh or rsync would like to read something into. */
export const awkwardWords = ["two words", `it's "so"`, "$(touch made) `touch made`", "-n", "a;b\\c*", ""];
