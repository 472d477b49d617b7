#pragma once

#include <asio/io_context.hpp>
#include <stdexcept>

#include "api/memory_server.h"
#include "battleship/web/server.h"
#include "support/scratch_folder.h"

namespace battleship::test {

/// A real server, with its threads and a folder of its own, whose loop is the caller's thread.
class DiskServer final : public TestServer {
 public:
  /// `prepare` may fill the folder, or change the options, before the server starts.
  explicit DiskServer(const std::function<void(web::Options&)>& prepare = [](web::Options&) {}) {
    web::Options options{.address = "127.0.0.1", .port = 0, .folder = folder.path()};
    prepare(options);
    server_.emplace(context_, options);
  }

  [[nodiscard]] api::Api& routes() override { return server_->api(); }
  void runUntil(const std::function<bool()>& isDone) override {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!isDone()) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
      // A worker can make `isDone` true without waking the loop.
      context_.run_one_for(std::chrono::milliseconds(10));
    }
  }

  ScratchFolder folder;

 private:
  asio::io_context context_;
  std::optional<web::Server> server_;
};

}  // namespace battleship::test
