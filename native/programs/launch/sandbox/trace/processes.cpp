#include "programs/launch/sandbox/trace/processes.hpp"

namespace ridgeline::sandbox {

Processes::Processes(const History& history, const Settings& settings, pid_t launcher)
    : history_(history), isShared_(settings.isShared), registry_(settings.hostDirectory + "/processes") {
  if (history.launcher() != 0) show(launcher, history.launcher());
}

void Processes::show(pid_t real, pid_t shown) {
  shownIds_[real] = shown;
  realIds_[shown] = real;
  const std::vector<pid_t> children = history_.childrenOf(shown);
  unborn_[real].assign(children.rbegin(), children.rend());
  if (isShared_) registry_.add("shown-" + std::to_string(shown), std::to_string(real));
}

void Processes::addProcess(pid_t process, pid_t parent) {
  processOf_[process] = process;
  if (isShared_) registry_.add("real-" + std::to_string(process));
  std::vector<pid_t>& ids = unborn_[parent];
  if (ids.empty()) return;
  const pid_t shown = ids.back();
  ids.pop_back();
  show(process, shown);
}

void Processes::remove(pid_t task) {
  if (isShared_ && processOf(task) == task) registry_.erase("real-" + std::to_string(task));
  processOf_.erase(task);
  unborn_.erase(task);
  ended_.insert(task);
}

pid_t Processes::processOf(pid_t task) const {
  const auto found = processOf_.find(task);
  return found == processOf_.end() ? 0 : found->second;
}

std::vector<pid_t> Processes::all() const {
  std::vector<pid_t> processes;
  for (const auto& [task, process] : processOf_) {
    if (task == process) processes.push_back(process);
  }
  return processes;
}

bool Processes::isOwn(pid_t task) const {
  return processOf_.contains(task) || (isShared_ && registry_.has("real-" + std::to_string(task)));
}

pid_t Processes::shownIdOf(pid_t real) const {
  const auto found = shownIds_.find(real);
  return found == shownIds_.end() ? real : found->second;
}

pid_t Processes::realIdOf(pid_t shown) const {
  if (shown < -1 && shown > INT_MIN) return -realIdOf(-shown);
  if (shown <= 0 || processOf_.contains(shown)) return shown;
  if (const auto found = realIds_.find(shown); found != realIds_.end()) return found->second;
  const std::optional<std::string> real = isShared_ ? registry_.find("shown-" + std::to_string(shown)) : std::nullopt;
  return real ? std::stoi(*real) : shown;
}

}  // namespace ridgeline::sandbox
