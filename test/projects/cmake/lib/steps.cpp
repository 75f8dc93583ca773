#include "timing.hpp"

namespace solver {

void beginPhase(const std::string& name) { LIKWID_MARKER_START(name.c_str()); }
void endPhase(const std::string& name) { LIKWID_MARKER_STOP(name.c_str()); }

void assemble(std::vector<double>& values) {
  LIKWID_MARKER_START(assembly);  // ran
  for (double& value : values) value += 1;
  LIKWID_MARKER_STOP(assembly);
}

void refine(std::vector<double>& values) {
  const Scoped timer("refine");  // not reached
  for (double& value : values) value /= 2;
}

}  // namespace solver
