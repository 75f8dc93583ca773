// A library whose one function has the name NAME.
#include "burn.h"

#ifndef NAME
#define NAME inPlugin
#endif

APART void NAME(void) { BURN(0.08); }

void enter(void) {
  NAME();
  STAY();
}
