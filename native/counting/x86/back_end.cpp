#include "counting/back_end.hpp"

#include <sys/mman.h>

#include "counting/x86/signals.hpp"
#include "counting/x86/translated_thread.hpp"
#include "counting/x86/vector_state.hpp"

namespace ridgeline::counting {

std::unique_ptr<Thread> createThread(Process& process, std::uint32_t slot) {
  auto* arena = static_cast<x86::Arena*>(reservePages(sizeof(x86::Arena)));
  if (arena == nullptr) return nullptr;
  if (kernel(SYS_mprotect, arena, offsetof(x86::Arena, engineStack), PROT_READ | PROT_WRITE | PROT_EXEC) != 0) {
    kernel(SYS_munmap, arena, sizeof *arena);
    return nullptr;
  }
  return std::make_unique<x86::TranslatedThread>(process, *arena, slot);
}

bool takeOver(Thread& thread) {
  if (!x86::canSaveVectors()) return false;
  x86::TranslatedThread& translated = *x86::asTranslated(&thread);
  thread.owner() = currentThreadId();
  x86::startHandlingSignals(translated.process());
  translated.context().spills.exit = x86::CodeCache::numberOf(x86::Exit::Kind::takeOver);
  toPointer<void()>(toWord(translated.cache().switches().enter))();
  return true;
}

}  // namespace ridgeline::counting
