#include "battleship/web/routes/stats_queue.h"

#include "battleship/web/routes/query.h"
#include "battleship/web/state_file.h"

namespace battleship::web {

struct StatsQueue::Round {
  /// Its reply goes to all who are in the round.
  Query query;
  StatsDraft draft{};
};

void StatsQueue::ask(const Query& query, const store::WebPlayer& player) {
  const auto running = waiting_.find(player.id);
  if (running == waiting_.end()) {
    waiting_[player.id] = {player, {query.reply}};
    return begin(query, player);
  }
  const Reply reply = [place = query.takePlaceIn(this), reply = query.reply](Response response) {
    reply(std::move(response));
  };
  running->second.player = player;
  running->second.replies.push_back(reply);
}

void StatsQueue::begin(const Query& query, const store::WebPlayer& player) {
  const auto round = std::make_shared<Round>(Round{query});
  round->query.reply = [this, query, id = player.id, asked = waiting_[player.id].replies.size()](
                           const Response& response) { finish(query, id, asked, response); };
  query.api.answering(round->query.reply, [&] {
    round->query.defer(readers_, [this, round, player]() -> Task {
      round->draft = withOwnFile([&] {
        return round->query.api.options.statsData(player.id, player.name,
                                                  [&] { requireRunning(readers_); });
      });
      if (!round->draft.reviews.empty()) return [this, round] { reviewNext(round); };
      return [round, body = round->draft.json()] { round->query.reply({.body = body}); };
    });
  });
}

void StatsQueue::reviewNext(const std::shared_ptr<Round>& round) {
  Workers& lane = reviewers_.of(round->draft.reviews.back().rules);
  round->query.defer(lane, [this, round, &lane]() -> Task {
    round->draft.reviews.back().run([&] { requireRunning(lane); });
    round->draft.reviews.pop_back();
    if (!round->draft.reviews.empty()) return [this, round] { reviewNext(round); };
    return [round, body = round->draft.json()] { round->query.reply({.body = body}); };
  });
}

void StatsQueue::finish(const Query& query, const std::string& id, std::size_t asked,
                        const Response& response) {
  Waiting& waiting = waiting_[id];
  const auto later = waiting.replies.begin() + static_cast<std::ptrdiff_t>(asked);
  const std::vector<Reply> answered(waiting.replies.begin(), later);
  waiting.replies.erase(waiting.replies.begin(), later);
  // Those who asked meanwhile may have finished another match, so they get a round of their own.
  if (waiting.replies.empty()) {
    waiting_.erase(id);
  } else {
    begin(query, store::WebPlayer(waiting.player));
  }
  for (const Reply& reply : answered) reply(response);
}

}  // namespace battleship::web
