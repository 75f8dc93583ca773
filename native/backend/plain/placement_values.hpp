#pragma once

#include "backend/plain/value.hpp"
#include "backend/recording/recording.hpp"

namespace ridgeline::plain {

/// Each adds the fields that the placement audit reads to the object that stands for its argument.
void addPlacement(Object& object, const recording::Thread& thread);
void addPlacement(Object& object, const recording::Process& process);
void addPlacement(Object& object, const recording::Recording& recording);

}  // namespace ridgeline::plain
