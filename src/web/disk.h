#pragma once

#include <cstdint>
#include <filesystem>

#include "battleship/api/environment.h"

namespace battleship::web {

/// The routes' storage in a data folder. It syncs the files, and measures the folder, on other
/// threads than the loop's.
class Disk final : public api::Storage {
 public:
  Disk(api::Scheduler& scheduler, std::filesystem::path folder, const api::Options& options);

  [[nodiscard]] std::optional<Stamp> stampOf(const std::string& name) override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) override;
  [[nodiscard]] std::string read(const std::string& name) override;
  [[nodiscard]] Writer open(const std::string& name, bool isNew) override;
  void cut(const std::string& name, std::size_t size) override;
  void touch(const std::string& name) override;
  /// Groups do not wait for each other, so the file system can commit those of many matches
  /// together.
  void sync(std::vector<Change> changes, Done done) override;
  [[nodiscard]] std::string newLogName() override;
  [[nodiscard]] bool isLocked(const std::string& name) override;
  void requireRoom() override;
  [[nodiscard]] std::string describe(const std::string& name) const override;

 private:
  [[nodiscard]] bool isFull() const { return measured_ + written_ >= options_.limits.diskBytes; }
  /// Measuring again finds what other programs have added, and what the operator has moved away.
  void measureNowAndThen();

  api::Scheduler& scheduler_;
  std::filesystem::path folder_;
  api::Options options_;
  std::uintmax_t measured_ = 0;
  /// The bytes written since the last measurement began.
  std::uintmax_t written_ = 0;
  api::Time measuredAt_;
  bool hasWarned_ = false;
};

}  // namespace battleship::web
