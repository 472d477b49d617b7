#include "kit/process/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "kit/process/command_line.h"
#include "kit/process/sandbox.h"
#include "kit/process/supervisor.h"

namespace kit {
namespace {

[[noreturn]] void failToStart(int cause) {
  throw std::system_error(cause, std::generic_category(), "cannot start a process");
}

struct Channel {
  Descriptor readEnd;
  Descriptor writeEnd;
};

Channel makeChannel(bool isSocket = false) {
  std::array<int, 2> ends{};
  const int result = isSocket ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                              : pipe2(ends.data(), O_CLOEXEC);
  if (result != 0) failToStart(errno);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor unblocked(Descriptor file) {
  fcntl(file.get(), F_SETFL, O_NONBLOCK);
  return file;
}

pid_t forkSupervisor(const std::string& program, std::vector<std::string>& command,
                     char* const* variables, const std::filesystem::path& directory,
                     std::array<int, 4> files) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t supervisor = fork();
  if (supervisor == 0)
    runSupervisor({program.c_str(), arguments.data(), variables, directory.c_str()}, files);
  const int cause = errno;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (supervisor < 0) failToStart(cause);
  return supervisor;
}

std::optional<SupervisorReport> readReport(const Descriptor& control) {
  SupervisorReport status{};
  ssize_t got = 0;
  do {
    got = read(control.get(), &status, sizeof status);
  } while (got < 0 && errno == EINTR);
  return got == sizeof status ? std::optional(status) : std::nullopt;
}

/// Bubblewrap passes on a death by signal N as the status 128 + N, as a shell does.
SupervisorReport endInSandbox(SupervisorReport status) {
  const int signal = status.code - 128;
  const bool isSignal =
      status.kind == SupervisorReport::Kind::Exited && signal > 0 && signal <= SIGSYS;
  return isSignal ? SupervisorReport{SupervisorReport::Kind::Killed, signal} : status;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, const std::filesystem::path& directory,
                           const Sandbox* sandbox)
    : isConfined_(sandbox != nullptr) {
  std::string program = findProgram(command.at(0), directory);
  const std::array<char*, 1> noVariables{};
  if (isConfined_) {
    requireRunnable(program, directory);
    const std::filesystem::path folder = std::filesystem::canonical(directory / ".");
    command.front() = folder / program;
    command = sandbox->wrap(command, folder);
    program = command.front();
  }
  {
    Channel input = makeChannel();
    Channel output = makeChannel();
    Channel errors = makeChannel();
    Channel control = makeChannel(/*isSocket=*/true);
    supervisor_ =
        forkSupervisor(program, command, isConfined_ ? noVariables.data() : environ, directory,
                       {input.readEnd.get(), output.writeEnd.get(), errors.writeEnd.get(),
                        control.writeEnd.get()});
    input_ = unblocked(std::move(input.writeEnd));
    inputReadEnd_ = std::move(input.readEnd);
    output_ = unblocked(std::move(output.readEnd));
    errors_ = unblocked(std::move(errors.readEnd));
    control_ = std::move(control.readEnd);
  }
  const auto status = readReport(control_);
  if (status && status->kind == SupervisorReport::Kind::Started) return;
  kill();
  refuseProgram(program, status ? status->code : ECHILD);
}

std::optional<std::string> ChildProcess::awaitEnd(std::chrono::milliseconds timeout) {
  pollfd control{control_.get(), POLLIN, 0};
  if (poll(&control, 1, static_cast<int>(timeout.count())) <= 0) return std::nullopt;
  auto status = readReport(control_);
  if (!status) return "was killed";
  if (isConfined_) status = endInSandbox(*status);
  if (status->kind == SupervisorReport::Kind::Exited) {
    return fmt::format("exited with status {}", status->code);
  }
  return fmt::format("was killed by signal {} ({})", status->code, strsignal(status->code));
}

std::size_t ChildProcess::unreadInput() const {
  int bytes = 0;
  ioctl(inputReadEnd_.get(), FIONREAD, &bytes);
  return static_cast<std::size_t>(bytes);
}

void ChildProcess::kill() {
  if (supervisor_ < 0) return;
  // Unlike closing it, this works while some other fork of ours still holds a copy.
  shutdown(control_.get(), SHUT_RDWR);
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
  }
  supervisor_ = -1;
}

}  // namespace kit
