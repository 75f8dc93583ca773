#pragma once

#include "probe/markers/calls.hpp"
#include "probe/next.hpp"

// Defines a function that stands in front of libc's `name`, which its body can call as `next_name.get()`. It takes its
// symbol by label, which keeps it clear of the declarations and the inline forms in libc's headers. The next definition
// is looked up as the probe is loaded, since `dlsym` is not safe in a signal handler or after a vfork.
// NOLINTBEGIN(bugprone-macro-parentheses): the list of parameters brings its own.
#define RIDGELINE_WRAP(Result, name, parameters)                    \
  namespace {                                                       \
  constinit Next<Result parameters> next_##name(#name);             \
  [[gnu::constructor]] void resolve_##name() { next_##name.get(); } \
  }                                                                 \
  RIDGELINE_EXPORT Result wrap_##name parameters __asm__(#name);    \
  Result wrap_##name parameters
// NOLINTEND(bugprone-macro-parentheses)
