#include "counting/core/translation_table.hpp"

#include <algorithm>

#include "counting/back_end.hpp"

namespace ridgeline::counting {

TranslationTable::TranslationTable() {
  for (std::uint32_t kind = 0; kind <= Exit::numberOf(Exit::Kind::forked); ++kind) {
    exits_.push_back({static_cast<Exit::Kind>(kind)});
  }
}

std::uint8_t* TranslationTable::find(std::uintptr_t address) const {
  const auto found = translations_.find(address);
  return found != translations_.end() && found->second.current ? found->second.head : nullptr;
}

std::uint8_t* TranslationTable::headOf(std::uintptr_t address) const {
  const auto found = translations_.find(address);
  return found != translations_.end() ? found->second.head : nullptr;
}

void TranslationTable::add(AddressRange range, std::uint8_t* head, const std::uint8_t* body,
                           const std::uint8_t* whenStale) {
  longest_ = std::max(longest_, range.end - range.begin);
  translations_.emplace(range.begin, Translation{.head = head,
                                                 .whenStale = whenStale,
                                                 .end = range.end,
                                                 .current = true,
                                                 .body = body,
                                                 .fallback = whenStale,
                                                 .olderVersions = 0});
}

void TranslationTable::replace(AddressRange range, const std::uint8_t* body) {
  longest_ = std::max(longest_, range.end - range.begin);
  Translation& translation = translations_.find(range.begin)->second;
  translation.end = std::max(translation.end, range.end);
  translation.body = body;
  translation.current = true;
  isa::redirectHead(translation.head, body);
}

const std::uint8_t* TranslationTable::fallbackOf(std::uintptr_t address) const {
  return translations_.find(address)->second.fallback;
}

void TranslationTable::supersede(std::uintptr_t address) {
  constexpr std::uint32_t mostVersions = 32;
  Translation& translation = translations_.find(address)->second;
  if (!translation.current) return;
  translation.current = false;
  translation.olderVersions = (translation.olderVersions + 1) % mostVersions;
  translation.fallback = translation.olderVersions == 0 ? translation.whenStale : translation.body;
}

void TranslationTable::discard(AddressRange range) {
  const std::uintptr_t earliest = range.begin - std::min(range.begin, longest_);
  const auto last = translations_.lower_bound(range.end);
  for (auto entry = translations_.lower_bound(earliest); entry != last; ++entry) {
    Translation& translation = entry->second;
    if (!translation.current || translation.end <= range.begin) continue;
    translation.current = false;
    translation.fallback = translation.whenStale;
    translation.olderVersions = 0;
    isa::redirectHead(translation.head, translation.whenStale);
  }
}

std::uint32_t TranslationTable::addExit(const Exit& exit) {
  exits_.push_back(exit);
  return static_cast<std::uint32_t>(exits_.size() - 1);
}

void TranslationTable::link(std::uint32_t exit, const std::uint8_t* head) {
  if (exits_[exit].code != nullptr) isa::retargetJump(exits_[exit].code, head);
}

}  // namespace ridgeline::counting
