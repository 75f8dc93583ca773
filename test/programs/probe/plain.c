/* Declares the functions itself, as programs with their own marker header do. */
int likwid_markerStartRegion(const char* name);
int likwid_markerStopRegion(const char* name);

static volatile int sink;

__attribute__((noinline)) static void begin(const char* name) {
  likwid_markerStartRegion(name); /* wrapper */
  sink = 1;
}

__attribute__((noinline)) static void endsInStop(void) {
  likwid_markerStartRegion("tail");
  likwid_markerStopRegion("tail");
}

int main(void) {
  begin("plain");                   /* caller */
  likwid_markerStopRegion("plain"); /* stop */
  endsInStop();
  return 0;
}
