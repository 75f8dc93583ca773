#include "programs/launch/sandbox/calls/listings.hpp"

#include <dirent.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstddef>
#include <tuple>

#include "base/file_contents.hpp"

namespace ridgeline::sandbox {
namespace {

std::size_t positionOf(const Call& call, int descriptor) {
  const std::string facts = contentsOf(call.inProc("fdinfo/" + std::to_string(descriptor)));
  return facts.starts_with("pos:") ? std::strtoull(&facts[sizeof "pos"], nullptr, 10) : 0;
}

/// A program that takes the first name that it finds must find the same one. A name that `places` lacks stays behind
/// the one that it follows.
void restoreOrder(std::vector<std::string>& names, const History::Order& places) {
  if (places.empty()) return;
  std::vector<std::tuple<std::size_t, std::size_t, std::string>> placed;
  placed.reserve(names.size());
  std::size_t place = 0;
  for (std::string& name : names) {
    const auto found = places.find(name);
    if (found != places.end()) place = found->second + 1;
    placed.emplace_back(place, placed.size(), std::move(name));
  }
  std::ranges::sort(placed);
  std::ranges::transform(placed, names.begin(), [](auto& entry) { return std::move(std::get<std::string>(entry)); });
}

}  // namespace

bool Listings::handle(Call& call) {
#ifdef SYS_getdents
  // No libc of this century uses the old layout.
  if (call.number == SYS_getdents) throw Failed{ENOSYS};
#endif
  if (call.number != SYS_getdents64) return false;
  const int descriptor = call.intAt(0);
  const std::pair key(call.process, descriptor);
  const std::uint64_t inode = FileStatus::of(call.linkOf(descriptor).c_str(), 0).inode;
  const std::size_t position = positionOf(call, descriptor);
  if (position == 0) {
    listings_.erase(key);
    const Entry directory = context_.entryOf(call, descriptor);
    const bool mayHaveNewNames =
        context_.inputs.isInput(directory) && directory.status.modified > context_.history.start();
    if (directory.hasUpper || mayHaveNewNames) listings_[key] = {inode, list(directory)};
  }
  const auto found = listings_.find(key);
  if (found != listings_.end() && found->second.inode == inode) deliver(call, found->second.names, position);
  return true;
}

std::vector<Listings::Name> Listings::list(const Entry& directory) const {
  std::vector<Name> names{{".", directory.status.inode, S_IFDIR},
                          {"..", FileStatus::of(directory.parent.c_str()).inode, S_IFDIR}};
  std::vector<std::string> candidates = context_.overlay.candidatesIn(directory);
  restoreOrder(candidates, context_.history.orderIn(directory.path));
  for (std::string& name : candidates) {
    const Entry entry = context_.overlay.child(directory, name);
    if (entry.status.error == ENOENT || context_.inputs.isAfterFirstRun(entry) || context_.inputs.isOurs(entry))
      continue;
    context_.inputs.list(entry);
    // libc skips an entry whose inode is 0.
    names.push_back({std::move(name), std::max<std::uint64_t>(entry.status.inode, 1), entry.status.mode});
  }
  return names;
}

void Listings::deliver(Call& call, const std::vector<Name>& names, std::size_t position) {
  constexpr std::size_t headerBytes = offsetof(dirent64, d_name);
  std::string records;
  for (; position < names.size(); ++position) {
    const Name& name = names[position];
    const std::size_t size =
        (headerBytes + name.text.size() + alignof(dirent64)) / alignof(dirent64) * alignof(dirent64);
    if (records.size() + size > static_cast<unsigned>(call.arguments[2])) break;
    const dirent64 header{name.inode,
                          static_cast<off64_t>(position + 1),
                          static_cast<unsigned short>(size),
                          static_cast<unsigned char>(IFTODT(name.mode)),
                          {}};
    records.append(bytesOf(header).substr(0, headerBytes)).append(name.text);
    records.append(size - headerBytes - name.text.size(), '\0');
  }
  if (records.empty() && position < names.size()) throw Failed{EINVAL};
  call.memory().writeBytes(call.arguments[1], records);
  call.number = SYS_lseek;
  call.arguments = {call.arguments[0], position, SEEK_SET};
  call.afterwards = [size = records.size()](long result) { return result < 0 ? result : static_cast<long>(size); };
}

}  // namespace ridgeline::sandbox
