// The part of `Overlay` that only reads.
#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "base/split.hpp"
#include "programs/launch/sandbox/files/overlay.hpp"
#include "programs/launch/sandbox/files/stub.hpp"
#include "programs/launch/sandbox/paths.hpp"

namespace ridgeline::sandbox {
namespace {

namespace fs = std::filesystem;

/// The kernel's own limit for one path.
constexpr int mostLinks = 40;

bool isId(std::string_view name) {
  return !name.empty() && name.size() < 10 && std::ranges::all_of(name, [](char c) { return c >= '0' && c <= '9'; });
}

/// One resolution of a path.
class Walk {
 public:
  Walk(const Overlay& overlay, const Viewer& viewer, Entry root) : overlay_(overlay), viewer_(viewer) {
    trail_.push_back(std::move(root));
  }

  Entry run(const std::string& path, Follow follow) {
    enqueue(path);
    while (!names_.empty() && trail_.back().status.isDirectory()) step(follow == Follow::yes || wantsDirectory_);
    Entry entry = std::move(trail_.back());
    if (entry.status.exists() && !entry.status.isDirectory() && (wantsDirectory_ || !names_.empty())) {
      entry.status = {.error = ENOTDIR};
    }
    if (!names_.empty()) entry.parent.clear();
    entry.isDiverted = entry.isDiverted || isDiverted_;
    entry.wantsDirectory = wantsDirectory_;
    return entry;
  }

 private:
  void enqueue(const std::string& path) {
    const std::string shown = overlay_.shownPathOf(path);
    isDiverted_ = isDiverted_ || shown != path;
    if (shown.starts_with('/')) trail_.resize(1);
    if (names_.empty() && path.ends_with('/')) wantsDirectory_ = true;
    std::vector<std::string> names = split(shown, '/');
    std::erase(names, "");
    names_.insert(names_.end(), names.rbegin(), names.rend());
  }

  void step(bool followsLast) {
    std::string name = std::move(names_.back());
    names_.pop_back();
    if (name == ".") return;
    if (name == "..") {
      if (trail_.size() > 1) trail_.pop_back();
      return;
    }
    Entry entry = overlay_.child(trail_.back(), realName(name));
    isDiverted_ = isDiverted_ || entry.isDiverted;
    if (!entry.status.isLink() || (names_.empty() && !followsLast)) {
      trail_.push_back(std::move(entry));
    } else if (++links_ > mostLinks) {
      trail_.push_back({.path = entry.path, .physical = entry.physical, .status = {.error = ELOOP}, .parent = {}});
    } else {
      followLink(std::move(entry));
    }
  }

  std::string realName(const std::string& name) {
    const std::string& directory = trail_.back().path;
    if (!isId(name) || (directory != "/proc" && (processOf(directory) == 0 || !directory.ends_with("/task"))))
      return name;
    std::string real = std::to_string(viewer_.realIdOf(std::stoi(name)));
    isDiverted_ = isDiverted_ || real != name;
    return real;
  }

  void followLink(Entry link) {
    const std::string process = std::to_string(viewer_.process);
    if (link.path == "/proc/self") return enqueue(process);
    if (link.path == "/proc/thread-self") return enqueue(process + "/task/" + std::to_string(viewer_.task));
    const std::string target = readLink(link.physical);
    if (processOf(link.path) == 0) return enqueue(target);

    // A link in a process's directory leads to what that process has open, whether or not that has a name.
    link.status = FileStatus::of(link.physical.c_str(), 0);
    if (link.status.isDirectory()) return enqueue(target);
    if (link.status.isFile() && link.status.links > 0) {
      Entry file = overlay_.fileAt(target);
      file.isDiverted = file.physical != target;
      trail_.push_back(std::move(file));
    } else {
      link.layer = viewer_.isOwn(processOf(link.path)) ? Layer::own : Layer::lower;
      trail_.push_back(std::move(link));
    }
  }

  const Overlay& overlay_;
  const Viewer& viewer_;
  /// From the root to where the walk stands.
  std::vector<Entry> trail_;
  /// What is left of the path, the next name last.
  std::vector<std::string> names_;
  int links_ = 0;
  bool isDiverted_ = false;
  bool wantsDirectory_ = false;
};

Entry entryAt(const std::string& path, const std::string& physical, Layer layer) {
  return {.path = path, .physical = physical, .layer = layer, .status = FileStatus::of(physical.c_str()), .parent = {}};
}

}  // namespace

Entry Overlay::lookUp(const std::string& path, Follow follow, const Viewer& viewer) const {
  return Walk(*this, viewer, root()).run(path, follow);
}

Entry Overlay::root() const {
  return {.path = "/",
          .physical = "/",
          .status = {.error = 0, .mode = S_IFDIR},
          .parent = "/",
          .hasUpper = true,
          .hasLower = true};
}

Entry Overlay::child(const Entry& directory, std::string_view name) const {
  const std::string path = join(directory.path, name);
  Entry entry;
  if (directory.layer == Layer::own || std::ranges::count(settings_.ownDirectories, path) > 0) {
    entry = entryAt(path, path, layerOf(path));
    entry.hasLower = entry.status.isDirectory();
    if (entry.hasLower) entry.layer = Layer::own;
  } else if (directory.hasUpper || mounts_.isMountPoint(path)) {
    entry = childInUpper(directory, path);
  } else {
    entry = childInLower(path);
  }
  entry.parent = directory.physical;
  return entry;
}

Entry Overlay::childInUpper(const Entry& directory, const std::string& path) const {
  Entry upper = entryAt(path, upperOf(path), Layer::upper);
  upper.isDiverted = true;
  upper.hasUpper = upper.status.isDirectory();
  if (const std::string target = upper.status.isLink() ? readLink(upper.physical) : "";
      target.starts_with(stubPrefix)) {
    Entry source = fileAt(target.substr(stubPrefix.size()));
    source.path = path;
    source.isDiverted = source.isStub = true;
    return source;
  }
  const bool coversLower = upper.status.exists() && !upper.hasUpper;
  if (coversLower || !directory.hasLower || isHidden(path)) return upper;
  Entry lower = childInLower(path);
  if (upper.hasUpper && !lower.hasLower) return upper;
  lower.hasUpper = upper.hasUpper;
  return lower;
}

Entry Overlay::childInLower(const std::string& path) const {
  Entry entry = fileAt(path);
  entry.hasLower = entry.status.isDirectory();
  return entry;
}

Entry Overlay::fileAt(const std::string& physical) const {
  Entry real = entryAt(physical, physical, layerOf(physical));
  if (real.layer != Layer::lower || !real.status.isFile()) return real;
  Entry copy = entryAt(physical, copies_.pathFor(physical, real.status), Layer::upper);
  copy.isDiverted = true;
  return copy.status.exists() ? copy : real;
}

std::vector<std::string> Overlay::candidatesIn(const Entry& directory) const {
  std::vector<std::string> names;
  std::set<std::string> known;
  const auto addFrom = [&](const std::string& physical) {
    std::error_code error;
    for (fs::directory_iterator file(physical, error); !error && file != end(file); file.increment(error)) {
      if (known.insert(file->path().filename()).second) names.push_back(file->path().filename());
    }
  };
  if (directory.hasLower) addFrom(directory.path);
  if (directory.hasUpper) addFrom(upperOf(directory.path));
  return names;
}

std::string Overlay::shownPathOf(const std::string& physical) const {
  for (const std::string* store : {&settings_.directory, &settings_.hostDirectory}) {
    const std::string upper = *store + "/upper";
    if (isWithin(physical, upper)) return physical == upper ? "/" : physical.substr(upper.size());
  }
  return physical;
}

Layer Overlay::layerOf(const std::string& physical) const {
  if (isWithin(physical, settings_.directory)) return Layer::upper;
  const auto holds = [&](const std::string& directory) { return isWithin(physical, directory); };
  return std::ranges::any_of(settings_.ownDirectories, holds) ? Layer::own : Layer::lower;
}

std::string Overlay::upperOf(const std::string& path) const { return mounts_.of(path).store + "/upper" + path; }

std::string Overlay::markOf(const std::string& path) const {
  return mounts_.of(path).store + "/hidden/" + digestOf(path);
}

bool Overlay::isHidden(const std::string& path) const { return FileStatus::of(markOf(path).c_str()).exists(); }

}  // namespace ridgeline::sandbox
