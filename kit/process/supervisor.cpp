// All of this runs in a fork of a process with threads, so it may neither allocate nor lock.
#include "kit/process/supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace kit {
namespace {

using Kind = SupervisorReport::Kind;

constexpr int kControl = 3;

void report(int control, SupervisorReport status) {
  // If nobody listens any more, the wait that follows ends at once.
  [[maybe_unused]] const ssize_t ignored = write(control, &status, sizeof status);
}

[[noreturn]] void exitWithError(int control, int cause) {
  report(control, {Kind::Failed, cause});
  _exit(1);
}

/// Makes `files` the numbers 0 to 3, by way of higher ones, since they may be among those already.
void keepOnly(std::array<int, 4> files) {
  const int control = files.back();
  for (int& file : files) {
    file = fcntl(file, F_DUPFD, kControl + 1);
    if (file < 0) exitWithError(control, errno);
  }
  int number = 0;
  for (const int file : files) dup2(file, number++);
  closefrom(kControl + 1);
  fcntl(kControl, F_SETFD, FD_CLOEXEC);
}

/// False if none could be killed. `waitid` tells which of the processes in /proc are ours.
bool killChildren() {
  const int folder = open("/proc", O_RDONLY | O_DIRECTORY);
  bool killedAny = false;
  alignas(dirent64) std::array<char, 8192> entries;
  for (long size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
    for (const char* next = entries.data(); next < entries.data() + size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(next);
      next += entry->d_reclen;
      const std::string_view name = entry->d_name;
      pid_t process = 0;
      std::from_chars(name.begin(), name.end(), process);
      siginfo_t ignored{};
      const bool isChild = process > 0 && waitid(P_PID, static_cast<id_t>(process), &ignored,
                                                 WEXITED | WNOHANG | WNOWAIT) == 0;
      if (isChild && kill(process, SIGKILL) == 0) killedAny = true;
    }
  }
  close(folder);
  return killedAny;
}

[[noreturn]] void becomeChild(const Invocation& invocation, int failurePipe) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Ignored and blocked signals would stay so in the child.
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execve(invocation.program, invocation.arguments, invocation.environment);
  exitWithError(failurePipe, errno);
}

pid_t startChild(const Invocation& invocation) {
  // A successful exec closes this pipe unused.
  std::array<int, 2> failure{};
  if (pipe2(failure.data(), O_CLOEXEC) != 0) exitWithError(kControl, errno);

  const pid_t child = fork();
  if (child < 0) exitWithError(kControl, errno);
  if (child == 0) becomeChild(invocation, failure[1]);
  for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, failure[1]}) close(file);

  SupervisorReport status{Kind::Started, 0};
  if (read(failure[0], &status, sizeof status) > 0) {
    waitpid(child, nullptr, 0);
    exitWithError(kControl, status.code);
  }
  report(kControl, status);
  return child;
}

/// Leaves the child unreaped, so that its number still names its group and no other.
void awaitEnd(pid_t child) {
  sigset_t allButChildren;
  sigfillset(&allButChildren);
  sigdelset(&allButChildren, SIGCHLD);
  for (;;) {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == child) {
      report(kControl,
             {ended.si_code == CLD_EXITED ? Kind::Exited : Kind::Killed, ended.si_status});
      return;
    }
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);
      continue;
    }
    pollfd control{kControl, POLLIN, 0};
    const int ready = ppoll(&control, 1, nullptr, &allButChildren);
    if (ready >= 0 || errno != EINTR) return;
  }
}

void killTree(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  // Each child that dies may leave us its own.
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (!killChildren()) return;
    waitpid(-1, nullptr, 0);
  }
}

}  // namespace

void runSupervisor(const Invocation& invocation, std::array<int, 4> files) {
  // Out of reach of Ctrl-C and of a kill aimed at our process group.
  setsid();
  // The child's orphans become ours, so even one that left its process group is found.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_NAME, "supervisor");
  keepOnly(files);
  if (*invocation.directory != '\0' && chdir(invocation.directory) != 0)
    exitWithError(kControl, errno);
  struct sigaction wake {};
  wake.sa_handler = [](int) {};
  sigaction(SIGCHLD, &wake, nullptr);

  const pid_t child = startChild(invocation);
  awaitEnd(child);
  killTree(child);
  _exit(0);
}

}  // namespace kit
