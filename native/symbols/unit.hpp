#pragma once

#include <elfutils/libdw.h>

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace ridgeline::symbols {

/// A line that an instruction belongs to. Its pointers live as long as its unit.
struct Frame {
  const std::string* file = nullptr;
  std::int64_t line = 0;
  /// Tells apart the copies of the line that inlining, cloning and templates have made.
  const void* copy = nullptr;
  /// The compiler gave the instruction no line, and this is that of the code after it.
  bool borrowed = false;
};

/// The debug information of one compiled source file, indexed by address.
class Unit {
 public:
  /// `scopes` is the entry whose children describe the functions. It differs from `die` only in split DWARF.
  Unit(Dwarf_Die die, Dwarf_Die scopes);

  /// Where the compiler ran.
  static std::filesystem::path directoryOf(Dwarf_Die& die);

  /// The instruction's own line, then the lines from which its function was inlined, outwards.
  std::vector<Frame> framesAt(Dwarf_Addr address);

  /// The function that the call returning here was made to, if the compiler recorded it.
  [[nodiscard]] std::string calleeAt(Dwarf_Addr returnAddress) const;

 private:
  /// A function, or one inlined call of a function.
  struct Scope {
    /// `call.copy` is the calling scope, and null for a function that stands on its own.
    Frame call;
  };

  Frame ownFrame(Dwarf_Addr address, const Scope* scope);
  void visitChildren(Dwarf_Die& parent, const Scope* scope, int depthLeft);
  const Scope* addScope(Dwarf_Die& die, const Scope* caller);
  void noteCallee(Dwarf_Die& site);
  [[nodiscard]] const Scope* scopeAt(Dwarf_Addr address) const;
  const std::string* absolute(const char* file);

  Dwarf_Die die_;
  std::filesystem::path directory_;
  Dwarf_Files* callFiles_ = nullptr;
  std::deque<Scope> scopes_;
  /// The innermost scope from each address up to the next.
  std::map<Dwarf_Addr, const Scope*> innermost_{{0, nullptr}};
  std::unordered_map<Dwarf_Addr, const char*> callees_;
  std::unordered_map<const char*, std::string> paths_;
};

/// Calls `visit(begin, end)` for each range of code that the entry covers.
template <typename Visit>
void forEachRange(Dwarf_Die& die, Visit visit) {
  Dwarf_Addr base = 0;
  Dwarf_Addr begin = 0;
  Dwarf_Addr end = 0;
  for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&die, next, &base, &begin, &end)) > 0;) {
    // The linker moves the ranges of the functions that it discards to 0 or 1.
    if (begin > 1 && begin < end) visit(begin, end);
  }
}

}  // namespace ridgeline::symbols
