#include "battleship/ui/replay/replay_page.h"

#include <fmt/format.h>

#include <fstream>
#include <map>

#include "battleship/analysis/json.h"
#include "battleship/core/errors.h"
#include "battleship/ui/replay/replay_text.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

/// The board's files, which the live page uses too, and then this page's own.
const std::initializer_list<std::pair<std::string_view, std::string_view>> kPageFiles{
#include "embedded/board.inc"
// The page's script runs last.
#include "embedded/replay.inc"
};

/// The files of one kind as one, without imports and indentation.
std::string bundled(std::string_view extension) {
  std::string bundle;
  for (const auto& [name, text] : kPageFiles) {
    if (!name.ends_with(extension)) continue;
    for (std::string_view line : kit::split(text, '\n')) {
      line = kit::trim(line);
      if (!line.empty() && !line.starts_with("import ")) bundle.append(line).append("\n");
    }
  }
  return bundle;
}

/// Fills each `{{name}}` in one pass, so that a value is never searched for more of them.
std::string fillTemplate(std::string_view text,
                         const std::map<std::string_view, std::string>& values) {
  std::string page;
  for (auto open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
    const std::size_t close = text.find("}}", open);
    page.append(text.substr(0, open)).append(values.at(text.substr(open + 2, close - open - 2)));
    text.remove_prefix(close + 2);
  }
  return page.append(text);
}

/// No `</script>` or `<!--` can survive in it.
std::string asScriptData(std::string_view json) {
  std::string safe;
  for (const char c : json) {
    safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  }
  return safe;
}

std::string paragraphs(const std::vector<std::string>& texts) {
  std::string html;
  for (const std::string& text : texts) html += fmt::format("<p>{}</p>\n", kit::escapeHtml(text));
  return html;
}

std::string summaryTable(const Replay& replay, const Review& review) {
  std::string html;
  for (const auto& [label, values] : summaryRows(replay, review)) {
    html += fmt::format("<tr><th scope=\"row\">{}<td>{}<td>{}\n", label, values.a, values.b);
  }
  return html;
}

std::string moveItem(const Replay& replay, const Review& review, std::size_t index) {
  const auto& rating = review.ratings[index];
  return fmt::format(
      "<li class=\"is-{0}\"><a href=\"#{1}\"><b>{1}.</b> <bdi>{2}</bdi> <small>{3}</small></a>\n",
      rating ? toString(rating->grade) : "", index + 1,
      kit::escapeHtml(describeMove(replay, index)), rating ? describeRating(*rating) : "not rated");
}

}  // namespace

std::string replayPage(const Replay& replay, const Review& review, bool lettersOnColumns) {
  std::string worst = review.worstMisses.empty() ? "<li>No miss had a better choice.\n" : "";
  for (const std::size_t index : review.worstMisses) worst += moveItem(replay, review, index);
  std::string moves;
  for (std::size_t index = 0; index < review.ratings.size(); ++index) {
    moves += moveItem(replay, review, index);
  }
  const bool isRated = !review.ratings.empty() || replay.moves().empty();
  std::string method = isRated
                           ? "Aim is the share of the best chances on offer that the shots took."
                           : "To rate each shot, make this page with 'battleship replay --html'.";
  if (!review.exact) method += " Some chances are estimates.";
  const std::string& fingerprint = replay.verification().longFingerprint;
  const auto fault = replay.fault();
  // The note on such a game's forfeit quotes the bot, and its rivals may be given this page.
  const bool isTournamentGame = replay.record().header().kind == MatchKind::Tournament;
  return fillTemplate(
      bundled(".html"),
      {{"title", kit::escapeHtml(replay.title())},
       {"a", kit::escapeHtml(replay.name(Side::A))},
       {"b", kit::escapeHtml(replay.name(Side::B))},
       {"result", kit::escapeHtml(replay.result())},
       {"rules", toString(replay.rules())},
       {"started", kit::escapeHtml(kit::printable(replay.record().header().started, 40))},
       {"date", kit::escapeHtml(localDate(replay.started()))},
       {"fingerprint", fingerprint.empty() ? "" : "Fingerprint " + fingerprint},
       {"letters", lettersOnColumns ? "columns" : "rows"},
       {"unrated", isRated ? "" : "hidden"},
       {"warning", fault ? kit::escapeHtml("The log fails verification at " + *fault) : ""},
       {"summary", summaryTable(replay, review)},
       {"method", method},
       {"notes", isTournamentGame ? "" : paragraphs(replay.notes())},
       {"luck", paragraphs(describeLuck(replay, review))},
       {"worst", worst},
       {"moves", moves},
       {"data", asScriptData(reviewJson(replay, review))},
       {"style", bundled(".css")},
       {"script", bundled(".js")}});
}

void requirePageMayReplace(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::canonical(path, ignored);
  if (!std::filesystem::is_regular_file(file, ignored) || std::filesystem::is_empty(file)) return;
  std::string start(4096, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  // Logs and sheets, even damaged ones, have lines that start an object; no page starts so.
  const bool isLog = start.find('{') < 4 || start.find("\"battleship-") < start.find('<');
  const bool isReport = start.find("<title>Battleship tournament") != std::string::npos;
  const bool isPage = file.extension() == ".html" || start.starts_with("<!doctype html>");
  if (isLog || isReport || !isPage) {
    throw InputError(fmt::format("{} is {}, and is never overwritten; give another name",
                                 kit::escaped(path),
                                 isReport ? "a tournament's report" : "not a replay page"));
  }
}

}  // namespace battleship::ui
