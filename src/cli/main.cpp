#include <csignal>
#include <exception>
#include <iostream>

#include "battleship/cli/commands.h"
#include "battleship/core/errors.h"

int main(int argc, char** argv) {
  using namespace battleship;
  // A closed socket or pipe and a file at its size limit become errors that we can explain.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = cli::runCommandLine({argv + 1, argv + argc});
    // A reader that stopped early, such as `head`, is no failure; a full disk is.
    if (std::cout.flush() || errno == EPIPE) return status;
    throw std::runtime_error("cannot write to standard output");
  } catch (const InputError& error) {
    std::cerr << "battleship: " << error.what() << '\n';
    return cli::kExitBadInput;
  } catch (const std::exception& error) {
    std::cerr << "battleship: " << error.what() << '\n';
    return cli::kExitFailed;
  }
}
