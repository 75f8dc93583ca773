// The events of one kind of core, under any spelling of their vendor's names.
#pragma once

#include <map>
#include <optional>

#include "backend/events/cpu_model.hpp"
#include "backend/events/libpfm.hpp"

namespace ridgeline::events {

/// Takes several unit masks too, as in `ls_dispatch.ld_dispatch:store_dispatch`.
std::optional<VendorEvent> findVendorEvent(std::string_view name, const CoreEvents& cores);

/// By their normalised names.
std::map<std::string, VendorEvent> allVendorEvents(const CoreEvents& cores);

}  // namespace ridgeline::events
