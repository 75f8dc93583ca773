#pragma once

#include <likwid-marker.h>

#include <string>
#include <utility>
#include <vector>

namespace solver {

inline constexpr const char* assembly = "assemble";

class Scoped {
 public:
  explicit Scoped(std::string name) : name_(std::move(name)) { LIKWID_MARKER_START(name_.c_str()); }
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { LIKWID_MARKER_STOP(name_.c_str()); }

 private:
  std::string name_;
};

void beginPhase(const std::string& name);
void endPhase(const std::string& name);
void assemble(std::vector<double>& values);
void refine(std::vector<double>& values);

}  // namespace solver
