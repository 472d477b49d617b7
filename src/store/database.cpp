#include "battleship/store/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <tuple>

#include "kit/files/files.h"

namespace battleship::store {
namespace {

/// The nth makes version n out of the one before it. Add one too when summaries or reviews change
/// their meaning.
constexpr std::array<const char*, 2> kUpgrades{
#include "embedded/schema.sql.inc"
    ,
#include "embedded/ladder.sql.inc"
};
/// Kept in the file's `user_version`.
constexpr auto kSchemaVersion = static_cast<int>(kUpgrades.size());
constexpr int kBusyMilliseconds = 10'000;

std::filesystem::path withSuffix(const std::filesystem::path& file, const char* suffix) {
  return file.string() + suffix;
}

int versionOf(const Connection& connection) {
  Statement version(connection, "PRAGMA user_version");
  version.next();
  return version.smallNumber(0);
}

void upgrade(const Connection& connection) {
  if (versionOf(connection) == kSchemaVersion) return;
  const Transaction transaction(connection, Transaction::Kind::Durable);
  // Another process may have done it while this one waited for the lock.
  for (int version = versionOf(connection); version < kSchemaVersion; ++version) {
    connection.execute(kUpgrades.at(static_cast<std::size_t>(version)));
    connection.execute(fmt::format("PRAGMA user_version = {}", version + 1).c_str());
  }
  transaction.commit();
}

/// The file gets its name only when it is whole, so one without a version is known to be damaged.
void createDatabase(const std::filesystem::path& file) try {
  const std::filesystem::path draft = kit::draftBeside(file);
  std::ignore = kit::createPrivateFile(draft);
  const auto removeDraft = [](const std::filesystem::path* path) {
    std::error_code ignored;
    std::filesystem::remove(*path, ignored);
  };
  const std::unique_ptr<const std::filesystem::path, decltype(removeDraft)> cleanUp(&draft);

  const kit::Descriptor lock = kit::lockFolder(file.parent_path(), kit::Locking::Wait);
  if (std::filesystem::exists(file)) return;
  {
    const Connection connection(draft, SQLITE_OPEN_READWRITE, kit::escaped(file));
    connection.execute("PRAGMA journal_mode = MEMORY");
    upgrade(connection);
    connection.execute("PRAGMA journal_mode = WAL");
  }
  // What a deleted database left behind must not be applied to this one.
  for (const char* suffix : {"-wal", "-shm"}) std::filesystem::remove(withSuffix(file, suffix));
  std::filesystem::rename(draft, file);
  kit::syncName(file);
} catch (const std::runtime_error& error) {
  throw DatabaseError(error.what(), false);
}

void requireKnownSchema(const Connection& connection, const std::filesystem::path& file) {
  const int version = versionOf(connection);
  if (version < 1) connection.failAsDamaged("it is empty, or another program's");
  if (version > kSchemaVersion) {
    throw DatabaseError(
        fmt::format("{}: its version is {}, and this release reads up to {}: use a newer one",
                    kit::escaped(file), version, kSchemaVersion),
        true);
  }
}

std::unique_ptr<Connection> openDatabase(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) createDatabase(file);
  auto connection = std::make_unique<Connection>(file, SQLITE_OPEN_READWRITE, kit::escaped(file));
  sqlite3_busy_timeout(connection->handle(), kBusyMilliseconds);
  requireKnownSchema(*connection, file);
  upgrade(*connection);
  return connection;
}

std::unique_ptr<Connection> openInMemory(const std::filesystem::path& file) {
  return std::make_unique<Connection>(":memory:", SQLITE_OPEN_READWRITE, kit::escaped(file));
}

std::unique_ptr<Connection> emptyInMemory(const std::filesystem::path& file) {
  auto connection = openInMemory(file);
  upgrade(*connection);
  return connection;
}

/// An ordinary reader must be able to write SQLite's side files. This one writes nothing at all.
Connection openWithoutWriting(const std::filesystem::path& file) {
  std::error_code ignored;
  const bool hasWal = std::filesystem::exists(withSuffix(file, "-wal"), ignored);
  std::string uri = "file:";
  for (const char byte : file.string())
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  Connection connection(uri + (hasWal ? "?vfs=unix-none" : "?immutable=1"),
                        SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, kit::escaped(file));
  sqlite3_db_config(connection.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  connection.execute("PRAGMA locking_mode = EXCLUSIVE");
  return connection;
}

bool hasMoved(const Connection& connection) {
  int moved = 0;
  sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

}  // namespace

Database::Database(std::filesystem::path folder, std::unique_ptr<Connection> inMemory)
    : folder_(std::move(folder)), isInMemory_(true) {
  idle_.push_back(std::move(inMemory));
}

Database Database::inMemory(std::filesystem::path folder) {
  return {std::move(folder), emptyInMemory("the index in memory")};
}

// In a folder of its own, since SQLite's side files would change the time of the logs' folder.
std::filesystem::path Database::file() const { return folder_ / "store" / "battleship.db"; }

Database::Lease Database::connect() {
  std::unique_ptr<Connection> connection = takeIdle();
  if (!connection && isInMemory_) throw std::logic_error("a database in memory has one connection");
  if (!connection) connection = openDatabase(file());
  return {connection.release(), [this](Connection* used) {
            const std::lock_guard lock(mutex_);
            idle_.emplace_back(used);
          }};
}

void Database::check() {
  const Lease connection = connect();
  for (const char* table : {"players", "gifts", "forgotten", "ratings", "rated_pairings"}) {
    Statement verdict(*connection, fmt::format("PRAGMA quick_check({})", table));
    if (verdict.next() && verdict.bytes(0) != "ok") {
      connection->failAsDamaged(fmt::format("its table '{}' cannot be read", table));
    }
  }
}

std::unique_ptr<Connection> Database::copyToMemory() const {
  std::error_code failure;
  if (!std::filesystem::exists(file(), failure) && !failure) return emptyInMemory(file());
  const Connection source = openWithoutWriting(file());
  requireKnownSchema(source, file());
  auto copy = openInMemory(file());
  sqlite3_backup* backup = sqlite3_backup_init(copy->handle(), "main", source.handle(), "main");
  const int code = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
  sqlite3_backup_finish(backup);
  copy->check(code);
  upgrade(*copy);
  return copy;
}

std::unique_ptr<Connection> Database::takeIdle() {
  const std::lock_guard lock(mutex_);
  // What went into a file that was deleted or replaced would be lost without a word.
  while (!idle_.empty() && hasMoved(*idle_.back())) idle_.pop_back();
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Connection> connection = std::move(idle_.back());
  idle_.pop_back();
  return connection;
}

}  // namespace battleship::store
