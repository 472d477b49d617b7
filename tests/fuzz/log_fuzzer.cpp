#include "battleship/record/verify.h"
#include "fuzz/fuzzer.h"

#include "battleship/files/match_journal.h"

using namespace battleship;

void fuzz(std::string_view input) {
  kit::Journal journal = kit::parseJournal(input);
  // Anyone can mend the hashes, so what lies behind them must stand up to any content.
  journal.fault.reset();
  const MatchLog log = parseMatchLog(journal);
  const Verification verdict = verify(log);
  expect(log.lines.size() == log.record.entries().size(), "each entry has its line");
  expect(verdict.fairPlay != FairPlay::Proved || verdict.verified(), "a faulty log proves nothing");
}
