#include "backend/plain/path_values.hpp"

namespace ridgeline::plain {
namespace {

Object toNode(const recording::PathNode& node) {
  Object object;
  object.setIfKnown("parent", node.parent);
  object.set("place", node.place);
  return object;
}

Object toTime(const recording::PathTime& time) {
  Object object;
  object.set("node", time.node);
  object.setIfKnown("region", time.region);
  object.set("samples", time.samples);
  object.set("user", time.user);
  object.set("kernel", time.kernel);
  object.set("blocked", time.blocked);
  object.set("first", time.first);
  object.set("last", time.last);
  return object;
}

Object toThread(const recording::SampledThread& thread) {
  Object history;
  history.set("times", thread.historyTimes);
  history.set("nodes", thread.historyNodes);
  Object object;
  object.set("pid", thread.pid);
  object.set("thread", thread.thread);
  object.set("times", arrayOf(thread.times, toTime));
  object.set("history", std::move(history));
  return object;
}

}  // namespace

Value toValue(const recording::CallPaths& paths) {
  Object object;
  object.set("nodes", arrayOf(paths.nodes, toNode));
  object.set("regions", arrayOf(paths.regions));
  object.set("threads", arrayOf(paths.threads, toThread));
  return object;
}

}  // namespace ridgeline::plain
