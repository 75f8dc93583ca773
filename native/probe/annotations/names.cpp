#include "probe/annotations/names.hpp"

#include <mutex>

#include "probe/annotations/range_name.hpp"
#include "probe/markers/markers.hpp"
#include "probe/process.hpp"
#include "probe/threads/lifecycle.hpp"
#include "protocol/annotations.hpp"

namespace ridgeline::probe {
namespace {

using protocol::annotationPrefix;

constexpr std::size_t mostNames = 500;
/// `level 0` to `level 9` deserve a region each, but not every time step does.
constexpr std::uint32_t mostOfFamily = 16;

/// The hash of the region's recorded name, without the work of putting that together.
std::uint64_t hashOf(const char* text) {
  constexpr std::uint64_t ofPrefix = [] {
    Name prefix{annotationPrefix.data(), annotationPrefix.size()};
    return hashName(prefix);
  }();
  Name name{text, longestRangeName};
  return hashName(name, ofPrefix);
}

RegionState* stateOf(const Thread& thread, const char* text, std::uint64_t hash) {
  if (RegionState* known = thread.regionStates.find(hash)) return known;
  std::array<char, annotationPrefix.size() + longestRangeName> recorded;
  std::size_t length = 0;
  for (const char character : annotationPrefix) recorded[length++] = character;
  for (; length < recorded.size() && *text != '\0'; ++text) recorded[length++] = *text;
  return regionStateOf({recorded.data(), length});
}

[[gnu::noinline]] RegionState* stateOfNewName(const char* name, std::uint64_t hash) {
  const Thread* thread = adoptCaller();
  if (thread == nullptr || thread->busy) return nullptr;
  Process& process = thread->process;
  RangeName room;
  const char* general = withoutNumbers(name, room);
  const std::uint64_t family = hashOf(general);
  if (process.annotationNames().admit(process, hash, family)) return stateOf(*thread, name, hash);
  if (process.annotationNames().admit(process, family, family)) return stateOf(*thread, general, family);
  noteSkippedAnnotation(process);
  return nullptr;
}

}  // namespace

bool AnnotationNames::hasRoom(std::uint64_t hash, std::uint64_t family) const {
  const Family* known = hash != family ? families_.find(family) : nullptr;
  return names_.size() < mostNames && (known == nullptr || known->members < mostOfFamily);
}

bool AnnotationNames::admit(Process& process, std::uint64_t hash, std::uint64_t family) {
  // A name that is refused comes here at every call, so that takes no lock. Another thread may have admitted this very
  // name into the last place, so the room is looked at first.
  const bool hadRoom = hasRoom(hash, family);
  if (names_.find(hash) != nullptr) return true;
  if (!hadRoom) return false;
  const std::lock_guard lock(mutex_);
  if (names_.find(hash) != nullptr) return true;
  if (!hasRoom(hash, family) || process.insert(names_, process.make<Admitted>(hash)) == nullptr) return false;
  Family* relatives = families_.find(family);
  if (relatives == nullptr) relatives = process.insert(families_, process.make<Family>(family));
  if (relatives != nullptr) ++relatives->members;
  return true;
}

RegionState* annotationStateOf(const char* name) {
  const std::uint64_t hash = hashOf(name);
  RegionState* known = currentThread != nullptr ? currentThread->regionStates.find(hash) : nullptr;
  return known != nullptr ? known : stateOfNewName(name, hash);
}

void noteSkippedAnnotation(Process& process) {
  const std::atomic_ref skipped(process.journal().header().skippedAnnotations);
  if (skipped.load(std::memory_order_relaxed) == 0) skipped.store(1, std::memory_order_relaxed);
}

}  // namespace ridgeline::probe
