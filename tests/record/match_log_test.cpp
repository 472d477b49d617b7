#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/files/match_journal.h"
#include "battleship/record/log_entry.h"
#include "battleship/record/verify.h"
#include "kit/data/crypto.h"
#include "kit/text/text.h"
#include "support/errors.h"
#include "support/scratch_folder.h"

namespace battleship {
namespace {

using Lines = std::vector<std::string>;

const char* const kExtended = "data/logs/v1-extended.jsonl";

Lines linesOf(const char* path) {
  const std::string bytes = kit::readFile(path, kit::kMaxJournalBytes);
  const auto parts = kit::split(kit::trim(bytes), '\n');
  return {parts.begin(), parts.end()};
}

std::string joined(const Lines& lines, const char* end = "\n") {
  std::string bytes;
  for (const std::string& line : lines) bytes += line + end;
  return bytes;
}

Verification verdictOn(const std::string& bytes) {
  return verify(parseMatchLog(kit::parseJournal(bytes)));
}
int faultyLine(const Lines& lines) {
  return verdictOn(joined(lines)).fault.value_or(LogFault{}).line;
}

/// What a forger does who knows the format: edit, then mend every hash.
std::string rechained(const Lines& lines) {
  std::string bytes;
  Digest chain{};
  for (const std::string& line : lines) {
    kit::Json object = kit::Json::parse(line);
    object.erase("hash");
    bytes += kit::chainedLine(object, chain);
  }
  return bytes;
}

/// Returns the number of the first line that had `from`.
int replaceFirst(Lines& lines, const std::string& from, const std::string& to) {
  for (std::size_t index = 0;; ++index) {
    const std::size_t at = lines.at(index).find(from);
    if (at == std::string::npos) continue;
    lines[index].replace(at, from.size(), to);
    return static_cast<int>(index) + 1;
  }
}

TEST(MatchLog, OpensTheSampleOfEveryVersion) {
  const Verification extended = verify(readMatchLog(kExtended));
  EXPECT_TRUE(extended.verified() && extended.finished);
  EXPECT_EQ(extended.fairPlay, FairPlay::Proved);
  EXPECT_EQ(extended.fingerprint, "6086-65d6-37eb-6a3c");
  EXPECT_TRUE(extended.longFingerprint.starts_with("6086-65d6-37eb-6a3c-"));
  EXPECT_EQ(extended.longFingerprint.size(), 49U);

  const MatchLog base = readMatchLog("data/logs/v1-base.jsonl");
  EXPECT_TRUE(verify(base).verified() && verify(base).finished);
  EXPECT_EQ(verify(base).fairPlay, FairPlay::Unchecked);
  EXPECT_EQ(base.record.match().moves(), 117);

  const MatchLog local = readMatchLog("data/logs/v1-computer-unfinished.jsonl");
  EXPECT_TRUE(verify(local).verified() && !verify(local).finished);
  EXPECT_EQ(local.record.hintsUsed(Side::A), 1);
  EXPECT_EQ(toString(*local.record.fleets().a), "A1-A3 C1-C2");
}

TEST(MatchLog, KeepsNamesAndTheOwnersOrderInVersion2) {
  const char* const sample = "data/logs/v2-extended.jsonl";
  const MatchLog log = readMatchLog(sample);
  EXPECT_EQ(verify(log).fairPlay, FairPlay::Proved);
  EXPECT_EQ(*log.record.fleets().a, parseFleetLine("D1-D8 B4-B5 A2-B2"));

  Lines lines = linesOf(sample);
  const int line = replaceFirst(lines, "hit ship=2", "hit ship=3");
  const LogFault fault = verdictOn(rechained(lines)).fault.value();
  EXPECT_EQ(fault.line, line);
  EXPECT_CONTAINS(fault.message, "the truth was \"hit ship=2\"");
}

TEST(MatchLog, NamesEveryEditedDroppedDoubledOrMovedLine) {
  const Lines whole = linesOf(kExtended);
  for (int line = 1; line <= std::ssize(whole); ++line) {
    const auto index = static_cast<std::size_t>(line - 1);
    for (const std::size_t column : {std::size_t{0}, std::size_t{4}, std::size_t{12}}) {
      Lines edited = whole;
      edited[index][column] = 'X';
      EXPECT_EQ(faultyLine(edited), line);
    }
    Lines doubled = whole;
    doubled.insert(doubled.begin() + line, whole[index]);
    EXPECT_EQ(faultyLine(doubled), line + 1);

    Lines dropped = whole;
    dropped.erase(dropped.begin() + line - 1);
    if (line == std::ssize(whole)) {
      EXPECT_FALSE(verdictOn(joined(dropped)).finished);
      continue;
    }
    EXPECT_EQ(faultyLine(dropped), line);
    Lines moved = whole;
    std::swap(moved[index], moved[index + 1]);
    EXPECT_EQ(faultyLine(moved), line);
  }
}

TEST(MatchLog, CatchesAForgerWhoMendsTheHashes) {
  ASSERT_TRUE(verdictOn(rechained(linesOf(kExtended))).verified());
  const auto faultAfter = [](const char* from, const char* to) {
    Lines lines = linesOf(kExtended);
    replaceFirst(lines, from, to);
    return verdictOn(rechained(lines)).fault.value_or(LogFault{}).message;
  };
  EXPECT_CONTAINS(faultAfter("\"miss\"", "\"hit\""), "first false answer");
  EXPECT_CONTAINS(faultAfter("\"name\":\"parity\"", "\"name\":\"Eve\""), "committed");
  EXPECT_CONTAINS(faultAfter("2026-12", "2025-12"), "seal");

  Lines lines = linesOf(kExtended);
  lines.insert(lines.begin() + 12, R"({"event":"hint","by":"b"})");
  EXPECT_CONTAINS(verdictOn(rechained(lines)).fault->message, "did not sign");
}

TEST(MatchLog, OpensUpToItsLastWholeEventWhereverItIsCut) {
  const std::string bytes = kit::readFile(kExtended, kit::kMaxJournalBytes);
  for (std::size_t size = bytes.find('\n'); size < bytes.size() - 1; size += 23) {
    const MatchLog log = parseMatchLog(kit::parseJournal(bytes.substr(0, size)));
    const auto wholeLines =
        std::count(bytes.begin(), bytes.begin() + static_cast<long>(size) + 1, '\n');
    EXPECT_EQ(std::ssize(log.record.entries()), wholeLines - 1);
    EXPECT_TRUE(verify(log).verified() && !verify(log).finished) << size;
  }
}

TEST(MatchLog, ReadsAsBeforeWhenSavedAgainByOtherTools) {
  Lines lines = linesOf(kExtended);
  for (std::string& line : lines) line = nlohmann::json::parse(line).dump() + "  ";
  const Verification verdict = verdictOn("\xef\xbb\xbf" + joined(lines, "\r\n") + "\r\n");
  EXPECT_EQ(verdict.fairPlay, FairPlay::Proved);
}

TEST(MatchLog, RefusesOtherFilesAndLaterVersions) {
  const auto refusal = [](const std::string& bytes) {
    return test::messageOf<InputError>([&] { verdictOn(bytes); });
  };
  Lines lines = linesOf(kExtended);
  replaceFirst(lines, "\"version\":1", "\"version\":4");
  EXPECT_CONTAINS(refusal(joined(lines)), "version is 4");
  EXPECT_CONTAINS(refusal("A1-A5\n"), "not a match log");
  EXPECT_CONTAINS(refusal(""), "empty");
  EXPECT_CONTAINS(refusal(std::string(50'000, '[') + '\n'), "not a match log");
}

TEST(MatchLogWriter, NeverOverwritesAndGoesOnAfterATornLine) {
  const test::ScratchFolder folder;
  const auto path = folder.path() / "game.jsonl";
  const std::string bytes =
      kit::readFile("data/logs/v1-computer-unfinished.jsonl", kit::kMaxJournalBytes);
  kit::replaceFile(path, bytes + R"({"event":"sh)");
  EXPECT_THROW(MatchLogWriter(path, LogHeader{}), InputError);

  MatchLogWriter writer(path);
  EXPECT_TRUE(kit::isBeingWritten(path));
  EXPECT_CONTAINS(test::messageOf<InputError>([&] { return MatchLogWriter(path); }), "in use");
  writer.append(Forfeit{Side::A, Ending::Resigned});
  const MatchLog log = readMatchLog(path);
  EXPECT_FALSE(log.fault);
  EXPECT_EQ(log.record.outcome(), (Outcome{Side::B, Ending::Resigned}));
}

TEST(MatchLogWriter, GoesOnAfterTheZerosOfAPowerCutButNotAfterAHole) {
  const test::ScratchFolder folder;
  const auto path = folder.path() / "game.jsonl";
  Lines lines = linesOf("data/logs/v1-computer-unfinished.jsonl");
  const std::string zeros(5000, '\0');
  const Lines ends{zeros, zeros + "\n", R"({"event":"sh)" + zeros + "7a\"}\n" + zeros};
  for (const std::string& end : ends) {
    kit::replaceFile(path, joined(lines) + end);
    MatchLogWriter{path}.append(Forfeit{Side::A, Ending::Resigned});
    const MatchLog log = readMatchLog(path);
    EXPECT_FALSE(log.fault);
    EXPECT_EQ(log.record.entries().size(), lines.size());
  }
  lines[4] = zeros;
  EXPECT_EQ(faultyLine(lines), 5);
}

TEST(Crypto, MatchesPublishedVectors) {
  EXPECT_EQ(kit::toHex(kit::hashOf("")),
            "0e5751c026e543b2e8ab2eb06099daa1d1e5df47778f7787faab45cdf12fe3a8");
  Secret seed{};  // RFC 8032, test 1.
  ASSERT_TRUE(
      kit::fromHex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60", seed));
  EXPECT_EQ(kit::toHex(kit::SigningKey(seed).publicKey()),
            "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
}

}  // namespace
}  // namespace battleship
