#include "battleship/api/evenings/past_evenings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/api/evenings/evening_json.h"
#include "battleship/api/token.h"

namespace battleship::api {

std::string PastEvenings::fileOf(const std::string& id) const {
  return folder_ + '/' + id + ".jsonl";
}

void PastEvenings::scan() {
  for (const std::string& name : environment_.storage.list(folder_)) {
    const std::string id = name.substr(0, name.rfind('.'));
    if (!isId(id) || name != id + ".jsonl") continue;
    if (const auto stamp = environment_.storage.stampOf(fileOf(id)))
      entries_.push_back({id, *stamp});
  }
  std::sort(entries_.begin(), entries_.end(), [](const Entry& left, const Entry& right) {
    return std::tie(left.stamp.written, left.id) > std::tie(right.stamp.written, right.id);
  });
}

void PastEvenings::note(const std::string& id) {
  const auto stamp = environment_.storage.stampOf(fileOf(id));
  const auto known = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const Entry& entry) { return entry.id == id; });
  if (known != entries_.end()) {
    if (stamp && stamp->size == known->stamp.size) return;
    entries_.erase(known);
  }
  if (stamp) entries_.push_front({id, *stamp});
}

kit::Json PastEvenings::page(std::size_t from,
                             const std::vector<std::shared_ptr<Evening>>& loaded) {
  kit::Json list = kit::Json::array();
  for (std::size_t index = from; index < entries_.size() && index - from < kPageSize; ++index) {
    Entry& entry = entries_[index];
    const auto found = std::find_if(loaded.begin(), loaded.end(),
                                    [&](const auto& evening) { return evening->id() == entry.id; });
    kit::Json listed = found == loaded.end() ? read(entry) : (*found)->summaryJson();
    if (!listed.is_null() && !listed["started"].is_null()) list.push_back(std::move(listed));
  }
  return list;
}

const kit::Json& PastEvenings::read(Entry& entry) {
  if (entry.listed) return *entry.listed;
  entry.listed = std::make_shared<const kit::Json>();
  environment_.attempt([&] {
    const kit::Journal journal = kit::parseJournal(environment_.storage.read(fileOf(entry.id)));
    if (journal.fault || journal.format != kEveningFormat) return;
    EveningState evening;
    for (const kit::JournalLine& line : journal.lines) evening.fold(Fields(line.text));
    kit::Json listed = listedJson(entry.id, evening, entry.stamp.written);
    // Everyone has gone from it, even if it never came to its end.
    listed["past"] = true;
    entry.listed = std::make_shared<const kit::Json>(std::move(listed));
  });
  return *entry.listed;
}

}  // namespace battleship::api
