#include "counting/cache/traffic_model.hpp"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <utility>

#include "counting/cache/slices.hpp"

namespace ridgeline::counting {
namespace {

/// An access through a segment register is traced without the segment's base, so its address may be negative.
AddressRange bytesAt(std::uint64_t address, std::uint64_t count) {
  const std::uint64_t begin = address % (std::uint64_t{1} << 48);
  return {begin, begin + count};
}

/// The numbers of the lines that hold some of `bytes`.
auto linesOf(AddressRange bytes) {
  const std::uint64_t first = bytes.begin >> lineBits;
  return std::views::iota(first, bytes.begin == bytes.end ? first : ((bytes.end - 1) >> lineBits) + 1);
}

bool fetches(AccessKind kind) { return kind == AccessKind::load || kind == AccessKind::store; }

[[gnu::always_inline]] inline void touch(Cache& l1, AddressRange bytes, AccessKind kind, LineTraffic& traffic) {
  for (const std::uint64_t line : linesOf(bytes)) {
    if (kind == AccessKind::stream) {
      l1.invalidate(0, line);
      continue;
    }
    const Cache::Outcome outcome = l1.access(0, line, kind != AccessKind::load);
    traffic.fetched += outcome.missed && fetches(kind) ? 1U : 0U;
    traffic.written += outcome.dirtied ? 1U : 0U;
  }
}

}  // namespace

std::uint32_t TrafficModel::addSite(const AccessSite& site) {
  sites_.push_back(site);
  return static_cast<std::uint32_t>(sites_.size() - 1);
}

std::uint64_t TrafficModel::simulate(std::span<const TraceEntry> entries, Counts& counts) {
  simulateL1(entries, counts);
  return simulateOuterLevels(entries, counts);
}

void TrafficModel::takeProfile(std::vector<ProfileRecord>& records) {
  const auto take = [&records](CodeLocation location, Count kind, std::uint64_t& bytes) {
    if (bytes > 0) records.push_back({std::exchange(bytes, 0), location, {.kind = kind, .amount = 1}});
  };
  for (AccessSite& site : sites_) {
    take(site.location, Count::memoryReadBytes, site.memoryReadBytes);
    take(site.location, Count::memoryWriteBytes, site.memoryWriteBytes);
  }
}

inline AddressRange TrafficModel::bytesOf(const TraceEntry& entry) const {
  if (entry.tag.detail() != Detail::mask) return bytesAt(entry.address, entry.tag.bytes());
  const AddressRange active = entry.activeBytes(sites_[entry.tag.site()]);
  return bytesAt(active.begin, active.end - active.begin);
}

void TrafficModel::simulateL1(std::span<const TraceEntry> entries, Counts& counts) {
  const std::scoped_lock guard(path_.l1->lock());
  for (std::size_t taken = 0; !entries.empty(); entries = entries.subspan(taken)) {
    LineTraffic traffic;
    taken = std::min<std::size_t>(l1Sampler_.toSkip(), entries.size());
    if (taken > 0) {
      traffic = l1Sampler_.skipped(taken);
    } else {
      taken = passThroughL1(entries, L1Sampler::piece, traffic);
      if (sampled()) traffic = l1Sampler_.simulated(taken, traffic, path_.l1->lineCount());
    }
    counts[Count::l2ReadBytes] += traffic.fetched * lineBytes;
    counts[Count::l2WriteBytes] += traffic.written * lineBytes;
  }
}

/// Takes `wanted` entries, or more to finish a round, and returns how many. Streams that fight over a set of L1 do so
/// within a round, so rounds are replayed in the order in which they ran.
RIDGELINE_VECTORISED std::size_t TrafficModel::passThroughL1(std::span<const TraceEntry> entries, std::size_t wanted,
                                                             LineTraffic& traffic) {
  std::size_t taken = 0;
  while (taken < std::min(wanted, entries.size())) {
    const TraceEntry& first = entries[taken];
    if (first.tag.detail() != Detail::roundIterations) {
      touch(*path_.l1, bytesOf(first), first.tag.kind(), traffic);
      ++taken;
      continue;
    }
    // The bounds only matter where a signal handler's entries have overwritten part of a round.
    const auto round =
        entries.subspan(taken, std::min<std::size_t>(sites_[first.tag.site()].roundEntries, entries.size() - taken));
    for (std::uint64_t iteration = 0; iteration < std::min(first.detail, mostRoundIterations); ++iteration) {
      for (const TraceEntry& entry : round) {
        const AccessSite& site = sites_[entry.tag.site()];
        touch(*path_.l1, bytesAt(entry.address + iteration * site.stride, site.stepBytes), entry.tag.kind(), traffic);
      }
    }
    taken += round.size();
  }
  return taken;
}

std::uint64_t TrafficModel::simulateOuterLevels(std::span<const TraceEntry> entries, Counts& counts) {
  requests_.clear();
  if (sampled()) {
    std::array<std::uint16_t, TraceBuffer::batch + TraceBuffer::slack + 1> selected;
    for (const std::uint16_t index : std::span(selected).first(selectSampled(entries, selected))) {
      request(entries[index]);
    }
  } else {
    for (const TraceEntry& entry : entries) request(entry);
  }

  const std::uint64_t weight = sampled() ? sliceCount : 1;
  const std::uint64_t lines = requests_.size() * weight;
  const LineTraffic belowL2 = passThrough(*path_.l2);
  if (path_.l3 != nullptr) {
    // A victim cache receives clean lines too: one for each that L2 takes in.
    const std::uint64_t evicted = path_.victimL3 ? std::max(belowL2.fetched, belowL2.written) : belowL2.written;
    counts[Count::l3ReadBytes] += belowL2.fetched * lineBytes * weight;
    counts[Count::l3WriteBytes] += evicted * lineBytes * weight;
    passThrough(*path_.l3);
  }
  chargeMemory(weight, counts);
  return lines;
}

inline void TrafficModel::request(const TraceEntry& entry) {
  const AddressRange bytes = bytesOf(entry);
  const AccessKind kind = entry.tag.kind();
  for (const std::uint64_t line : linesOf(bytes)) {
    const std::uint64_t start = line << lineBits;
    const std::uint32_t slice = sliceOf(static_cast<std::uint32_t>(start));
    if (slice != 0 && sampled()) continue;
    const std::uint64_t touched = std::min(bytes.end, start + lineBytes) - std::max(bytes.begin, start);
    requests_.push_back({
        .line = lineInSlice(line),
        .site = entry.tag.site(),
        .slice = static_cast<std::uint8_t>(slice),
        .fetch = fetches(kind),
        .write = kind == AccessKind::store || kind == AccessKind::overwrite,
        .streamedBytes = static_cast<std::uint8_t>(kind == AccessKind::stream ? touched : 0),
    });
  }
}

/// Leaves in `requests_` what the cache could not settle itself.
RIDGELINE_VECTORISED LineTraffic TrafficModel::passThrough(Cache& cache) {
  const std::scoped_lock guard(cache.lock());
  LineTraffic traffic;
  auto kept = requests_.begin();
  for (Request request : requests_) {
    if (request.streamedBytes > 0) {
      cache.invalidate(request.slice, request.line);
    } else {
      const Cache::Outcome outcome = cache.access(request.slice, request.line, request.write);
      request.fetch = request.fetch && outcome.missed;
      request.write = outcome.dirtied;
      if (!request.fetch && !request.write) continue;
    }
    traffic.fetched += request.fetch ? 1U : 0U;
    traffic.written += request.write ? 1U : 0U;
    *kept++ = request;
  }
  requests_.erase(kept, requests_.end());
  return traffic;
}

void TrafficModel::chargeMemory(std::uint64_t weight, Counts& counts) {
  for (const Request& request : requests_) {
    const std::uint64_t read = (request.fetch ? lineBytes : 0) * weight;
    const std::uint64_t written = (request.write ? lineBytes : request.streamedBytes) * weight;
    sites_[request.site].memoryReadBytes += read;
    sites_[request.site].memoryWriteBytes += written;
    counts[Count::memoryReadBytes] += read;
    counts[Count::memoryWriteBytes] += written;
  }
}

}  // namespace ridgeline::counting
