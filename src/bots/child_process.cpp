#include "battleship/bots/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "battleship/bots/command_line.h"
#include "battleship/bots/keeper.h"

namespace battleship {
namespace {

[[noreturn]] void failToStart(int cause) {
  throw std::system_error(cause, std::generic_category(), "cannot start a bot");
}

struct Channel {
  Descriptor readEnd;
  Descriptor writeEnd;
};

Channel makeChannel(int (*open)(int*)) {
  std::array<int, 2> ends{};
  if (open(ends.data()) != 0) failToStart(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

int openSocketPair(int* ends) { return socketpair(AF_UNIX, SOCK_STREAM, 0, ends); }

Descriptor unblocked(Descriptor file) {
  fcntl(file.get(), F_SETFL, O_NONBLOCK);
  return file;
}

pid_t forkKeeper(const std::string& program, std::vector<std::string>& command,
                 std::array<int, 4> files) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t keeper = fork();
  if (keeper == 0) runKeeper(program.c_str(), arguments.data(), files);
  const int cause = errno;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (keeper < 0) failToStart(cause);
  return keeper;
}

std::optional<KeeperReport> readReport(const Descriptor& lifeline) {
  KeeperReport news{};
  ssize_t got = 0;
  do {
    got = read(lifeline.get(), &news, sizeof news);
  } while (got < 0 && errno == EINTR);
  return got == sizeof news ? std::optional(news) : std::nullopt;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command) {
  const std::string program = findProgram(command.at(0));
  {
    Channel input = makeChannel(pipe);
    Channel output = makeChannel(pipe);
    Channel errors = makeChannel(pipe);
    Channel lifeline = makeChannel(openSocketPair);
    keeper_ = forkKeeper(program, command,
                         {input.readEnd.get(), output.writeEnd.get(), errors.writeEnd.get(),
                          lifeline.writeEnd.get()});
    input_ = unblocked(std::move(input.writeEnd));
    inputReadEnd_ = std::move(input.readEnd);
    output_ = unblocked(std::move(output.readEnd));
    errors_ = unblocked(std::move(errors.readEnd));
    lifeline_ = std::move(lifeline.readEnd);
  }
  const auto news = readReport(lifeline_);
  if (news && news->kind == KeeperReport::Kind::Started) return;
  kill();
  refuseProgram(program, news ? news->code : ECHILD);
}

std::optional<std::string> ChildProcess::awaitEnd(std::chrono::milliseconds patience) {
  pollfd lifeline{lifeline_.get(), POLLIN, 0};
  if (poll(&lifeline, 1, static_cast<int>(patience.count())) <= 0) return std::nullopt;
  const auto news = readReport(lifeline_);
  if (!news) return "was killed";
  if (news->kind == KeeperReport::Kind::Exited) {
    return fmt::format("exited with status {}", news->code);
  }
  return fmt::format("was killed by signal {} ({})", news->code, strsignal(news->code));
}

void ChildProcess::kill() {
  if (keeper_ < 0) return;
  // Unlike closing it, this works while some other fork of ours still holds a copy.
  shutdown(lifeline_.get(), SHUT_RDWR);
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
  keeper_ = -1;
}

}  // namespace battleship
