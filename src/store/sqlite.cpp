#include "battleship/store/sqlite.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cstring>
#include <utility>

namespace battleship::store {

Connection::Connection(const std::string& target, int flags, std::string name)
    : name_(std::move(name)), handle_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(target.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  check(code);
}

void Connection::execute(const char* script) const {
  check(sqlite3_exec(handle(), script, nullptr, nullptr, nullptr));
}

void Connection::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  // Our statements are sound, so a plain error means that a table or a column has gone.
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
    failAsDamaged(sqlite3_errmsg(handle()));
  }
  const int cause =
      code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(handle()) : 0;
  throw DatabaseError(fmt::format("cannot use {}: {}", name_,
                                  cause != 0 ? std::strerror(cause) : sqlite3_errstr(code)),
                      false);
}

void Connection::failAsDamaged(std::string_view cause) const {
  throw DatabaseError(
      fmt::format("{} is damaged ({}): restore it from a backup, or delete it and so lose the "
                  "browser players, the ladder and the list of what was forgotten",
                  name_, cause),
      true);
}

Statement::Handle Statement::prepare(const Connection& connection, std::string_view sql) {
  sqlite3_stmt* prepared = nullptr;
  connection.check(sqlite3_prepare_v2(connection.handle(), sql.data(), static_cast<int>(sql.size()),
                                      &prepared, nullptr));
  return {prepared, sqlite3_finalize};
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int parameter, std::int64_t value) {
  connection_.check(sqlite3_bind_int64(handle_.get(), parameter, value));
}

void Statement::bind(int parameter, std::string_view value) {
  // A null pointer would bind NULL, and not the empty text.
  connection_.check(sqlite3_bind_text64(handle_.get(), parameter, value.empty() ? "" : value.data(),
                                        value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindReal(int parameter, double value) {
  connection_.check(sqlite3_bind_double(handle_.get(), parameter, value));
}

bool Statement::next() {
  const int code = sqlite3_step(handle_.get());
  connection_.check(code);
  return code == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
  return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::number(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const { return sqlite3_column_double(handle_.get(), column); }

std::string_view Statement::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

Transaction::Transaction(const Connection& connection, Kind kind) : connection_(connection) {
  connection_.execute(kind == Kind::Durable ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                                            : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
  if (sqlite3_get_autocommit(connection_.handle()) == 0) {
    sqlite3_exec(connection_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace battleship::store
