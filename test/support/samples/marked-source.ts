/** A C program whose `main` holds `lines`. The first of them is line 3. */
export function markedProgram(...lines: string[]): string {
  const headers = "#include <likwid-marker.h>\nint printf(const char*, ...), fflush(void*), getpid(void), pause(void);";
  return `${headers} int main(void) {\n${lines.join("\n")}\nLIKWID_MARKER_CLOSE; }\n`;
}

/** Completes one call of a region, prints `pid N`, and then waits for ever. */
export const endlessProgram = markedProgram(
  'LIKWID_MARKER_START("first"); LIKWID_MARKER_STOP("first");',
  'printf("pid %d\\n", getpid()); fflush(0); pause();',
);
