#include "kit/terminal/keyboard.h"

#include <array>
#include <climits>
#include <cwchar>
#include <utility>

#define NCURSES_NOMACROS
#include <curses.h>

namespace kit {
namespace {

// ncurses decodes only the one mouse protocol that terminfo names, and under tmux and screen that
// is one that ends at column 223. So we have it find the start of a report, and read the rest.
constexpr int kDecimalMouse = KEY_MAX + 1000;
constexpr int kByteMouse = KEY_MAX + 1001;
constexpr int kEscape = 27;

constexpr std::array<std::pair<int, Key>, 19> kKeys{{
    {KEY_UP, Key::Up},        {KEY_DOWN, Key::Down},           {KEY_LEFT, Key::Left},
    {KEY_RIGHT, Key::Right},  {KEY_ENTER, Key::Enter},         {'\r', Key::Enter},
    {'\n', Key::Enter},       {KEY_BACKSPACE, Key::Backspace}, {'\b', Key::Backspace},
    {0x7f, Key::Backspace},   {KEY_DC, Key::Delete},           {'\t', Key::Tab},
    {KEY_BTAB, Key::Tab},     {KEY_HOME, Key::Home},           {KEY_END, Key::End},
    {KEY_PPAGE, Key::PageUp}, {KEY_NPAGE, Key::PageDown},      {KEY_F(1), Key::Help},
    {kEscape, Key::Escape},
}};

/// The next byte of a sequence that has begun, which a slow link may deliver late.
int nextByte() {
  constexpr int kPatienceMilliseconds = 200;
  wtimeout(stdscr, kPatienceMilliseconds);
  const int byte = wgetch(stdscr);
  wtimeout(stdscr, 0);
  return byte;
}

Input mouseInput(int code, Point oneBased) {
  constexpr int kModifiers = 4 | 8 | 16;
  constexpr int kMotion = 32;
  constexpr int kWheel = 64;
  const int button = code & ~kModifiers;
  Key key = Key::None;
  if (button == 0) key = Key::Click;
  if (button == 2) key = Key::RightClick;
  if (button >= kMotion && button < kWheel) key = Key::Hover;
  if (button == kWheel) key = Key::WheelUp;
  if (button == kWheel + 1) key = Key::WheelDown;
  return {key, 0, {oneBased.x - 1, oneBased.y - 1}};
}

/// `button;column;line`, then `M` for a press or `m` for a release.
Input readDecimalMouse() {
  constexpr int kLargest = 10'000;
  std::array<int, 3> numbers{};
  int byte = 0;
  for (int& number : numbers) {
    while ((byte = nextByte()) >= '0' && byte <= '9' && number < kLargest) {
      number = number * 10 + byte - '0';
    }
    if (byte != ';') break;
  }
  return byte == 'M' ? mouseInput(numbers[0], {numbers[1], numbers[2]}) : Input{};
}

Input readByteMouse() {
  std::array<int, 3> numbers{};
  for (int& number : numbers) number = nextByte() - ' ';
  return numbers[0] < 0 ? Input{} : mouseInput(numbers[0], {numbers[1], numbers[2]});
}

/// Reads past a control sequence that ncurses does not know, lest it count as typing.
bool skipUnknownSequence() {
  int byte = wgetch(stdscr);
  if (byte != '[') {
    if (byte != ERR) ungetch(byte);
    return false;
  }
  do {
    byte = nextByte();
  } while (byte >= ' ' && byte < '@');
  return true;
}

Input readCharacter(int byte) {
  constexpr auto kIncomplete = static_cast<std::size_t>(-2);
  std::mbstate_t state{};
  for (; byte >= ' ' && byte <= UCHAR_MAX; byte = nextByte()) {
    const auto part = static_cast<char>(byte);
    wchar_t character = 0;
    const std::size_t result = std::mbrtowc(&character, &part, 1, &state);
    if (result == 1) return {Key::Character, character};
    if (result != kIncomplete) break;
  }
  return {};
}

}  // namespace

void defineKeys() {
  constexpr std::array<std::pair<const char*, int>, 12> kSequences{{
      {"\033[A", KEY_UP},
      {"\033[B", KEY_DOWN},
      {"\033[C", KEY_RIGHT},
      {"\033[D", KEY_LEFT},
      {"\033OA", KEY_UP},
      {"\033OB", KEY_DOWN},
      {"\033OC", KEY_RIGHT},
      {"\033OD", KEY_LEFT},
      {"\033OP", KEY_F(1)},
      {"\033[11~", KEY_F(1)},
      {"\033[<", kDecimalMouse},
      {"\033[M", kByteMouse},
  }};
  for (const auto& [sequence, code] : kSequences) {
    define_key(sequence, 0);
    define_key(sequence, code);
  }
}

std::optional<Input> readInput() {
  constexpr int kControlL = 12;
  const int code = wgetch(stdscr);
  if (code == ERR) return std::nullopt;
  if (code == kDecimalMouse) return readDecimalMouse();
  if (code == kByteMouse) return readByteMouse();
  if (code == kEscape && skipUnknownSequence()) return Input{};
  if (code == kControlL) clearok(curscr, true);
  for (const auto& [known, key] : kKeys) {
    if (code == known) return Input{key};
  }
  return readCharacter(code);
}

}  // namespace kit
