// The containers call these to throw. Defining them here keeps libstdc++'s exception support out of the engine, and
// with it a constructor that would call the program's malloc before libc has started.
#include <bits/functexcept.h>

// NOLINTBEGIN(bugprone-std-namespace-modification)
namespace std {
void __throw_bad_alloc() { __builtin_trap(); }
void __throw_bad_array_new_length() { __builtin_trap(); }
void __throw_length_error(const char* /*what*/) { __builtin_trap(); }
}  // namespace std
// NOLINTEND(bugprone-std-namespace-modification)
