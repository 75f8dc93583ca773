// CPU models and the meanings of events' names, as server/model/events.ts has them.
#pragma once

#include <napi.h>

#include <variant>

#include "events/encode.hpp"
#include "events/listing.hpp"

namespace ridgeline::bridge {

struct DescribedCpu {
  events::CpuModel model;
  std::optional<double> nominalHertz;
};

/// To this question, a name that means nothing is an answer like any other.
struct Meaning {
  std::string name;
  std::variant<events::Event, Obstacle> answer;
};

Napi::Value toValue(Napi::Env env, const DescribedCpu& cpu);
Napi::Value toValue(Napi::Env env, const std::vector<events::ListedEvent>& events);
Napi::Value toValue(Napi::Env env, const std::vector<Meaning>& meanings);

}  // namespace ridgeline::bridge
