"""The full-screen game, played in tmux as a person plays it."""

import os
import re
import shlex
import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import wait_for
from terminal import TerminalTest, command_line

IN_PLAY = r"(Your|'s) turn\."
SMALL = "classic,rows=4,columns=4,fleet=3+2"
ENDED = r"You (win|lose): "


def boards(screen):
    """The cells of each grid on a screen with one line to a row: {"B7": (x, y, glyph)}."""
    lines = screen.split("\n")
    top = next(y for y, line in enumerate(lines) if re.search(r"[│|] +\d+ +\d+ ", line))
    grids = []
    for header in re.finditer(r"[│|] +\d[\d ]+", lines[top]):
        columns = [(number[0], header.start() + number.end() - 1) for number in re.finditer(r"\d+", header[0])]
        rows = [(line[header.start() + 1], y) for y, line in enumerate(lines)
                if y > top and re.match(r"[│|][A-Z]", line[header.start():])]
        grids.append({row + column: (x, y, lines[y][x]) for row, y in rows for column, x in columns})
    return grids


def cells_showing(grid, glyphs):
    return {name for name, (_, _, glyph) in grid.items() if glyph in glyphs}


def program_of(terminal):
    shell = terminal.query("pane_pid")
    return int(Path(f"/proc/{shell}/task/{shell}/children").read_text().split()[0])


class ScreenTest(TerminalTest):
    def play(self, *options, rules=SMALL, **settings):
        terminal = self.open_terminal("play", "--rules", rules, "--seed", 1, "--delay", 0, *options, **settings)
        terminal.wait_for("Place your ships")
        return terminal

    def start_at_random(self, terminal):
        terminal.enter("*")
        terminal.wait_for("Your turn")
        return terminal

    def after_shots(self, terminal, count):
        """Waits for the computer's reply to so many shots. True if the match goes on."""
        return "turn" in terminal.wait_for(rf"(?s){ENDED}|Your turn.* {count} shots? .* {count} shots? ")[0]


class PlayingTest(ScreenTest):
    def test_a_whole_game_from_the_menu_with_five_keys(self):
        self.skip_first_run()
        terminal = self.open_terminal("--bind", "127.0.0.1")
        terminal.wait_for("Play the computer")
        terminal.press("Enter", "Down", "Enter")
        terminal.wait_for(r"(?s)Computer \(hard\).*Place your ships")
        terminal.press(*["Down"] * 10, "Enter")
        terminal.wait_for("lies down")
        terminal.press(*["Up"] * 9, *["Enter"] * 10)
        terminal.wait_for("Your fleet is ready")
        terminal.press("Enter")
        # Row by row, to and fro. Shots aimed while the computer thinks are fired in turn.
        for row in range(10):
            across = "Left" if row % 2 else "Right"
            terminal.wait_for("Your turn")
            terminal.press(*["Enter", across] * 9, "Enter", "Down")
            if not self.after_shots(terminal, 10 * row + 10):
                break
        terminal.wait_for(r"Score: .* [01], Computer \(hard\) [01]")
        for grid in boards(terminal.screen()):
            self.assertEqual(len(cells_showing(grid, "■✕▼")), 30)

    def test_a_whole_game_and_a_rematch_with_the_mouse(self):
        terminal = self.play("--level", "expert", rules="classic", size=(80, 24))
        own = boards(terminal.screen())[0]
        terminal.click(*own["C3"][:2])
        terminal.click(*own["C3"][:2], button=2)
        terminal.click(*own["E1"][:2])
        terminal.click(*own["C5"][:2])
        terminal.click(*own["J6"][:2])
        terminal.click_on("Random")
        terminal.click_on(r"Start<")
        terminal.wait_for("Your turn")
        own, targets = boards(terminal.screen())
        self.assertLess({"J6", "J10", "E1", "H1"}, cells_showing(own, "■"))
        for count, (x, y, _) in enumerate(targets.values(), 1):
            terminal.click(x, y)
            if not self.after_shots(terminal, count):
                break
        terminal.wait_for("You lose")
        self.assertEqual(len(cells_showing(boards(terminal.screen())[1], "■✕▼")), 17)
        terminal.click_on("Rematch")
        terminal.wait_for(r"(?s)round 2.* 0, Computer \(expert\) 1.*Place your ships")

    def test_everything_fits_80_by_24_and_a_repeated_shot_costs_no_turn(self):
        terminal = self.start_at_random(self.play(rules="german"))
        terminal.enter("b7")
        self.after_shots(terminal, 1)
        terminal.enter("B 7")
        screen = terminal.wait_for("already fired at B7").string
        self.assertEqual([len(grid) for grid in boards(screen)], [100, 100])
        for part in ("Your turn", "10 afloat: 5 4 4 3 3 3 2 2 2 2", "Last: B7", "Enter fire", "known water"):
            self.assertIn(part, screen)
        self.assertEqual(screen.count("1 shot "), 2)

    def test_placing_explains_moves_undoes_saves_and_loads(self):
        terminal = self.play(rules="german,fleet=3+2")
        terminal.enter("b2 V")
        terminal.type("c3")
        terminal.press("Right", "Left")
        screen = terminal.wait_for("C3-C4 touches B2-D2").string
        self.assertEqual(cells_showing(boards(screen)[0], "!"), {"C3", "C4"})
        terminal.enter("j9")
        terminal.wait_for("ready")
        terminal.press("Up", "Enter", "Up", "Enter", "s", "Enter")
        terminal.wait_for("Saved in fleet.txt")
        self.assertEqual((self.folder / "fleet.txt").read_text(), "B2-D2 I9-I10\n")
        terminal.press("BSpace", "l")
        terminal.enter("nowhere.txt")
        terminal.wait_for("(?i)cannot .*nowhere.txt")
        terminal.press("Escape")
        wait_for(lambda: "nowhere" not in terminal.screen(), "the dialog to close")
        terminal.wait_for("1 of 2 placed")
        terminal.press("l", "Enter")
        self.assertEqual(cells_showing(boards(terminal.wait_for("ready").string)[0], "■"),
                         {"B2", "C2", "D2", "I9", "I10"})

    def test_the_hint_is_off_until_its_key_is_pressed_and_is_logged(self):
        terminal = self.start_at_random(self.play("--log", "match.jsonl"))
        log = self.folder / "match.jsonl"
        self.assertNotIn('"hint"', log.read_text())
        terminal.type("?")
        terminal.wait_for(r"(?s)★.*Hint: [A-D]\d \(\d+%\)")
        self.assertEqual(log.read_text().count('"hint"'), 1)
        terminal.type("?")
        wait_for(lambda: "★" not in terminal.screen(), "the hint to go")

    def test_a_salvo_is_fired_when_it_is_complete(self):
        terminal = self.start_at_random(self.play(rules="classic,turns=salvo"))
        terminal.enter("a1 a2 a3")
        terminal.press("Enter")
        screen = terminal.wait_for("2 of 5 aimed").string
        self.assertEqual(cells_showing(boards(screen)[1], "+"), {"A1", "A2"})
        terminal.enter("j1, j2, j3")
        self.after_shots(terminal, 5)

    def test_the_hot_seat_covers_both_fleets_between_turns(self):
        terminal = self.play("--hotseat", "--name", "Ann", "--opponent", "Bob", rules="classic,fleet=2")
        for typed, player in (("a1-a2\r", "Bob"), ("j9-j10\r", "Ann")):
            terminal.enter(typed)
            self.assertNotRegex(terminal.wait_for(f"(?s)keyboard to {player}.*Space ready").string, "[■█]")
            terminal.press("Down", "Enter")
        own, targets = boards(terminal.wait_for("Ann's turn").string)
        self.assertEqual((cells_showing(own, "■"), cells_showing(targets, "■")), ({"A1", "A2"}, set()))
        terminal.enter("j9")
        self.assertNotRegex(terminal.wait_for("(?s)Ann fires at J9: hit.*to Bob.*Space ready").string, "[■█]")
        terminal.press("Enter", "Enter", "Escape")
        self.assertNotRegex(terminal.wait_for("Leave this match").string, "[■█]")
        terminal.press("n", "Space")
        own, targets = boards(terminal.wait_for("Bob's turn").string)
        self.assertEqual((cells_showing(own, "■✕"), cells_showing(targets, "■")), ({"J9", "J10"}, set()))

    def test_a_second_enter_does_not_lift_the_plain_cover(self):
        terminal = self.play("--plain", "--hotseat", "--name", "Ann", "--opponent", "Bob", rules="classic,fleet=2")
        terminal.enter("a1-a2\rready\rj9-j10\rready")
        terminal.wait_for("Ann's turn")
        terminal.enter("e5\r\re6\rshow")
        self.assertNotIn("#", terminal.wait_for(r"(?s)E5: miss(.*Bob, type ready){4}").string)
        terminal.enter("ready")
        terminal.wait_for(r"(?s)Bob's fleet.*#  #.*Bob's turn")

    def test_both_salvos_of_ten_fit_80_by_24(self):
        terminal = self.start_at_random(self.play(rules="german,turns=salvo"))
        cells = {f"{row}{column}" for row in "CH" for column in (1, 3, 5, 7, 10)}
        terminal.enter(" ".join(cells))
        found = terminal.wait_for(r"(?s)You fire 10 shots: (.*?)\..*Computer \(medium\) fires \d+ shots: .*?\d\.")
        self.assertEqual(set(re.findall(r"[A-J]\d+", found[1])), cells)

    def test_a_long_name_is_refused_and_not_cut(self):
        self.skip_first_run()
        terminal = self.open_terminal("--bind", "127.0.0.1")
        terminal.click_on("Name")
        terminal.enter("x" * 30)
        terminal.wait_for("(?s)(at most|limit is) 24.*x{30}")

    def test_a_big_board_scrolls_and_its_row_letters_are_no_hotkeys(self):
        terminal = self.start_at_random(self.play(rules="classic,rows=26,columns=26"))
        for count, cell in enumerate(("Q1", "T13", "Z26"), 1):
            terminal.enter(cell.lower())
            self.after_shots(terminal, count)
            self.assertIn(cell, cells_showing(boards(terminal.screen())[1], "○✕"))


class TerminalCareTest(ScreenTest):
    def test_a_resize_redraws_and_a_small_window_says_so(self):
        terminal = self.start_at_random(self.play(rules="german"))
        before = terminal.screen()
        terminal.resize(40, 10)
        terminal.wait_for("too small")
        terminal.resize(160, 50)
        terminal.wait_for(r"1 {6}2 {6}3")
        terminal.resize(80, 24)
        wait_for(lambda: terminal.screen() == before, "the first picture")

    def test_ascii_and_no_colour(self):
        terminal = self.start_at_random(self.play("--name", "Zoë", LC_ALL="C", NO_COLOR="1"))
        self.assertTrue(terminal.screen().isascii())
        self.assertIn("Zo? 0", terminal.screen())
        self.assertEqual(len(cells_showing(boards(terminal.screen())[0], "#")), 5)
        self.assertNotRegex(terminal.screen(styles=True), r"\x1b\[(\d+;)*[34][0-8]\b")

    def test_a_direct_colour_terminal_gets_red_green_and_blue(self):
        rgb = "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"
        entry = ("direct|direct colour,\n RGB, colors#0x1000000, "
                 f"setaf=\\E[3{rgb}, setab=\\E[4{rgb}, use=xterm-256color,\n")
        subprocess.run(["tic", "-x", "-o", self.folder, "-"], input=entry, text=True, check=True)
        styles = self.play(TERM="direct", TERMINFO=self.folder).screen(styles=True)
        self.assertIn("48;2;18;18;18", styles)
        self.assertIn("38;2;228;228;228", styles)

    def test_any_ending_gives_the_terminal_back_and_resume_goes_on(self):
        for ending in ("C-c", "quit", signal.SIGTERM, signal.SIGHUP, signal.SIGABRT):
            with self.subTest(ending):
                play = command_line("play", "--rules", "classic", "--delay", 0)
                terminal = self.open_shell(f"ulimit -c 0; echo earlier; stty -g >before; {play}; stty -g >after")
                terminal.wait_for("Place your ships")
                self.start_at_random(terminal).enter("c3")
                self.after_shots(terminal, 1)
                played = [cells_showing(grid, "■○✕") for grid in boards(terminal.screen())]
                if isinstance(ending, str):
                    terminal.press(*(["q", "Enter"] if ending == "quit" else [ending]))
                else:
                    os.kill(program_of(terminal), ending)
                terminal.wait_for(r"(?s)^earlier\n.*battleship resume.*\[exit")
                self.assertEqual((self.folder / "before").read_text(), (self.folder / "after").read_text())
                modes = ("alternate_on", "mouse_any_flag", "keypad_cursor_flag", "cursor_flag")
                self.assertEqual([terminal.query(mode) for mode in modes], ["0", "0", "0", "1"])

                resumed = self.open_terminal("resume")
                self.after_shots(resumed, 1)
                self.assertEqual([cells_showing(grid, "■○✕") for grid in boards(resumed.screen())], played)

    def test_ctrl_z_and_fg(self):
        terminal = self.open_shell("PS1='ready$ ' bash --norc -i +o history")
        terminal.wait_for(r"ready\$")
        terminal.enter(command_line("play", "--rules", SMALL))
        terminal.wait_for("Place your ships")
        terminal.press("C-z")
        terminal.wait_for("Stopped")
        self.assertEqual(terminal.query("mouse_any_flag"), "0")
        terminal.enter("fg")
        terminal.wait_for("Place your ships")
        terminal.press("Down", "Enter")
        terminal.wait_for("1 of 2 placed")
        self.assertEqual(terminal.query("mouse_any_flag"), "1")

    def test_an_idle_game_sleeps(self):
        terminal = self.start_at_random(self.play())

        def wakings():
            statuses = Path(f"/proc/{program_of(terminal)}/task").glob("*/status")
            return [re.findall(r"^State.*|.*ctxt_switches.*", status.read_text(), re.MULTILINE) for status in statuses]

        def sleeps_through_a_second():
            before = wakings()
            time.sleep(1.1)
            return wakings() == before and "running" not in str(before)

        self.assertTrue(wait_for(sleeps_through_a_second, "the program to sleep"))


class NetworkTest(ScreenTest):
    def connect(self, *host_options, guest_options=()):
        """Ann hosts and Bob joins as her screen says; each has one ship, at A1-A2."""
        host = self.open_terminal("host", "--bind", "127.0.0.1", "--port", 0, "--name", "Ann",
                                  "--rules", "classic,fleet=2", *host_options)
        address = host.wait_for(r"battleship join (127\.0\.0\.1:\d+)")[1]
        guest = self.open_terminal("join", address, "--name", "Bob", "--log", "bob.jsonl", *guest_options)
        host.wait_for(r"\[Rotate\] \[Random\] .* \[Chat\] .*\[Quit\]")
        for terminal in (host, guest):
            terminal.wait_for("Place your ships")
            terminal.enter("a1-a2\r")
        return host, guest

    def test_two_terminals_chat_prove_the_result_and_play_again(self):
        host, guest = self.connect()
        host.wait_for(IN_PLAY)
        host.enter("/good luck")
        guest.wait_for("<Ann> good luck")
        guest.type("?")
        host.enter("a1")
        host.wait_for("Bob used a hint")
        guest.enter("j1\rj2")
        host.enter("a2")
        host.wait_for("You win: Bob lost every ship")
        prints = [terminal.wait_for(r"(?s)Fair play is proved.*fingerprint: (\S+)")[1] for terminal in (host, guest)]
        self.assertEqual(prints[0], prints[1])
        self.assertEqual(cells_showing(boards(guest.screen())[1], "■"), {"A1", "A2"})

        host.press("Enter")
        guest.wait_for("Ann offers a rematch")
        guest.press("r")
        guest.wait_for("(?s)round 2.*Bob 0, Ann 1.*Place your ships")

    def test_an_old_message_gives_way_to_the_shots(self):
        host, guest = self.connect()
        host.wait_for(IN_PLAY)
        host.enter("/good luck")
        guest.wait_for("<Ann> good luck")
        for column in range(1, 9):
            for terminal in (host, guest):
                terminal.enter(f"j{column}")
            for terminal in (host, guest):
                terminal.wait_for(rf"(?s) {column} shots? .* {column} shots? ")
        self.assertNotIn("good luck", guest.screen())

    def test_an_offer_of_a_rematch_lapses_when_its_maker_leaves(self):
        host, guest = self.connect()
        guest.wait_for(IN_PLAY)
        guest.click_on("Resign")
        guest.press("y")
        guest.wait_for("You lose: you resigned")
        guest.click_on("Rematch")
        host.wait_for("Bob offers a rematch")
        guest.press("q")
        screen = host.wait_for(r"(?s)rematch lapses.*\n +.Review").string
        self.assertIn("You win", screen)
        self.assertNotIn("Rematch", screen)
        host.press("q")
        host.wait_for(r"\[exit 0\]")

    def test_a_lost_link_counts_down_until_the_guest_resumes(self):
        host, guest = self.connect("--timeout", 600)
        guest.wait_for(IN_PLAY)
        os.kill(program_of(guest), signal.SIGKILL)
        left = host.wait_for(r"link is down: waiting (\d+) s more for Bob. Esc leaves")[1]
        host.wait_for(rf"waiting (?!{left})\d+ s")
        guest = self.open_terminal("resume", "bob.jsonl")
        guest.wait_for(IN_PLAY)
        self.assertNotIn("lost", host.wait_for(r"(?s)(Your|Bob's) turn\..*is back").string)
        for terminal in (host, guest):
            terminal.enter("j1")
        self.assertNotIn("link", host.wait_for("(?s)( fires? at J1: miss.*){2}").string)

    def test_the_turn_clock_runs_on_the_screen(self):
        host, _ = self.connect("--turn-clock", 900)
        left = host.wait_for(r"(\d+) s left")[1]
        host.wait_for(rf" (?!{left})\d+ s left")

    def test_a_plain_terminal_chats_and_resigns_at_any_time(self):
        host, guest = self.connect(guest_options=["--plain"])
        host.wait_for(IN_PLAY)
        if "Bob's turn" in host.screen():
            guest.enter("j1")
        guest.wait_for(r"Ann's turn\.\s*\Z")
        guest.enter("say still there?")
        host.wait_for(r"<Bob> still there\?")
        guest.enter("resign")
        host.wait_for("You win: Bob resigned")
        guest.wait_for("Type rematch")
        host.press("q")
        guest.wait_for(r"\[exit 0\]")

    def test_a_base_peer_is_announced_before_the_first_shot(self):
        host = self.open_terminal("host", "--bind", "127.0.0.1", "--port", 0)
        address = host.wait_for(r"battleship join (\S+)")[1]
        self.start("join", address, "--wire", "original", "--bot", "density", "--json")
        host.wait_for("(?s)Place your ships.*Warning: ")

    def test_the_menu_finds_a_game_with_a_password(self):
        private = ["unshare", "--map-root-user", "--net"]
        if subprocess.run([*private, "ip", "link", "set", "lo", "up"], capture_output=True).returncode != 0:
            self.skipTest("a search needs a network namespace, and none can be made here")
        host = command_line("host", "--bind", "127.0.0.1", "--name", "Ann", "--rules", "russian",
                            "--password", "sesame", "--bot", "density", "--json", "--timeout", 5)
        script = (f"ip link set lo up; {host} >/dev/null 2>host.txt & "
                  f"until grep -qs listening host.txt; do sleep 0.1; done; {command_line('--bind', '127.0.0.1')}")
        self.skip_first_run()
        terminal = self.open_shell(shlex.join([*private, "sh", "-c", script]))
        terminal.click_on("Join a game")
        terminal.click_on("Look for games")
        terminal.click_on(r"Ann +russian \(password\)")
        terminal.enter("sesame")
        terminal.wait_for("(?s)russian.*Ann 0.*Place your ships")


if __name__ == "__main__":
    unittest.main()
