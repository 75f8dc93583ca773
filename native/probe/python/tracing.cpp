#include "probe/python/tracing.hpp"

#include <atomic>
#include <cstdlib>
#include <utility>

#include "probe/python/api.hpp"
#include "probe/python/frames.hpp"
#include "probe/python/line_table.hpp"
#include "probe/python/source_files.hpp"
#include "probe/python/trace_budget.hpp"
#include "probe/threads/lifecycle.hpp"
#include "protocol/script_lines.hpp"

namespace ridgeline::probe::python {
namespace {

using protocol::ScriptLoss;

struct TracedThread {
  Address state = 0;
  Worker* worker = nullptr;
  std::int64_t events = 0;
  std::uint64_t instructionsCharged = 0;
};

std::atomic<bool> isAwaitingStart = false;
[[gnu::tls_model("initial-exec")]] constinit thread_local TracedThread traced;

// The GIL guards the rest.
constinit SourceFiles files;
constinit TraceBudget budget;
LineCounts* counts = nullptr;
const Line* latestLine = nullptr;
bool isTracing = false;
bool isSettingOwnTrace = false;

/// The child of a fork gets its own. Null if there is no memory.
LineCounts* countsOf(Process& process) {
  if (counts == nullptr || &counts->process() != &process) counts = process.make<LineCounts>(process);
  return counts;
}

/// Each thread removes the trace function at its next event.
void endTracing(ScriptLoss why) {
  if (!std::exchange(isTracing, false) || currentThread == nullptr) return;
  if (LineCounts* own = countsOf(currentThread->process)) own->recordEnd(why, latestLine);
}

bool isInMarkedRegion(const Thread& thread) {
  bool isOpen = false;
  thread.regionStates.forEach([&](const RegionState& state) { isOpen = isOpen || state.depth > 0; });
  return isOpen;
}

void chargeEvents(Thread& thread) {
  thread.counters.readOwn(thread.scratch);
  const std::uint64_t total = thread.scratch.slots[static_cast<std::size_t>(counting::Count::instructions)];
  const std::uint64_t before = std::exchange(traced.instructionsCharged, total);
  // The events before the first charge are free, since a thread's totals need not begin at 0.
  if (before == 0) return;
  if (const auto loss = budget.charge(total - before, isInMarkedRegion(thread))) endTracing(*loss);
}

/// The line of the next frame that is the user's, if the server named it.
Line* callingLine(Memory& memory, const Layout& layout, Frames& frames) {
  while (const std::optional<Frame> frame = frames.next()) {
    const SourceFile* file = files.of(layout, frame->code);
    if (file == nullptr || !file->isUsers) continue;
    if (file->lines.size() == 0) return nullptr;
    return file->lines.find(static_cast<std::uint64_t>(lineAt(memory, layout, frame->code, frame->offset)));
  }
  return nullptr;
}

/// A library's events change nothing: its work belongs to the user's line that called it.
void follow(Address frameObject, Event event) {
  const Layout& layout = *knownLayout();
  Memory memory(Memory::Trust::whole);
  Frames frames(memory, layout, traced.state);
  const std::optional<Frame> frame = frames.next();
  const SourceFile* file = frame ? files.of(layout, frame->code) : nullptr;
  if (file == nullptr || !file->isUsers) return;
  Line* line = nullptr;
  if (event == Event::leave) {
    line = callingLine(memory, layout, frames);
  } else if (file->lines.size() > 0) {
    line = file->lines.find(static_cast<std::uint64_t>(lineOfFrameObject(frameObject)));
  }
  if (line != nullptr) latestLine = line;
  counts->moveTo(*traced.worker, line);
}

/// False if there is no memory. After a fork, the thread is a new one to the probe.
bool meet(Thread& thread) {
  if (traced.worker != nullptr && traced.worker->thread == &thread) return true;
  LineCounts* own = countsOf(thread.process);
  traced = {.state = ownThreadState(), .worker = own != nullptr ? own->addPythonThread(thread) : nullptr};
  return traced.worker != nullptr;
}

int onEvent(Address /*object*/, Address frameObject, Event event, Address /*argument*/) {
  Thread* thread = currentThread;
  if (thread == nullptr || !meet(*thread)) return 0;
  if (!isTracing) {
    counts->moveTo(*traced.worker, nullptr);
    setTrace(nullptr, 0);
    return 0;
  }
  if (event == Event::line || event == Event::call || event == Event::leave) follow(frameObject, event);
  if (++traced.events % TraceBudget::eventsPerCharge == 0) chargeEvents(*thread);
  return 0;
}

/// A thread has one trace function. That of a debugger or of coverage.py takes the place of ours.
int onAudit(const char* event, Address /*arguments*/, void* /*data*/) {
  if (isTracing && !isSettingOwnTrace && matches({event}, "sys.settrace")) endTracing(ScriptLoss::otherTracer);
  return 0;
}

Address traceFunctionOf(Address threadState) {
  return Memory(Memory::Trust::whole).pointer(threadState + knownLayout()->thread.traceFunction);
}

/// The interpreter calls this in its main thread, between two instructions.
int beginTracing(void* /*argument*/) {
  isTracing = true;
  if (traceFunctionOf(ownThreadState()) != 0 || addAuditHook(onAudit, nullptr) != 0) {
    clearError();
    endTracing(ScriptLoss::otherTracer);
    return 0;
  }
  isSettingOwnTrace = true;
  setTrace(onEvent, 0);
  isSettingOwnTrace = false;
  return 0;
}

[[gnu::constructor]] void readNamedLines() {
  const KeepErrno keepErrno;
  const char* entries = isInitialised != nullptr ? std::getenv(protocol::scriptLinesVariable) : nullptr;
  const Process* process = entries != nullptr ? currentProcess() : nullptr;
  isAwaitingStart = process != nullptr && process->plan().pass == protocol::Pass::counting &&
                    slotCount(process->plan()) >= counting::countNames.size() && files.setNamedLines(entries);
}

}  // namespace

void traceOnceStarted() {
  if (!isAwaitingStart || knownLayout() == nullptr || isInitialised() == 0 || !isAwaitingStart.exchange(false)) return;
  const KeepErrno keepErrno;
  addPendingCall(beginTracing, nullptr);
}

void traceNewThread() {
  if (traced.worker == nullptr || isInitialised() == 0 || holdsGil() == 0 || !isTracing) return;
  // Python has just made the new thread's state. If it has not, the thread is a library's.
  const Address newest = newestThreadState(interpreterOf(traced.state));
  if (traceFunctionOf(newest) != 0) return;
  const KeepErrno keepErrno;
  isSettingOwnTrace = true;
  if (setTraceOf == nullptr) {
    setTraceOfAll(onEvent, 0);
  } else if (setTraceOf(newest, onEvent, 0) != 0) {
    clearError();
  }
  isSettingOwnTrace = false;
}

}  // namespace ridgeline::probe::python
