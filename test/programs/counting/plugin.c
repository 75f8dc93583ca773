// Built once per value of ANSWER, into libraries of the same layout.
#ifndef ANSWER
#define ANSWER 0
#endif

int answer(void) { return ANSWER; }
