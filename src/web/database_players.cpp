#include "battleship/web/database_players.h"

#include <thread>

#include "battleship/core/errors.h"
#include "battleship/html/pages.h"
#include "battleship/record/match_log.h"
#include "battleship/store/history.h"
#include "battleship/store/ladder_tables.h"
#include "battleship/store/players.h"
#include "battleship/store/remembered.h"

namespace battleship::web {
namespace {

class DatabasePlayers final : public api::Players {
 public:
  DatabasePlayers(const std::filesystem::path& folder,
                  const std::function<void(const std::string&)>& warn)
      : database_(std::make_shared<store::Database>(folder)) {
    try {
      database_->check();
      store::migrateForgottenFile(*database_);
    } catch (const store::DatabaseError& error) {
      if (error.isUnreadable()) throw;
      warn(error.what());
    } catch (const InputError& error) {
      warn(error.what());
    }
    database_->watchFolder();
    // The logs are indexed now, so that the first player to ask need not wait for that.
    indexer_ = std::jthread([this, warn] {
      try {
        const store::LogIndex index(*database_);
      } catch (const std::exception& error) {
        warn(error.what());
      }
    });
  }

  std::optional<std::string> nameOf(const std::string& id, const kit::Digest& keyHash) override {
    const auto player = store::findPlayer(*database_, id, keyHash);
    return player ? std::optional(player->name) : std::nullopt;
  }

  void add(const std::string& id, const kit::Digest& keyHash, const std::string& name) override {
    store::addPlayer(*database_, id, keyHash, name);
  }

  void rename(const std::string& id, const std::string& name) override {
    store::renamePlayer(*database_, id, name);
  }

  Memory memoryOf(const api::Remembered& who) override {
    return who.player.empty() ? store::memoryOf(database_, seriesOf(who))
                              : store::memoryOf(database_, store::Person::player(who.player));
  }

  void forget(const api::Remembered& who) override {
    if (who.player.empty()) return store::forgetSeries(*database_, seriesOf(who));
    store::forgetPerson(*database_, store::Person::player(who.player));
  }

  api::StatsDraft statistics(const std::string& id, const std::string& name,
                             const api::Checkpoint& checkpoint) override {
    const auto matches =
        std::make_shared<std::vector<PastMatch>>(database_->orCopy([&](store::Database& usable) {
          const store::History history(usable, [&](auto...) { checkpoint(); });
          return history.withReviews(history.ofPlayer(id));
        }));
    api::StatsDraft draft{.json = [name, matches] {
      return html::statsForPage(statisticsOf(name, *matches, store::comparedName));
    }};
    for (const std::size_t index : dueReviews(*matches)) {
      const auto run = [this, matches, index](const api::Checkpoint& check) {
        store::review((*matches)[index], *database_, {[&](auto...) { check(); }});
      };
      try {
        const MatchLog log = readMatchLog(database_->folder() / (*matches)[index].log);
        draft.reviews.push_back({log.record.header().rules, run});
      } catch (const InputError&) {
        // The log was deleted or damaged just now, which the next request finds.
      }
    }
    return draft;
  }

  LadderStore* ladder() override { return ladder_.get(); }

 private:
  [[nodiscard]] store::SeriesSide seriesOf(const api::Remembered& who) const {
    store::SeriesSide series{{}, who.side};
    for (const std::string& log : who.logs) series.logs.push_back(database_->folder() / log);
    return series;
  }

  std::shared_ptr<store::Database> database_;
  std::unique_ptr<LadderStore> ladder_ = store::ladderIn(*database_);
  std::jthread indexer_;
};

}  // namespace

std::shared_ptr<api::Players> openPlayers(const std::filesystem::path& folder,
                                          const std::function<void(const std::string&)>& warn) {
  return std::make_shared<DatabasePlayers>(folder, warn);
}

}  // namespace battleship::web
