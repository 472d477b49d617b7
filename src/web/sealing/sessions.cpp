#include "battleship/web/sealing/sessions.h"

namespace battleship::web {

bool ReplayWindow::admit(std::uint32_t number) {
  if (number > highest_) {
    seen_ <<= number - highest_;
    highest_ = number;
  }
  const std::uint32_t age = highest_ - number;
  if (age >= kSize || seen_[age]) return false;
  seen_[age] = true;
  return true;
}

void SealedSessions::add(const Box& box) {
  byKey_[box.ourKey()] = byUse_.insert(byUse_.end(), {box});
  if (byUse_.size() <= capacity_) return;
  byKey_.erase(byUse_.front().box.ourKey());
  byUse_.pop_front();
}

SealedSessions::Session* SealedSessions::find(std::string_view ourKey) {
  const auto found = byKey_.find(ourKey);
  if (found == byKey_.end()) return nullptr;
  byUse_.splice(byUse_.end(), byUse_, found->second);
  return &*found->second;
}

}  // namespace battleship::web
