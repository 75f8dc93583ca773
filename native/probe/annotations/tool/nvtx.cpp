// An NVTX injection library. Each module that uses NVTX hands over its tables of function pointers, and turns those
// that the tool leaves alone into calls that do nothing.
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>

#include "probe/annotations/range_name.hpp"
#include "probe/annotations/ranges.hpp"
#include "probe/annotations/tool/strings.hpp"

namespace ridgeline::probe {
namespace {

enum class MessageType : std::int32_t { none, narrow, wide, registered };  // NOLINT(performance-enum-size): NVTX's.

/// `nvtxEventAttributes_t`.
struct Attributes {
  std::uint16_t version;
  std::uint16_t size;
  std::array<std::uint32_t, 7> categoryColourAndPayload;
  MessageType messageType;
  const void* message;
};

/// What a push and a pop return without a tool too: NVTX_NO_PUSH_POP_TRACKING.
constexpr int depthIsNotTracked = -2;

// These three give a message as UTF-8, in `room` if it has to be converted.

const char* textOf(const char* message, RangeName& /*room*/) { return message; }

const char* textOf(const wchar_t* message, RangeName& room) {
  constexpr std::array<std::uint32_t, 4> leadingBits{0x00, 0xc0, 0xe0, 0xf0};
  std::size_t length = 0;
  for (; message != nullptr && *message != 0 && length + leadingBits.size() < room.size(); ++message) {
    const std::uint32_t code = std::char_traits<wchar_t>::to_int_type(*message);
    unsigned following = 0;
    for (const std::uint32_t limit : {0x80U, 0x800U, 0x10000U}) following += code >= limit ? 1 : 0;
    room[length++] = static_cast<char>(leadingBits[following] | (code >> (6 * following)));
    while (following-- > 0) room[length++] = static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3fU));
  }
  room[length] = '\0';
  return room.data();
}

const char* textOf(const Attributes* attributes, RangeName& room) {
  if (attributes == nullptr || attributes->size < sizeof *attributes || attributes->message == nullptr) return nullptr;
  switch (attributes->messageType) {
    case MessageType::narrow: return static_cast<const char*>(attributes->message);
    case MessageType::wide: return textOf(static_cast<const wchar_t*>(attributes->message), room);
    case MessageType::registered: return static_cast<const StringHandle*>(attributes->message)->text;
    case MessageType::none: break;
  }
  return nullptr;
}

/// A null domain is the default one.
std::uintptr_t scopeOf(const DomainHandle* domain) {
  return domain != nullptr ? reinterpret_cast<std::uintptr_t>(domain) : nvtxScope;
}

template <typename Message>
std::uint64_t start(const Message* message) {
  RangeName room;
  return ridgeline_begin_range(textOf(message, room), __builtin_return_address(0));
}

std::uint64_t startInDomain(const DomainHandle* /*domain*/, const Attributes* attributes) {
  RangeName room;
  return ridgeline_begin_range(textOf(attributes, room), __builtin_return_address(0));
}

void endInDomain(const DomainHandle* /*domain*/, std::uint64_t range) { ridgeline_end_range(range); }

template <typename Message>
int push(const Message* message) {
  RangeName room;
  ridgeline_push_range(nvtxScope, textOf(message, room), __builtin_return_address(0));
  return depthIsNotTracked;
}

int pushInDomain(const DomainHandle* domain, const Attributes* attributes) {
  RangeName room;
  ridgeline_push_range(scopeOf(domain), textOf(attributes, room), __builtin_return_address(0));
  return depthIsNotTracked;
}

int popInDomain(const DomainHandle* domain) {
  ridgeline_pop_range(scopeOf(domain));
  return depthIsNotTracked;
}

int pop() { return popInDomain(nullptr); }

template <typename Character>
StringHandle* registerString(const DomainHandle* /*domain*/, const Character* text) {
  RangeName room;
  return stringHandleOf(textOf(text, room));
}

template <typename Character>
DomainHandle* createDomain(const Character* name) {
  RangeName room;
  return domainHandleOf(textOf(name, room), 1);
}

using Function = void (*)();

/// `NvtxExportTableCallbacks`.
struct Callbacks {
  std::size_t size;
  int (*getFunctionTable)(int module, Function*** table, unsigned* size);
};

struct Hook {
  template <typename Signature>
  Hook(unsigned index, Signature* ours) : id(index), function(reinterpret_cast<Function>(ours)) {}

  /// The function's place in its module's table.
  unsigned id;
  Function function;
};

void install(const Callbacks& callbacks, int module, std::initializer_list<Hook> hooks) {
  Function** table = nullptr;
  unsigned size = 0;
  if (callbacks.getFunctionTable(module, &table, &size) == 0) return;
  for (const Hook& hook : hooks) {
    if (hook.id < size && table[hook.id] != nullptr) *table[hook.id] = hook.function;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): NVTX looks for this name.
RIDGELINE_EXPORT int InitializeInjectionNvtx2(const void* (*getExportTable)(std::uint32_t id)) {
  constexpr std::uint32_t callbacksTable = 1;
  constexpr int coreModule = 1;
  constexpr int domainsModule = 5;
  const auto* callbacks = static_cast<const Callbacks*>(getExportTable(callbacksTable));
  if (callbacks == nullptr) return 0;
  install(*callbacks, coreModule,
          {{4, &start<Attributes>},
           {5, &start<char>},
           {6, &start<wchar_t>},
           {7, &ridgeline_end_range},
           {8, &push<Attributes>},
           {9, &push<char>},
           {10, &push<wchar_t>},
           {11, &pop}});
  install(*callbacks, domainsModule,
          {{2, &startInDomain},
           {3, &endInDomain},
           {4, &pushInDomain},
           {5, &popInDomain},
           {10, &registerString<char>},
           {11, &registerString<wchar_t>},
           {12, &createDomain<char>},
           {13, &createDomain<wchar_t>}});
  return 1;
}

}  // namespace ridgeline::probe
