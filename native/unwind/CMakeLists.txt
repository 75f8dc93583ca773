# The probe links this library, so it is built as the probe is, and needs nothing but libc.
add_library(unwind STATIC
  aarch64.cpp cfa_program.cpp eh_frame.cpp expression.cpp rule_cache.cpp stack_search.cpp stepper.cpp table_reader.cpp
  unwind.cpp x86_64.cpp)
target_compile_options(unwind PRIVATE -fno-exceptions -fno-rtti -fno-plt -U_GLIBCXX_ASSERTIONS)
# A library of this name may be installed, and the two have nothing to do with each other.
set_target_properties(unwind PROPERTIES OUTPUT_NAME ridgeline-unwind)
