#include "parlour/table/start_position.h"

#include "kit/errors.h"
#include "parlour/rules/pdn.h"
#include "parlour/rules/reversi_notation.h"

namespace parlour {

std::vector<kit::Option> startOptions(const std::string& game) {
  if (game == "reversi") {
    return {{"position", "SQUARES", "64 of X or *, O and -, with A1 to H1 first"},
            {"to-move", "X|O", "whose turn it is in that position"},
            {"moves", "MOVES", "play these first, as in F5D6C3"}};
  }
  if (game != "checkers") return {};
  return {{"position", "FEN", "where to start, as in W:W18,K30:B1-4"},
          {"moves", "MOVES", "play these first, as in '11-15 22-18 15x22'"}};
}

bool hasStart(const kit::Arguments& options) {
  return options.has("position") || options.has("moves") || options.has("to-move");
}

Reversi reversiStart(const kit::Arguments& options) {
  const auto squares = options.text("position");
  const auto side = options.choice("to-move", {"x", "o", "black", "white", "*"});
  if (side && !squares) throw kit::InputError("--to-move needs --position");
  const auto toMove = side ? std::optional(static_cast<int>(*side % 2)) : std::nullopt;
  return afterTranscript(squares ? parseReversi(*squares, toMove) : Reversi{},
                         options.text("moves").value_or(""));
}

Checkers checkersStart(const kit::Arguments& options, bool isCasual) {
  if (options.has("to-move")) {
    throw kit::InputError("--to-move is for reversi: a FEN starts with the side to move");
  }
  const auto fen = options.text("position");
  Checkers position = fen ? parseFen(*fen) : Checkers{};
  position.isCasual = isCasual;
  return afterPdnMoves(position, options.text("moves").value_or(""));
}

}  // namespace parlour
