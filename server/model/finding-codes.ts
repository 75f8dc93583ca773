/** Every finding's code, with what it means. Scripts match on the codes, so none is ever renamed. */
export const findingCodes = {
  crashed: "A signal ended the program. The calls that it had completed are reported.",
  "exit-status": "The program exited with a status other than 0.",
  cancelled: "The timed pass was cancelled. The calls that it had completed are reported.",
  "no-markers": "The program reached no marker and is measured as one region.",
  "missing-close": "The program ended without `LIKWID_MARKER_CLOSE`. Nothing is lost.",
  unprobed: "The probe could not be loaded, as in a static binary. Only the whole program is measured.",
  "probe-fault": "Something went wrong in the probe, such as a limit reached or a full disk.",
  "event-unavailable": "The node cannot count an event that was asked for.",
  "unclosed-region": "A START had no STOP. That call is left out.",
  "unmatched-stop": "A STOP had no START on its thread.",
  "marker-overhead": "The markers took at least 1 ms and 10% of the region's time.",
  "cpu-shared": "Busy threads were pinned to the same CPU and took turns.",
  "pins-wrapped": "The pins had fewer CPUs than there were working threads, but no thread was seen to wait.",
  oversubscribed: "More threads worked, or opened the region, than there were CPUs for them.",
  "cpu-idle": "A CPU of the pins had no working thread.",
  "threads-migrated": "A busy thread changed its CPU more than 20 times a second.",
  "remote-memory": "At least 40% of the memory lay on other NUMA nodes than the busy threads.",
  "binding-overridden": "The pins took the place of `OMP_PLACES` or a variable like it.",
  "passes-differ": "The counting pass had other calls, ran far faster, or a clock may have given it other work.",
  "child-processes": "A region started processes, whose work is not in its counts.",
  "counting-stopped": "The counting pass was cancelled or reached its limit. Completed calls are scaled.",
  "counting-failed": "The counting pass failed. The timed results stand.",
} as const;

export type FindingCode = keyof typeof findingCodes;
