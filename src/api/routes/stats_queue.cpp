#include "battleship/api/routes/stats_queue.h"

#include "battleship/api/routes/query.h"

namespace battleship::api {
namespace {

// Runs on a worker, and gives what the loop is to do next: start the next review, or reply.
Task nextStep(const Query& query, const std::shared_ptr<StatsDraft>& draft) {
  if (draft->reviews.empty()) return [query, body = draft->json()] { query.reply({.body = body}); };
  return [query, draft] {
    query.defer(kStatsReviewPools.of(draft->reviews.back().rules), [query, draft] {
      draft->reviews.back().run(query.checkpoint());
      draft->reviews.pop_back();
      return nextStep(query, draft);
    });
  };
}

}  // namespace

void StatsQueue::ask(const Query& query) {
  const auto running = waiting_.find(query.player().id());
  if (running == waiting_.end()) {
    waiting_[query.player().id()] = {query.playerName, {query.reply}};
    return begin(query);
  }
  const Reply reply = [place = query.takePlaceIn(this), reply = query.reply](Response response) {
    reply(std::move(response));
  };
  running->second.name = query.playerName;
  running->second.replies.push_back(reply);
}

// The statistics are worked out once for all the requests that have come by now.
void StatsQueue::begin(const Query& query) {
  const Waiting& waiting = waiting_[query.player().id()];
  Query shared = query;
  shared.reply = [this, query, asked = waiting.replies.size()](const Response& response) {
    finish(query, asked, response);
  };
  query.api.answering(shared.reply, [&] {
    shared.defer(kStatsPool, [shared, name = waiting.name] {
      Players& players = *shared.environment.players;
      return nextStep(shared, std::make_shared<StatsDraft>(withOwnFile([&] {
                        return players.statistics(shared.player().id(), name, shared.checkpoint());
                      })));
    });
  });
}

void StatsQueue::finish(const Query& query, std::size_t asked, const Response& response) {
  std::vector<Reply>& replies = waiting_[query.player().id()].replies;
  const auto later = replies.begin() + static_cast<std::ptrdiff_t>(asked);
  const std::vector<Reply> answered(replies.begin(), later);
  replies.erase(replies.begin(), later);
  // Those who asked meanwhile may have finished another match, so they get a run of their own.
  if (replies.empty()) {
    waiting_.erase(query.player().id());
  } else {
    begin(query);
  }
  for (const Reply& reply : answered) reply(response);
}

}  // namespace battleship::api
