// The kernel's PMUs, as they describe themselves in sysfs.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "backend/events/event.hpp"

namespace ridgeline::events {

class Pmu {
 public:
  /// An encoding, and the unit that its scale leads to.
  struct Counter {
    Encoding encoding;
    std::string unit = "count";
  };

  /// uncore_imc_2 comes before uncore_imc_10.
  static std::vector<Pmu> all(const std::filesystem::path& sysfs);
  /// As in perf, `uncore_imc` and `imc` both stand for uncore_imc_0, uncore_imc_1 and so on.
  static std::vector<Pmu> named(std::string_view name, const std::filesystem::path& sysfs);
  /// One for each kind of core that is online.
  static std::vector<Pmu> ofCores(const std::filesystem::path& sysfs);

  [[nodiscard]] std::string name() const { return directory_.filename(); }
  [[nodiscard]] Scope scope() const;
  /// The names of the events that the driver defines.
  [[nodiscard]] std::vector<std::string> aliases() const;
  /// The terms that an alias stands for. Empty if there is no such alias.
  [[nodiscard]] std::string termsOf(const std::string& alias) const;
  /// Where a field lies, such as `config:0-7,32-35`. Empty if there is no such field.
  [[nodiscard]] std::string formatOf(const std::string& field) const;

  /// With every config 0.
  [[nodiscard]] Encoding blank() const;
  /// Takes aliases and fields, such as `cas_count_read,thresh=2`. Throws `Problem` if the PMU does not.
  [[nodiscard]] Counter encode(std::string_view terms) const;

 private:
  explicit Pmu(std::filesystem::path directory) : directory_(std::move(directory)) {}

  [[nodiscard]] bool countsCores() const;
  void setField(Encoding& encoding, const std::string& term) const;

  std::filesystem::path directory_;
  bool isOneKindOfSeveral_ = false;
};

}  // namespace ridgeline::events
