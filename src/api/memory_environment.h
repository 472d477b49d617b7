#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "battleship/api/environment.h"

// What the routes run on where there is no thread, file or clock: in a browser, and in tests.

namespace battleship::api {

/// A loop whose owner moves the time on. Jobs run on the loop, in their turn among the tasks.
class ManualScheduler : public Scheduler {
 public:
  explicit ManualScheduler(Date start) : start_(start) {}

  [[nodiscard]] Time now() const override { return now_; }
  [[nodiscard]] Date date() const override {
    return start_ + std::chrono::duration_cast<Date::duration>(now_.time_since_epoch());
  }
  void post(Task task, Duration delay) override {
    tasks_.emplace(now_ + std::max(delay, Duration{}), std::move(task));
  }
  void run(const Pool& /*pool*/, Job job) override {
    post([job = std::move(job)] { job()(); }, {});
  }
  [[nodiscard]] bool isStopping() const override { return false; }

  /// Lets `time` pass, and runs each task when it is due.
  void advance(Duration time = {}) {
    const Time end = now_ + time;
    while (!tasks_.empty() && tasks_.begin()->first <= end) {
      const auto next = tasks_.extract(tasks_.begin());
      now_ = next.key();
      next.mapped()();
    }
    now_ = end;
  }
  /// Follows a real clock, and runs nothing. A clock that was set back changes only the date.
  void setDate(Date real) {
    now_ += std::max(Duration(real - date()), Duration{});
    start_ += real - date();
  }
  /// Runs the task that has been due the longest. False if none is due.
  bool runNext() {
    if (untilNext().value_or(Duration::max()) > Duration{}) return false;
    tasks_.extract(tasks_.begin()).mapped()();
    return true;
  }
  /// Nothing if no task waits.
  [[nodiscard]] std::optional<Duration> untilNext() const {
    return tasks_.empty() ? std::nullopt : std::optional(tasks_.begin()->first - now_);
  }
  /// Drops the tasks that wait, which must be done before the `Api` that posted them is destroyed.
  void clear() { tasks_.clear(); }

 private:
  Date start_;
  Time now_{};
  std::multimap<Time, Task> tasks_;
};

/// Files in a map.
class MemoryStorage : public Storage {
 public:
  struct File {
    std::string bytes{};
    Date written{};
  };

  explicit MemoryStorage(Scheduler& scheduler) : scheduler_(scheduler) {}

  [[nodiscard]] std::optional<Stamp> stampOf(const std::string& name) override {
    if (!files.contains(name)) return std::nullopt;
    return Stamp{files[name].bytes.size(), files[name].written};
  }
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) override {
    std::vector<std::string> names;
    for (const auto& [name, file] : files) {
      if (name.starts_with(folder + '/')) names.push_back(name.substr(folder.size() + 1));
    }
    return names;
  }
  [[nodiscard]] std::string read(const std::string& name) override { return files.at(name).bytes; }
  [[nodiscard]] Writer open(const std::string& name, bool /*isNew*/) override {
    return [this, name](std::string_view bytes) {
      touch(name);
      if (isFull && isFull(name)) throw std::runtime_error("the disk is full");
      files[name].bytes += bytes;
      touch(name);
    };
  }
  void cut(const std::string& name, std::size_t size) override {
    if (size == 0) files.erase(name);
    if (files.contains(name)) files[name].bytes.resize(size);
  }
  void touch(const std::string& name) override {
    if (files.contains(name)) files[name].written = scheduler_.date();
  }
  void sync(std::vector<Change> /*changes*/, Done done) override {
    scheduler_.post([done = std::move(done)] { done(""); }, {});
  }
  [[nodiscard]] std::string newLogName() override {
    return kit::toHex(kit::randomSecret()).substr(0, 16) + ".jsonl";
  }

  std::map<std::string, File> files;
  /// Whether writes to that file fail. They change its time even so, as they do on a disk.
  std::function<bool(const std::string&)> isFull;

 private:
  Scheduler& scheduler_;
};

}  // namespace battleship::api
