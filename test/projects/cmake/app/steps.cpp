#include "../lib/timing.hpp"

int main() {
  std::vector<double> values(1000);
  const solver::Scoped whole("whole");  // ran
  for (const int level : {1, 2}) {
    const std::string name = "level-" + std::to_string(level);
    solver::beginPhase(name);  // ran as level-1, level-2
    solver::assemble(values);
    solver::endPhase(name);
  }
}
