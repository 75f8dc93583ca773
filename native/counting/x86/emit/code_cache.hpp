#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "counting/x86/emit/assembler.hpp"
#include "counting/x86/emit/strings.hpp"
#include "counting/x86/emit/switch_stubs.hpp"

namespace ridgeline::counting::x86 {

/// A way from translated code to the dispatcher.
struct Exit {
  enum class Kind : std::uint8_t {
    /// A direct jump to `address`, not yet linked. `code` is the end of the jump, or null once there is none.
    unlinked,
    /// The translation of `address` is out of date.
    stale,
    /// The look-up of an indirect target failed. Its registers are still borrowed.
    unknownTarget,
    /// A call of the gate function at `address`.
    gate,
    /// A `syscall` instruction that ends at `address`. `code` is its copy.
    systemCall,
    /// The trace buffer is full. `code` is where to go on.
    traceFull,
    /// A loop that traces nothing has run for a while. `code` is where to go on.
    idle,
    /// A `rep` instruction has run. `Spills::temporary` has its count. `code` is where to go on.
    string,
    /// In a confirmation, the store of an update is next. `code` is the end of the jump that leads here.
    update,

    // These are taken by no code: the engine starts the dispatcher with them.

    /// Go on where the return address on the stack points.
    takeOver,
    /// Go on at the program's address in `Context::resume`.
    signalHandler,
    /// The signal in `rdi` is about to end the process.
    fatalSignal,
    /// The first step of a new thread.
    born,
    /// The first step in the child of a fork.
    forked,
  };

  Kind kind;
  StringOperands string{};
  std::uintptr_t address = 0;
  std::uint8_t* code = nullptr;
  /// How often an `update` exit has been taken.
  std::uint32_t visits = 0;
};

/// One thread's translations, and the jumps between them. The thread's lock guards it.
///
/// Every translated address has a head: five bytes through which all jumps to it pass, a `nop` at first. To discard a
/// translation is to overwrite its head with a jump, which one store does, from any thread. Code is never reused, so a
/// thread or a signal frame that is still inside it comes to no harm.
class CodeCache {
 public:
  /// The registers that the look-up of an indirect target borrows. `rax` holds the target.
  static constexpr Borrowed lookUpRegisters{Gpr::rax, Gpr::rcx, Gpr::rdx};

  CodeCache(Arena& arena, Dispatcher dispatcher);

  Assembler& blocks() { return blocks_; }
  Assembler& stubs() { return stubs_; }
  Spills& spills() { return arena_.context.spills; }
  Context& context() { return arena_.context; }
  [[nodiscard]] const SwitchStubs& switches() const { return switches_; }

  /// Whether the longest block would still fit.
  [[nodiscard]] bool hasRoom() const;

  /// The head of a current translation, or null.
  [[nodiscard]] std::uint8_t* find(std::uintptr_t address) const;

  /// Emits and returns the head for a new translation of `range`, which is to follow at once. Links `exit` to it.
  std::uint8_t* beginBlock(AddressRange range, std::optional<std::uint32_t> exit);

  /// Makes the jump of an unlinked exit go straight to `head`.
  void link(std::uint32_t exit, const std::uint8_t* head);

  /// Where the new translation of `address` is to go when it finds that its bytes have changed.
  [[nodiscard]] const std::uint8_t* fallbackOf(std::uintptr_t address) const;

  /// Asks for a new translation of code that has changed in place. The last few stay in use behind it, because such
  /// code often changes back: the trampolines of nested functions take turns at one place on the stack.
  void supersede(std::uintptr_t address);

  /// Emits a jump or a branch to the program's `address`, linked now or on first use.
  void emitJump(std::uintptr_t address);
  void emitBranch(std::uint8_t condition, std::uintptr_t address);
  /// Emits the jump to the target in `rax`, with `lookUpRegisters` borrowed.
  void emitLookUp();
  /// Emits the way to the dispatcher into `code`, and returns the exit's number.
  std::uint32_t emitExit(Assembler& code, const Exit& exit);

  Exit& exit(std::uint32_t number) { return exits_[number]; }
  /// The number of an exit that no code takes.
  [[nodiscard]] static std::uint32_t numberOf(Exit::Kind kind) { return static_cast<std::uint32_t>(kind); }

  /// Lets the look-up find `address` from now on.
  void addTarget(std::uintptr_t address, const std::uint8_t* head);

  void discard(AddressRange range);

  [[nodiscard]] std::optional<RecoveryPoint> recoveryPointAt(std::uintptr_t code) const;

 private:
  struct Translation {
    std::uint8_t* head;
    /// Made in advance: only the thread itself may append code, since its signal handler reads the recovery points.
    const std::uint8_t* whenStale;
    std::uintptr_t end;
    bool current;
    /// The newest version, the one that it falls back on, and how many more lie behind that.
    const std::uint8_t* body;
    const std::uint8_t* fallback;
    std::uint32_t olderVersions;
  };

  template <typename EmitJump>
  void emitLink(std::uintptr_t address, EmitJump emit);
  static void redirect(std::uint8_t* head, const std::uint8_t* target);

  Arena& arena_;
  Assembler blocks_;
  Assembler stubs_;
  SwitchStubs switches_;
  const std::uint8_t* miss_;
  /// The end of the last `jmp` of `emitJump`.
  const std::uint8_t* lastJump_ = nullptr;
  std::map<std::uintptr_t, Translation> translations_;
  std::vector<Exit> exits_;
};

}  // namespace ridgeline::counting::x86
