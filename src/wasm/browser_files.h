#pragma once

#include <set>
#include <string>
#include <utility>

#include "battleship/api/memory_environment.h"

namespace battleship::wasm {

/// A copy of the files in the browser's storage, which notes what the worker is to store.
class BrowserFiles : public api::MemoryStorage {
 public:
  using MemoryStorage::MemoryStorage;

  /// Nothing is listed, so the routes load no match before it is asked for: each tab has routes
  /// of its own, and should leave the others' matches alone.
  [[nodiscard]] std::vector<std::string> list(const std::string& /*folder*/) override { return {}; }

  [[nodiscard]] Writer open(const std::string& name, bool isNew) override {
    opened.insert(name);
    return [this, name, write = MemoryStorage::open(name, isNew)](std::string_view bytes) {
      write(bytes);
      changed.insert(name);
    };
  }

  void cut(const std::string& name, std::size_t size) override {
    MemoryStorage::cut(name, size);
    changed.insert(name);
  }

  /// Writes a whole file, over any of that name.
  void replace(const std::string& name, std::string bytes) {
    files[name].bytes = std::move(bytes);
    touch(name);
    changed.insert(name);
  }

  /// The names of the files in a folder, without the folder's.
  [[nodiscard]] std::vector<std::string> namesIn(const std::string& folder) {
    return MemoryStorage::list(folder);
  }

  /// The files that differ from those in the browser's storage.
  std::set<std::string> changed;
  /// The files of the matches that the routes have loaded.
  std::set<std::string> opened;
};

}  // namespace battleship::wasm
