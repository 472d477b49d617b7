import html
import json
import os
import re
import shutil
import subprocess
import unittest
from datetime import datetime, timedelta
from pathlib import Path

from harness import DATA, PATIENCE
from terminal import TerminalTest

RULES = "classic,rows=4,columns=4,fleet=3+2"
CELLS = [f"{row}{column}" for row in "ABCD" for column in range(1, 5)]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class ReplayTest(TerminalTest):
    def play(self, shots=CELLS, name="Ann", opponent="Bob", log="match.jsonl"):
        """Ann fires in reading order at the computer. Returns the log's answers, in order."""
        (self.folder / "fleet.txt").write_text("A1-A3 C1-D1")
        self.run_program("play", "--rules", RULES, "--fleet", "fleet.txt", "--seed", 3, "--level", "easy",
                         f"--name={name}", f"--opponent={opponent}", "--log", log, stdin="\n".join(shots) + "\n")
        events = map(json.loads, (self.folder / log).read_text().splitlines())
        return [event for event in events if event.get("event") == "answer"]


class TextTest(ReplayTest):
    def test_it_prints_every_move_and_both_fleets(self):
        answers = self.play()
        text = self.run_program("replay", "match.jsonl").stdout
        self.assertEqual(re.findall(r"(?m)^ *\d+\. (\w+): (\w+) (miss|hit|sunk)", text),
                         [("Ann" if answer["by"] == "b" else "Bob", answer["cell"], answer["result"].split()[0])
                          for answer in answers])
        self.assertRegex(text, r"Ann's fleet +Bob's fleet")
        verdict = self.run_json("replay", "match.jsonl")
        self.assertEqual((verdict["verified"], verdict["finished"], verdict["moves"]), (True, True, len(answers)))

    def test_an_unfinished_match_verifies_and_keeps_its_secret(self):
        self.play(shots=["A1"])
        self.assertIn("unfinished", self.run_program("replay", "match.jsonl", "--verify").stdout)
        rows = re.findall(r"(?m)^[A-D]( .*?) +[A-D]( .*)$", self.run_program("replay", "match.jsonl").stdout)
        own, hidden = ("".join(side) for side in zip(*rows))
        self.assertEqual((len(re.findall("[#O]", own)), hidden.count("#")), (5, 0))
        self.run_program("replay", "match.jsonl", "--html", "page.html")
        self.assertEqual((self.folder / "page.html").read_text().count('"ships":[]'), 2)

    def test_a_cut_log_is_unfinished_and_an_edited_one_fails_at_its_line(self):
        self.play()
        lines = (self.folder / "match.jsonl").read_text().splitlines(keepends=True)
        (self.folder / "cut.jsonl").write_text("".join(lines[:8]) + lines[8][:30])
        verdict = self.run_json("replay", "cut.jsonl", "--verify")
        self.assertEqual((verdict["verified"], verdict["finished"], verdict["moves"]), (True, False, 2))

        (self.folder / "edited.jsonl").write_text("".join(lines[:8] + lines[9:]))
        self.assertIn("line 9", self.run_program("replay", "edited.jsonl", "--verify", status=1).stdout)
        self.assertFalse(self.run_json("replay", "edited.jsonl", status=1)["verified"])
        done = self.run_program("replay", "edited.jsonl")
        self.assertIn("2. Bob", done.stdout)
        self.assertIn("warning: the log fails verification at line 9", done.stderr)

    def test_a_match_that_a_player_refereed_is_not_proved_whatever_its_old_log_says(self):
        log = DATA / "logs" / "v1-host-web.jsonl"
        self.assertIn('"fair_play":"proved"', log.read_text())
        verdict = self.run_json("replay", log, "--verify")
        self.assertEqual((verdict["verified"], verdict["fair_play"]), (True, "refereed"))
        for options in (["--verify"], ["--plain"]):
            shown = self.run_program("replay", log, *options).stdout
            self.assertIn("Refereed by Ann's machine, which held both fleets.", shown)
            self.assertNotRegex(shown, "proved|FAILED")

    def test_what_is_no_log_is_bad_input(self):
        (self.folder / "empty").touch()
        for path in ("empty", "absent", ".", DATA / "original-match.txt", DATA / "sheets" / "v1.jsonl"):
            self.assertEqual(self.run_program("replay", path, "--verify", "--json", status=2).stdout, "")

    def test_the_review_rates_every_shot_whatever_the_threads(self):
        answers = self.play()
        review = self.run_json("replay", "match.jsonl", "--analyze", "--threads", 1)["review"]
        self.assertEqual(review, self.run_json("replay", "match.jsonl", "--analyze", "--threads", 3)["review"])
        self.assertEqual(len(review["shots"]), len(answers))
        odds = self.run_json("odds", "--rules", RULES)["cells"]
        self.assertAlmostEqual(review["shots"][0]["chance"], odds[0][0], places=5)
        self.assertAlmostEqual(review["shots"][0]["best_chance"], odds[1][1], places=5)
        self.assertRegex(self.run_program("replay", "match.jsonl", "--analyze").stdout,
                         r"(?s)Best on offer.*Worst misses.*Luck\n +Ann made")

    def test_the_page_embeds_the_review_that_scripts_get(self):
        self.play()
        review = self.run_json("replay", "match.jsonl", "--analyze", "--html", "page.html")["review"]
        embedded = re.search(r'application/json">(.*?)</script>', (self.folder / "page.html").read_text())[1]
        self.assertEqual(json.loads(embedded), review)

    def test_a_page_replaces_a_page_but_never_a_log(self):
        self.play(log="match.log")
        before = (self.folder / "match.log").read_bytes()
        (self.folder / "link.html").symlink_to("match.log")
        for path, status in (("page.html", 0), ("page.html", 0), ("match.log", 2), ("link.html", 2)):
            self.run_program("replay", "match.log", "--html", path, status=status)
        self.assertEqual((self.folder / "match.log").read_bytes(), before)

    def test_a_page_replaces_no_file_of_a_tournament(self):
        self.run_program("tournament", "parity", "dfs", "--games", 2, "--rules", RULES, "--out", "run")
        before = {path: path.read_bytes() for path in (self.folder / "run").iterdir() if path.stat().st_size
                  and path.is_file()}
        self.assertLessEqual({"report.html", "games.csv", "moves.bin"}, {path.name for path in before})
        for path, content in before.items():
            self.run_program("replay", "run", "--game", 1, "--html", path, status=2)
            self.assertEqual(path.read_bytes(), content)
        self.run_program("replay", "run", "--game", 1, "--html", "run/game-1.html")

    def test_a_forfeit_s_page_has_whole_names_and_leaves_the_detail_to_the_organiser(self):
        name = "a-bot-with-a-very-long-name-number-"
        self.run_program("tournament", f"{name}1=false", f"{name}2=false", "--games", 2, "--out", "run")
        self.run_program("replay", "run", "--game", 1, "--html", "page.html")
        page = (self.folder / "page.html").read_text()
        self.assertRegex(page, f"{name}[12] wins: {name}[12] crashed")
        self.assertNotIn("status 1", page)
        self.assertIn("status 1", self.run_program("replay", "run", "--game", 1).stdout)
        self.assertIn("Aim<td>-<td>-", page)
        self.assertIsNone(self.run_json("replay", "run", "--game", 1, "--analyze")["review"]["players"][0]["aim"])

    def test_with_no_file_it_lists_matches_and_the_record(self):
        self.assertIn("No matches yet", self.run_program("replay").stdout)
        mine = [answer for answer in self.play(log="data/battleship/one.jsonl") if answer["by"] == "b"]
        self.play(shots=["A1"], log="data/battleship/two.jsonl")
        shutil.copy(DATA / "sheets" / "v1.jsonl", self.folder / "data" / "battleship")
        hits = sum(answer["result"] != "miss" for answer in mine)
        recent = self.run_json("replay")
        self.assertEqual((recent["wins"], recent["losses"]), (1, 0) if hits == 5 else (0, 1))
        self.assertAlmostEqual(recent["accuracy"], hits / len(mine))
        self.assertRegex(self.run_program("replay").stdout, r"(?s)unfinished.*two.jsonl.*one.jsonl.*Your record")

    def test_people_get_local_times_and_scripts_utc(self):
        folder = self.folder / "data" / "battleship"
        folder.mkdir(parents=True)
        log = shutil.copy(DATA / "logs" / "v1-extended.jsonl", folder)
        started = datetime.strptime(json.loads(Path(log).read_text().splitlines()[0])["started"], "%Y-%m-%dT%H:%M:%SZ")
        self.env["TZ"] = "IST-5:30"
        local = f"{started + timedelta(hours=5.5):%Y-%m-%d %H:%M}"
        self.assertIn(f"{local} IST", self.run_program("replay", log).stdout)
        self.assertIn(local, self.run_program("replay").stdout)
        self.assertEqual(self.run_json("replay")["matches"][0]["started"], f"{started:%Y-%m-%d %H:%M} UTC")

    def test_it_opens_a_game_of_a_tournament(self):
        self.run_program("tournament", "parity", "dfs", "--games", 4, "--rules", RULES, "--out", "run")
        header, *rows = (line.split(",") for line in (self.folder / "run" / "games.csv").read_text().splitlines())
        game = dict(zip(header, rows[2]))
        verdict = self.run_json("replay", "run", "--game", game["game"])
        self.assertEqual((verdict["verified"], verdict["winner"], verdict["moves"]),
                         (True, game["winner"], int(game["shots_a"]) + int(game["shots_b"])))
        self.assertIn("--game", self.run_program("replay", "run", status=2).stderr)
        self.run_program("replay", "run", "--game", 99, status=2)


class ViewerTest(ReplayTest):
    def test_it_steps_jumps_plays_and_changes_sides(self):
        count = len(self.play())
        terminal = self.open_terminal("replay", "match.jsonl", LC_ALL="C")
        terminal.wait_for(f"Move +0 of {count}")
        hulls = terminal.screen().count("#")
        terminal.press("Down", "Left", "Left", "Left", "Enter")
        self.assertLess(terminal.wait_for(r"(?s)Ann's view.*Quit").string.count("#"), hulls)
        terminal.press("Enter")
        terminal.wait_for(r"(?s)Bob's view.*Bob's fleet.*Ann's fleet")
        terminal.press("Up", "Right", "Right", "Left")
        terminal.wait_for(r"(?s)Move +1 of.*1\. Ann: A1")
        terminal.click_on(r"\[Odds")
        terminal.wait_for(r"\d+% chance; [BC][23] had")
        terminal.enter("5")
        terminal.wait_for("Move +5 of")
        terminal.type("++++\r")
        terminal.wait_for(f"(?s)Move {count} of.* wins: ")
        terminal.press("q")
        terminal.wait_for(r"\[exit 0\]")

    def test_the_list_opens_a_match(self):
        self.play(log="data/battleship/one.jsonl")
        terminal = self.open_terminal("replay")
        terminal.click_on("Ann v Bob")
        terminal.wait_for("Move +0 of")
        terminal.press("q")
        terminal.wait_for("Your record")
        terminal.press("Down", "Enter")
        terminal.wait_for(r"\[exit 0\]")


# Shows the page in a frame as wide as a phone, uses its slider, and reports what it then holds.
PHONE = """<iframe width="360" height="640" src="page.html" onload="(async () => {
  const page = this.contentDocument, slider = page.querySelector('input[type=range]');
  const count = (selector) => page.querySelectorAll(selector).length;
  const marksAt = (move) => {
    slider.value = move;
    slider.dispatchEvent(new Event('input'));
    return count('.board :is(.miss, .hit, .sunk)');
  };
  const frame = this.contentWindow;
  const after = (act) => new Promise((resolve) => {
    frame.addEventListener('hashchange', () => resolve(slider.valueAsNumber));
    act();
  });
  const linked = [await after(() => frame.location.hash = 2), await after(() => frame.location.hash = 5),
                  await after(() => frame.history.back())];
  const bottom = (selector) => page.querySelector(selector).getBoundingClientRect().bottom;
  document.body.textContent = JSON.stringify({
    linked,
    fits: bottom('.current .last') < bottom('.move') && bottom('.transport') <= 640,
    marks: [marksAt(slider.max), marksAt(3), marksAt(0)],
    corner: page.querySelector('.board .cell').ariaLabel.split(',')[0],
    ships: count('.ship'),
    names: [...page.querySelectorAll('h1 bdi')].map((name) => name.textContent),
    injected: count('img, [src], script') - 2,
    overflows: page.documentElement.scrollWidth > 360,
  }); })()"></iframe>"""


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class PageTest(ReplayTest):
    def test_the_page_works_on_a_phone_and_names_stay_text(self):
        names = ["</script><img src=x>", "<!--<script>{{a}}\"'&lt;"]
        answers = self.play(name=names[0], opponent=names[1])
        self.run_program("replay", "match.jsonl", "--html", "page.html")
        self.assertNotRegex((self.folder / "page.html").read_text(), "https?:")
        (self.folder / "phone.html").write_text(PHONE)
        dom = subprocess.run(
            [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
             "--disable-background-networking", "--disable-component-update", "--allow-file-access-from-files",
             f"--user-data-dir={self.folder / 'profile'}", *(["--no-sandbox"] if os.geteuid() == 0 else []),
             "--virtual-time-budget=5000", "--dump-dom", (self.folder / "phone.html").as_uri()],
            env=self.env, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout
        corner = self.run_json("odds", "--rules", RULES)["cells"][0][0]
        self.assertEqual(json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1])),
                         {"marks": [len(answers), 3, 0], "corner": f"A1 {corner:.0%}", "ships": 4,
                          "linked": [2, 5, 2], "fits": True, "names": names, "injected": 0, "overflows": False})


if __name__ == "__main__":
    unittest.main()
