#pragma once

#include <napi.h>

#include "recording/placement.hpp"

namespace ridgeline::bridge {

recording::PlacementRequest toPlacementRequest(const Napi::Object& request);

/// Each adds the fields that the placement audit reads to the object that stands for its argument.
void addPlacement(Napi::Object& object, const recording::Thread& thread);
void addPlacement(Napi::Object& object, const recording::Process& process);
void addPlacement(Napi::Object& object, const recording::Recording& recording);

}  // namespace ridgeline::bridge
