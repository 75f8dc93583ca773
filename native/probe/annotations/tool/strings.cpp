#include "probe/annotations/tool/strings.hpp"

#include <mutex>

#include "probe/annotations/range_name.hpp"
#include "probe/markers/region.hpp"

namespace ridgeline::probe {
namespace {

/// A program that registers more has counters in its names. From here on, those are taken out.
constexpr std::size_t mostExactNames = 50'000;
constexpr std::size_t mostNames = 2 * mostExactNames;

/// Handles by the hash of their text.
template <typename Handle>
class Handles {
 public:
  /// `make` gets a lasting copy of the text.
  template <typename Make>
  Handle* of(const char* text, Make make) {
    if (text == nullptr) return &nameless_;
    Name name{text, longestRangeName};
    std::uint64_t hash = hashName(name);
    if (Entry* known = entries_.find(hash)) return &known->handle;
    RangeName room;
    if (entries_.size() >= mostExactNames) {
      name = {withoutNumbers(text, room)};
      hash = hashName(name);
    }
    const std::lock_guard lock(mutex_);
    if (Entry* known = entries_.find(hash)) return &known->handle;
    char* copy = entries_.size() < mostNames ? arena_.makeArray<char>(name.length + 1) : nullptr;
    if (copy == nullptr) return &nameless_;
    for (std::size_t index = 0; index < name.length; ++index) copy[index] = name.text[index];
    auto* entry = arena_.make<Entry>(hash, make(copy));
    return entry != nullptr && entries_.insert(*entry, arena_) ? &entry->handle : &nameless_;
  }

 private:
  struct Entry {
    std::uint64_t hash;
    Handle handle;
  };

  Mutex mutex_;
  Arena arena_;
  Table<Entry> entries_;
  Handle nameless_;
};

constinit Handles<StringHandle> strings;
constinit Handles<DomainHandle> domains;

}  // namespace

StringHandle* stringHandleOf(const char* text) {
  return strings.of(text, [](const char* copy) { return StringHandle{.text = copy}; });
}

DomainHandle* domainHandleOf(const char* name, int flags) {
  return domains.of(name, [flags](const char* copy) { return DomainHandle{.flags = flags, .name = copy}; });
}

}  // namespace ridgeline::probe
