#pragma once

#include <gtest/gtest.h>

#include "battleship/record/verify.h"
#include "net/memory_peer.h"
#include "net/wiretap.h"

namespace battleship::test {

inline const char* const kTiny = "classic,rows=2,columns=3,fleet=2+1,turns=salvo";

inline void expectProvedOnBothSides(const MemoryTable& table) {
  const Verification host = verify(table.host.lastLog());
  const Verification guest = verify(table.guest.lastLog());
  EXPECT_EQ(table.host.view().failure + table.guest.view().failure, "");
  EXPECT_EQ(host.fairPlay, FairPlay::Proved) << table.host.logs.back();
  EXPECT_EQ(guest.fairPlay, FairPlay::Proved) << table.guest.logs.back();
  EXPECT_EQ(host.fingerprint, guest.fingerprint);
}

}  // namespace battleship::test
