#include "backend/events/sysfs/pmu.hpp"

#include <array>
#include <cstring>
#include <fstream>

#include "backend/events/spelling.hpp"

namespace ridgeline::events {
namespace {

namespace fs = std::filesystem;

std::string firstLineOf(const fs::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

std::vector<std::string> namesIn(const fs::path& directory) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(directory, absent)) names.push_back(entry.path().filename());
  std::ranges::sort(names, [](const auto& a, const auto& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return names;
}

/// The members of a list such as `0-3,8`.
std::vector<int> expand(std::string_view ranges) {
  std::vector<int> members;
  for (const std::string& range : split(ranges, ',')) {
    const std::vector<std::string> ends = split(range, '-');
    const auto first = parseDigits(ends.front(), 10);
    const auto last = parseDigits(ends.back(), 10);
    if (!first || !last) continue;
    for (std::uint64_t member = *first; member <= *last; ++member) members.push_back(static_cast<int>(member));
  }
  return members;
}

bool isInstance(std::string_view pmu, const std::string& family) {
  if (!pmu.starts_with(family + "_")) return pmu == family;
  // Arm's drivers number their instances by address.
  return parseDigits(pmu.substr(family.size() + 1), 16).has_value();
}

std::uint64_t* configNamed(std::string_view name, Encoding& encoding) {
  if (name == "config") return &encoding.config;
  if (name == "config1") return &encoding.config1;
  return name == "config2" ? &encoding.config2 : nullptr;
}

struct Unit {
  std::string_view name;
  std::string_view base;
  double factor;
};

constexpr auto units = std::to_array<Unit>({
    {"", "count", 1},
    {"Joules", "J", 1},
    {"mWatts", "W", 1e-3},
    {"Bytes", "B", 1},
    {"MB", "B", 1e6},
    {"MiB", "B", 1 << 20},
    {"ns", "s", 1e-9},
});

void applyScale(Pmu::Counter& counter, std::string_view scale, const std::string& unit) {
  std::from_chars(scale.begin(), scale.end(), counter.encoding.scale);
  const auto* known = std::ranges::find(units, unit, &Unit::name);
  counter.unit = known == units.end() ? unit : known->base;
  if (known != units.end()) counter.encoding.scale *= known->factor;
}

}  // namespace

std::vector<Pmu> Pmu::all(const fs::path& sysfs) {
  const fs::path devices = sysfs / "bus/event_source/devices";
  std::vector<Pmu> pmus;
  for (const std::string& name : namesIn(devices)) pmus.push_back(Pmu(devices / name));
  const auto kinds = std::ranges::count_if(pmus, &Pmu::countsCores);
  for (Pmu& pmu : pmus) pmu.isOneKindOfSeveral_ = kinds > 1 && pmu.countsCores();
  return pmus;
}

std::vector<Pmu> Pmu::named(std::string_view name, const fs::path& sysfs) {
  const std::string family(name);
  std::vector<Pmu> pmus = all(sysfs);
  std::erase_if(pmus, [&](const Pmu& pmu) {
    return !isInstance(pmu.name(), family) && !isInstance(pmu.name(), "uncore_" + family);
  });
  return pmus;
}

std::vector<Pmu> Pmu::ofCores(const fs::path& sysfs) {
  std::vector<Pmu> pmus = all(sysfs);
  std::erase_if(pmus, [](const Pmu& pmu) { return !pmu.countsCores(); });
  return pmus;
}

bool Pmu::countsCores() const { return name() == "cpu" || !firstLineOf(directory_ / "cpus").empty(); }

Scope Pmu::scope() const { return std::ifstream(directory_ / "cpumask") ? Scope::socket : Scope::thread; }

std::vector<std::string> Pmu::aliases() const {
  std::vector<std::string> names = namesIn(directory_ / "events");
  std::erase_if(names, [](const std::string& name) { return name.find('.') != std::string::npos; });
  return names;
}

std::string Pmu::termsOf(const std::string& alias) const {
  return alias.find_first_of("./") == std::string::npos ? firstLineOf(directory_ / "events" / alias) : "";
}

std::string Pmu::formatOf(const std::string& field) const {
  return field.find_first_of("./") == std::string::npos ? firstLineOf(directory_ / "format" / field) : "";
}

Encoding Pmu::blank() const {
  // Only the cores' PMUs know privilege levels. The others refuse to leave one out.
  return {.pmu = name(),
          .type = static_cast<std::uint32_t>(parseNumber(firstLineOf(directory_ / "type")).value_or(UINT32_MAX)),
          .countsKernel = !countsCores(),
          .cpus = expand(firstLineOf(directory_ / (isOneKindOfSeveral_ ? "cpus" : "cpumask")))};
}

Pmu::Counter Pmu::encode(std::string_view terms) const {
  Counter counter{blank()};
  for (const std::string& term : split(terms, ',')) {
    const std::string fields = termsOf(term);
    if (fields.empty()) {
      // perf's label for the event.
      if (!term.starts_with("name=")) setField(counter.encoding, term);
      continue;
    }
    for (const std::string& field : split(fields, ',')) {
      // The driver leaves such a field to the user.
      if (!field.ends_with("=?")) setField(counter.encoding, field);
    }
    const fs::path events = directory_ / "events";
    applyScale(counter, firstLineOf(events / (term + ".scale")), firstLineOf(events / (term + ".unit")));
  }
  return counter;
}

void Pmu::setField(Encoding& encoding, const std::string& term) const {
  const std::size_t equals = term.find('=');
  const std::string field = term.substr(0, equals);
  const std::vector<std::string> format =
      split(configNamed(field, encoding) != nullptr ? field + ":0-63" : formatOf(field), ':');
  std::uint64_t* config = configNamed(format.front(), encoding);
  if (config == nullptr) {
    std::string fields;
    for (const std::string& known : namesIn(directory_ / "format")) fields += known + ", ";
    throw Problem("The PMU " + name() + " has no event or field " + inQuotes(field) + ".",
                  "Give " + fields + "config, or an event that `ridgeline events " + name() + "` lists.");
  }
  const auto value = equals == std::string::npos ? 1 : parseNumber(term.substr(equals + 1));
  if (!value) throw Problem("The value in " + inQuotes(term) + " is not a number.", "Write it as 60 or as 0x3c.");

  const std::vector<int> bits = expand(format.back());
  std::uint64_t rest = *value;
  for (const int bit : bits) {
    *config = (*config & ~(std::uint64_t{1} << bit)) | ((rest & 1) << bit);
    rest >>= 1;
  }
  if (rest != 0) {
    throw Problem("The value in " + inQuotes(term) + " is too large.",
                  "On " + name() + ", that field has " + std::to_string(bits.size()) + " bits.");
  }
}

}  // namespace ridgeline::events
