// All of this runs in a fork of a process with threads, so it may neither allocate nor lock.
#include "battleship/bots/keeper.h"

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>

#ifdef __linux__
#include <dirent.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <string_view>
#endif

namespace battleship {
namespace {

using Kind = KeeperReport::Kind;

constexpr int kLifeline = 3;

void report(int lifeline, KeeperReport news) {
  // If nobody listens any more, the wait that follows ends at once.
  [[maybe_unused]] const ssize_t ignored = write(lifeline, &news, sizeof news);
}

[[noreturn]] void giveUp(int lifeline, int cause) {
  report(lifeline, {Kind::Failed, cause});
  _exit(1);
}

void closeFrom(int first) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
  const long limit = sysconf(_SC_OPEN_MAX);
  for (int file = first; file < limit; ++file) close(file);
}

/// Makes `files` the numbers 0 to 3, by way of higher ones, since they may be among those already.
void keepOnly(std::array<int, 4> files) {
  const int lifeline = files.back();
  for (int& file : files) {
    file = fcntl(file, F_DUPFD, kLifeline + 1);
    if (file < 0) giveUp(lifeline, errno);
  }
  int number = 0;
  for (const int file : files) dup2(file, number++);
  closeFrom(kLifeline + 1);
  fcntl(kLifeline, F_SETFD, FD_CLOEXEC);
}

#ifdef __linux__
/// Orphans of the bot become our children, so even one that left its process group is found.
void adoptOrphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_NAME, "bot-keeper");
}

void dieWithKeeper() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

/// False if none could be killed. `waitid` tells which of the processes in /proc are ours.
bool killChildren() {
  const int folder = open("/proc", O_RDONLY | O_DIRECTORY);
  bool killedAny = false;
  alignas(dirent64) std::array<char, 8192> entries;
  for (long size = 0;
       (size = syscall(SYS_getdents64, folder, entries.data(), entries.size())) > 0;) {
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
#else
void adoptOrphans() {}
void dieWithKeeper() {}
bool killChildren() { return false; }
#endif

[[noreturn]] void becomeBot(const char* program, char* const* arguments, int failurePipe) {
  setpgid(0, 0);
  dieWithKeeper();
  // Ignored and blocked signals would stay so in the bot.
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execv(program, arguments);
  giveUp(failurePipe, errno);
}

pid_t startBot(const char* program, char* const* arguments) {
  // A successful exec closes this pipe unused.
  std::array<int, 2> failure{};
  if (pipe(failure.data()) != 0) giveUp(kLifeline, errno);
  for (const int end : failure) fcntl(end, F_SETFD, FD_CLOEXEC);

  const pid_t bot = fork();
  if (bot < 0) giveUp(kLifeline, errno);
  if (bot == 0) becomeBot(program, arguments, failure[1]);
  for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, failure[1]}) close(file);

  KeeperReport news{Kind::Started, 0};
  if (read(failure[0], &news, sizeof news) > 0) {
    waitpid(bot, nullptr, 0);
    giveUp(kLifeline, news.code);
  }
  report(kLifeline, news);
  return bot;
}

/// Leaves the bot unreaped, so that its number still names its group and no other.
void awaitEnd(pid_t bot) {
  sigset_t allButChildren;
  sigfillset(&allButChildren);
  sigdelset(&allButChildren, SIGCHLD);
  for (;;) {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == bot) {
      report(kLifeline,
             {ended.si_code == CLD_EXITED ? Kind::Exited : Kind::Killed, ended.si_status});
      return;
    }
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);
      continue;
    }
    fd_set lifeline;
    FD_ZERO(&lifeline);
    FD_SET(kLifeline, &lifeline);
    const int ready = pselect(kLifeline + 1, &lifeline, nullptr, nullptr, nullptr, &allButChildren);
    if (ready >= 0 || errno != EINTR) return;
  }
}

void killFamily(pid_t bot) {
  kill(-bot, SIGKILL);
  kill(bot, SIGKILL);
  waitpid(bot, nullptr, 0);
  // Each child that dies may leave us its own.
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (!killChildren()) return;
    waitpid(-1, nullptr, 0);
  }
}

}  // namespace

void runKeeper(const char* program, char* const* arguments, std::array<int, 4> files) {
  // Out of reach of Ctrl-C and of a kill aimed at our process group.
  setsid();
  adoptOrphans();
  keepOnly(files);
  struct sigaction wake {};
  wake.sa_handler = [](int) {};
  sigaction(SIGCHLD, &wake, nullptr);

  const pid_t bot = startBot(program, arguments);
  awaitEnd(bot);
  killFamily(bot);
  _exit(0);
}

}  // namespace battleship
