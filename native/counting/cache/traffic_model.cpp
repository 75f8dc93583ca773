#include "counting/cache/traffic_model.hpp"

#include <algorithm>
#include <ranges>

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

[[gnu::always_inline]] inline LineTraffic touch(const Cache::Batch& l1, AddressRange bytes, AccessKind kind) {
  LineTraffic traffic;
  for (const std::uint64_t line : linesOf(bytes)) {
    if (kind == AccessKind::stream) {
      l1.invalidate(0, line);
      continue;
    }
    const Cache::Outcome outcome = l1.access(0, line, kind != AccessKind::load);
    traffic.fetched += outcome.missed && fetches(kind) ? 1U : 0U;
    traffic.written += outcome.dirtied ? 1U : 0U;
  }
  return traffic;
}

}  // namespace

std::uint32_t TrafficModel::addSite(const AccessSite& site) {
  sites_.push_back(site);
  volumes_.addSite();
  l1Sampler_.addSite();
  reuse_.addSite();
  return static_cast<std::uint32_t>(sites_.size() - 1);
}

std::uint64_t TrafficModel::simulate(std::span<const TraceEntry> entries, Counts& counts) {
  simulateL1(entries, counts);
  return simulateOuterLevels(entries, counts);
}

void TrafficModel::takeProfile(std::vector<ProfileRecord>& records) {
  for (std::uint32_t site = 0; site < sites_.size(); ++site) {
    volumes_.takeProfile(site, sites_[site].location, records);
    reuse_.takeProfile(site, sites_[site].location, records);
  }
}

inline AddressRange TrafficModel::bytesOf(const TraceEntry& entry) const {
  if (entry.tag.detail() != Detail::mask) return bytesAt(entry.address, entry.tag.bytes());
  const AddressRange active = entry.activeBytes(sites_[entry.tag.site()]);
  return bytesAt(active.begin, active.end - active.begin);
}

void TrafficModel::simulateL1(std::span<const TraceEntry> entries, Counts& counts) {
  while (true) {
    entries = entries.subspan(l1Sampler_.skip(entries, counts));
    if (entries.empty()) return;
    entries = entries.subspan(passThroughL1(entries, L1Sampler::piece));
    l1Sampler_.endPiece(path_.l1->lineCount(), counts);
  }
}

/// Takes `wanted` entries, or more to finish a round, and returns how many. Streams that fight over a set of L1 do so
/// within a round, so rounds are replayed in the order in which they ran.
RIDGELINE_VECTORISED std::size_t TrafficModel::passThroughL1(std::span<const TraceEntry> entries, std::size_t wanted) {
  const Cache::Batch l1(*path_.l1);
  std::size_t taken = 0;
  while (taken < std::min(wanted, entries.size())) {
    const TraceEntry& first = entries[taken];
    if (first.tag.detail() != Detail::roundIterations) {
      l1Sampler_.noteEntry(first.tag.site());
      l1Sampler_.noteTraffic(first.tag.site(), touch(l1, bytesOf(first), first.tag.kind()));
      ++taken;
      continue;
    }
    // The bounds only matter where a signal handler's entries have overwritten part of a round.
    const auto round =
        entries.subspan(taken, std::min<std::size_t>(sites_[first.tag.site()].roundEntries, entries.size() - taken));
    for (const TraceEntry& entry : round) l1Sampler_.noteEntry(entry.tag.site());
    for (std::uint64_t iteration = 0; iteration < std::min(first.detail, mostRoundIterations); ++iteration) {
      for (const TraceEntry& entry : round) {
        const AccessSite& site = sites_[entry.tag.site()];
        l1Sampler_.noteTraffic(
            entry.tag.site(),
            touch(l1, bytesAt(entry.address + iteration * site.stride, site.stepBytes), entry.tag.kind()));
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
  reuse_.add(requests_, counts);

  const std::uint64_t weight = sampled() ? sliceCount : 1;
  const std::uint64_t lines = requests_.size() * weight;
  const LineTraffic belowL2 = passThrough(*path_.l2);
  if (path_.l3 != nullptr) {
    chargeL3(belowL2, weight, counts);
    passThrough(*path_.l3);
  }
  chargeMemory(weight, counts);
  return lines;
}

inline void TrafficModel::request(const TraceEntry& entry) {
  const AddressRange bytes = bytesOf(entry);
  const std::uint64_t nextGranule = (bytes.begin | (granuleBytes - 1)) + 1;
  request({bytes.begin, std::min(bytes.end, nextGranule)}, entry.tag);
  if (bytes.end > nextGranule) request({nextGranule, bytes.end}, entry.tag);
}

/// `bytes` lie within one granule.
inline void TrafficModel::request(AddressRange bytes, AccessTag tag) {
  const std::uint32_t slice = sliceOf(static_cast<std::uint32_t>(bytes.begin));
  if (slice != 0 && sampled()) return;
  const AccessKind kind = tag.kind();
  for (const std::uint64_t line : linesOf(bytes)) {
    // Filled in place: copying a structure whose bytes have just been written would stall.
    Request& request = requests_.emplace_back();
    request.line = lineInSlice(line);
    request.site = tag.site();
    request.slice = static_cast<std::uint8_t>(slice);
    request.fetch = fetches(kind);
    request.write = kind == AccessKind::store || kind == AccessKind::overwrite;
    if (kind != AccessKind::stream) continue;
    const std::uint64_t start = line << lineBits;
    request.streamedBytes =
        static_cast<std::uint8_t>(std::min(bytes.end, start + lineBytes) - std::max(bytes.begin, start));
  }
}

/// Leaves in `requests_` what the cache could not settle itself.
RIDGELINE_VECTORISED LineTraffic TrafficModel::passThrough(Cache& cache) {
  const Cache::Batch batch(cache);
  LineTraffic traffic;
  auto kept = requests_.begin();
  for (Request request : requests_) {
    if (request.streamedBytes > 0) {
      batch.invalidate(request.slice, request.line);
    } else {
      const Cache::Outcome outcome = batch.access(request.slice, request.line, request.write);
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

void TrafficModel::chargeL3(LineTraffic belowL2, std::uint64_t weight, Counts& counts) {
  // A victim cache receives clean lines too: one for each that L2 takes in.
  const bool fetchesEvict = path_.victimL3 && belowL2.fetched >= belowL2.written;
  const std::uint64_t bytes = lineBytes * weight;
  for (const Request& request : requests_) {
    SiteVolumes::Row& row = volumes_[request.site];
    row.charge(Count::l3ReadBytes, request.fetch ? bytes : 0, counts);
    row.charge(Count::l3WriteBytes, (fetchesEvict ? request.fetch : request.write) ? bytes : 0, counts);
  }
}

void TrafficModel::chargeMemory(std::uint64_t weight, Counts& counts) {
  for (const Request& request : requests_) {
    const std::uint64_t read = (request.fetch ? lineBytes : 0) * weight;
    const std::uint64_t written = (request.write ? lineBytes : request.streamedBytes) * weight;
    SiteVolumes::Row& row = volumes_[request.site];
    row.charge(Count::memoryReadBytes, read, counts);
    row.charge(Count::memoryWriteBytes, written, counts);
    if (request.write && !sites_[request.site].alsoLoads) row.charge(Count::writeAllocateBytes, read, counts);
  }
}

}  // namespace ridgeline::counting
