#pragma once

namespace ridgeline::probe {

/// For an interposed function of a library that a plug-in may have brought: the definition that `ours` hides from the
/// code at `caller`, or null if no library has one.
[[gnu::cold]] void* findHiddenDefinition(const char* name, const void* ours, const void* caller);

}  // namespace ridgeline::probe
