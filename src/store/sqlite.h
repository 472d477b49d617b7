#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace battleship::store {

/// The database cannot be read or written. The message names its file and the cause.
class DatabaseError : public std::runtime_error {
 public:
  DatabaseError(const std::string& message, bool isUnreadable)
      : std::runtime_error(message), isUnreadable_(isUnreadable) {}

  /// Whether the fault is in the file's content, and so will not pass as a full disk may.
  [[nodiscard]] bool isUnreadable() const { return isUnreadable_; }

 private:
  bool isUnreadable_;
};

/// A connection to SQLite, for one thread at a time. Everything here throws `DatabaseError`.
class Connection {
 public:
  /// Opens `target` with SQLite's `flags`. Errors call it `name`.
  Connection(const std::string& target, int flags, std::string name);

  /// Runs statements that take no values.
  void execute(const char* script) const;
  /// Runs one statement with `values` for its parameters.
  template <typename... Values>
  void run(std::string_view sql, const Values&... values) const;

  [[nodiscard]] sqlite3* handle() const { return handle_.get(); }
  /// Throws unless SQLite's result `code` is a success.
  void check(int code) const;
  /// Throws the error for a damaged file.
  [[noreturn]] void failAsDamaged(std::string_view cause) const;

 private:
  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// A prepared statement, and the row at which it stands.
class Statement {
 public:
  template <typename... Values>
  Statement(const Connection& connection, std::string_view sql, const Values&... values)
      : connection_(connection), handle_(prepare(connection, sql)) {
    with(values...);
  }

  /// Starts again, with `values` for the parameters.
  template <typename... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int parameter = 0;
    (bind(++parameter, values), ...);
    return *this;
  }
  /// Runs to the next row; false if there is none.
  bool next();

  [[nodiscard]] bool isNull(int column) const;
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] int smallNumber(int column) const { return static_cast<int>(number(column)); }
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }
  /// Valid until the next row.
  [[nodiscard]] std::string_view bytes(int column) const;

 private:
  using Handle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  [[nodiscard]] static Handle prepare(const Connection& connection, std::string_view sql);
  void reset();
  void bind(int parameter, std::int64_t value);
  void bind(int parameter, std::string_view value);
  /// It is a template so that no integer is converted for it.
  void bind(int parameter, std::floating_point auto value) { bindReal(parameter, value); }
  void bindReal(int parameter, double value);

  const Connection& connection_;
  Handle handle_;
};

template <typename... Values>
void Connection::run(std::string_view sql, const Values&... values) const {
  Statement(*this, sql, values...).next();
}

/// Holds the database's one write lock, and undoes its changes unless it is committed.
class Transaction {
 public:
  enum class Kind : std::uint8_t {
    /// On the disk when `commit` returns.
    Durable,
    /// A power cut may undo it, which is no loss for what the logs can tell again.
    Rebuildable
  };

  Transaction(const Connection& connection, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit() const { connection_.execute("COMMIT"); }

 private:
  const Connection& connection_;
};

}  // namespace battleship::store
